import type { OutputFile } from "../../api/result.js";
import type { ToEmpty } from "../../api/revise/revision.js";
import type { Problem, Unblock } from "../../model/errors.js";
import type { Check } from "../../model/roll.js";
import type { Settings } from "../../model/settings/settings.js";
import type { NamedBytes } from "../../read/loaded.js";

export interface ChosenSet {
  /** A built-in set's name, or one of the files. */
  set: string | File;
  /** All that the player has chosen, for a set that extends another file. */
  files: File[];
  /** By the name of the chosen file. */
  sheets?: Map<string, SheetFields>;
}

/** What the player has said of a sheet, as it was typed. */
export interface SheetFields {
  version: string;
  mods: string;
  columns: string;
}

export interface RollTask extends ChosenSet {
  seed: string;
  settings: Settings;
}

/** Which seed of a collection is meant. */
export interface Picked {
  seed: string;
  set: string;
  preset: string;
}

export interface StoredTask extends ChosenSet {
  /** A code or a text, or a file that holds a seed. */
  stored: string | NamedBytes;
  picked?: Picked;
  /** Without it, the seed is only opened. `after` is the highest version that this browser knows. */
  change?: RecipeChange & { after?: string };
  /** A later version that the player goes back from, and that their save may still have. */
  abandoned?: StoredTask["stored"];
}

export interface RecipeChange {
  recipe: string;
  /** Puts the original back, in place of a reroll. */
  restores: boolean;
}

/** What the page asks of its worker. */
export type Task = RollTask | StoredTask;

export interface MadeSeed {
  /** Empty for edits that the verifier refused. */
  code: string;
  /** Of the mod. */
  name: string;
  version: string;
  seed: string;
  settings: Settings;
  /** Of its set, and the set itself where that is built in. */
  fingerprint: string;
  builtIn?: string;
  /** It came as a link that asks for hidden spoilers. */
  isRace?: boolean;
  /** The checks that did not pass. */
  shortfalls: Check[];
  /** After rerolls: the machines whose contents the game would delete, each with the version that brings that about. */
  toEmpty?: (ToEmpty & { version: string })[];
  /** For the views. */
  packed: string;
  files: OutputFile[];
  /** Where part of the game is out of reach. */
  unblock?: Unblock;
  /** About the file or the code; the roll's own are in `packed`. */
  warnings: Problem[];
}

export interface TaskProgress {
  stage: string;
  /** From 0 to 1; absent where it is not known. */
  share?: number;
}

export type TaskNews = { progress: TaskProgress } | { made: MadeSeed } | { problems: Problem[] };
