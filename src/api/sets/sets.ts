import { badInput, type Problem, RandomizerError } from "../../model/errors.js";
import type { Game } from "../../model/game.js";
import type { Settings } from "../../model/settings/settings.js";
import { warningsBeforeGenerating } from "../../query/check/before-generating.js";
import {
  type LoadedGame,
  type NamedBytes,
  type Resolver,
  refuseSheetOptions,
  type SheetOptions,
} from "../../read/loaded.js";
import type { SetAtHand, StoredSeed } from "../../stored/seed.js";
import { SEED_MOD_NAME } from "../../table/name.js";
import type { OutputFile } from "../../write/outputs.js";
import type { Platform } from "../platform.js";
import { isBuiltIn } from "./built-in.js";

/** A game's recipes and technologies. Only `loadSet` makes one. */
export interface RecipeSet {
  readonly name: string;
  readonly warnings: readonly Problem[];
}

/** A file's contents, and the name that messages call it by. */
export interface FileContents {
  fileName: string;
  content: string | Uint8Array;
}

export interface LoadedSet extends LoadedGame, SetAtHand {
  /** Whether it is a built-in set in all but its name. */
  builtIn: boolean;
  /** Whether its name and mods come from the player's game and not from the set. */
  declared?: true;
  platform: Platform;
}

/** Kept apart from the sets, so that the model is free to change. */
const contents = new WeakMap<RecipeSet, LoadedSet>();

/** Reads a built-in set by name, a path, or a file's bytes. The readers load only for a file. */
export async function readSet(
  platform: Platform,
  set: string | NamedBytes,
  options: SheetOptions = {},
): Promise<LoadedSet> {
  const builtInNames = platform.builtInSets().map(({ name }) => name);
  if (typeof set === "string" && builtInNames.includes(set)) {
    refuseSheetOptions(options, set);
    return { game: await platform.builtIn(set), warnings: [], source: [set], builtIn: true, platform };
  }
  const first = typeof set === "string" ? await platform.file(set) : set;
  const source: (string | NamedBytes)[] = [first];
  const { readGame } = await import("../../read/index.js");
  const resolver: Resolver = {
    builtInNames,
    builtIn(name) {
      source.push(name);
      return platform.builtIn(name);
    },
    async file(path, from) {
      const next = await platform.file(path, from);
      source.push(next);
      return next;
    },
  };
  const loaded = await readGame(first.bytes, first.file, resolver, options);
  return { ...loaded, source, builtIn: isBuiltIn(loaded.game, platform.builtInSets()), platform };
}

/**
 * The same for a stored seed. Today's readers refuse some files that an earlier release took, and the seeds that it made
 * of them still open in the game that it saw there.
 */
export async function readSetOf(
  stored: StoredSeed | undefined,
  platform: Platform,
  set: string | NamedBytes,
  options?: SheetOptions,
): Promise<LoadedSet> {
  try {
    return await readSet(platform, set, options);
  } catch (error) {
    if (!(error instanceof RandomizerError && stored?.setAsItWasRead) || error.code === "usage") throw error;
    const file = typeof set === "string" ? await platform.file(set) : set;
    const text = await stored.setAsItWasRead([file]);
    if (text === undefined) throw error;
    const { game } = await readSet(platform, { file: "set.json", bytes: new TextEncoder().encode(text) });
    const message = `is read as the release that made this seed read it; today it would be refused: ${error.problems[0].message}`;
    const warning: Problem = { code: "read-as-released", severity: "warning", message, file: file.file };
    return { game, warnings: [warning], source: [file], builtIn: false, platform };
  }
}

/** The set as the jobs take it, with what `check` would say of it under those settings. */
export async function checkedSet(loaded: LoadedSet, settings?: Settings): Promise<RecipeSet> {
  // The set that is written beside a seed has only its game's oddities, which are nobody's to mend.
  return setOf(loaded, seedModOf(loaded.game) ? loaded.warnings : await warningsBeforeGenerating(loaded, settings));
}

/** The seed whose recipes a Factorio set holds, if it holds one's. */
export function seedModOf({ name, factorio }: Game): string | undefined {
  return factorio && [name, ...factorio.mods].find((mod) => SEED_MOD_NAME.test(mod));
}

/** The same, with the reader's warnings alone. */
export function setOf(loaded: LoadedSet, warnings = loaded.warnings): RecipeSet {
  const set = Object.freeze({ name: loaded.game.name, warnings });
  contents.set(set, loaded);
  return set;
}

/** A file as a caller gives it, or as the library gave it out. */
export function namedBytesOf(given: Partial<FileContents & OutputFile>, unnamed: string): NamedBytes {
  const [content, file] = [given.content ?? given.bytes, String(given.fileName ?? unnamed)];
  if (content instanceof Uint8Array) return { bytes: content, file };
  if (typeof content === "string") return { bytes: new TextEncoder().encode(content), file };
  throw badInput("usage", "a file needs its content, as text or bytes");
}

export function contentsOf(set: RecipeSet): LoadedSet {
  const loaded = contents.get(set);
  if (loaded) return loaded;
  throw badInput("usage", "the set must come from loadSet", { hint: "Write: await loadSet(name)" });
}

export function gameOf(set: RecipeSet): Game {
  return contentsOf(set).game;
}
