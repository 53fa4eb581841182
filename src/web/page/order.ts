import type { Problem, Unblock } from "../../model/errors.js";
import type { Settings } from "../../model/settings/settings.js";
import type { OutputFile } from "../../write/index.js";

/** What the page asks of its worker. */
export type Order = {
  /** A built-in set's name, or one of the files. */
  set: string | File;
  /** All that the player has chosen, for a set that extends another file. */
  files: File[];
} & ({ seed: string; settings: Settings } | { code: string });

export interface Made {
  code: string;
  /** For the views. */
  packed: string;
  files: OutputFile[];
  /** Where part of the game is out of reach. */
  unblock?: Unblock;
  /** About the file or the code; the roll's own are in `packed`. */
  warnings: Problem[];
}

export interface Stage {
  stage: string;
  /** From 0 to 1; absent where it is not known. */
  share?: number;
}

export type News = { progress: Stage } | { made: Made } | { problems: Problem[] };
