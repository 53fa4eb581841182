/** Loads the set and the seed that the flags name. */

import { existsSync } from "node:fs";
import { type OpenedSeed, openIn } from "../api/open/opened.js";
import { resultAt } from "../api/open/reopen.js";
import { readSeedFrom, type StoredSeed } from "../api/open/source.js";
import { detailsOf, type Listeners, type Randomized } from "../api/result.js";
import { randomize } from "../api/roll/randomize.js";
import { prepareRoll } from "../api/roll/request.js";
import { impliedSet } from "../api/sets/built-in.js";
import { checkedSet, gameOf, type LoadedSet, type RecipeSet, readSetOf } from "../api/sets/sets.js";
import { badInput } from "../model/errors.js";
import type { Game } from "../model/game.js";
import type { Layer } from "../model/settings/resolve.js";
import type { Settings } from "../model/settings/settings.js";
import { readFile } from "../node/files.js";
import { NODE } from "../node/platform.js";
import { diagnose } from "../query/unblock/index.js";
import { LIMITS } from "../read/limits.js";
import { columnsFrom, type NamedBytes } from "../read/loaded.js";
import type { Flags } from "./flags.js";
import { warn } from "./problems.js";
import { rollProgress } from "./progress.js";
import type { SettingsOptions } from "./settings-options.js";
import { noteLive } from "./terminal.js";

const NO_PATH = /^\W*(?:R\d[0-9A-Za-z]{20}|RRT\d+:)|#.*code=/;

/** Loads a SET: a built-in name, or else a file, which `stored` may be a seed of. */
export function loadSet(set: string | NamedBytes, flags: Flags = {}, stored?: StoredSeed): Promise<LoadedSet> {
  const { column = [], factorioVersion, mod: mods } = flags;
  return readSetOf(stored, NODE, set, { columns: columnsFrom(column), factorioVersion, mods });
}

export function namesSet({ recipes, fromGame }: Flags): boolean {
  return recipes !== undefined || fromGame === true;
}

/** The set that the flags name, or else the built-in one that a stored seed was made from, or else the default. */
export async function loadSetOf(flags: Flags, stored?: StoredSeed): Promise<LoadedSet> {
  if (flags.fromGame) {
    const { dumpGame, withMods } = await import("../node/install/index.js");
    noteLive("Factorio is loading its mods to dump their data. A large pack takes minutes.");
    const { file, mods, patch } = await dumpGame(flags);
    const dumped = await loadSet(file, flags);
    return { ...dumped, game: withMods(dumped.game, mods, patch), declared: true };
  }
  const loaded = await loadSet(flags.recipes ?? impliedSet(stored?.origin, NODE.builtInSets()), flags, stored);
  if (flags.modList === undefined) return loaded;
  const { withModList } = await import("../node/install/index.js");
  return { ...loaded, game: withModList(loaded.game, flags.modList), declared: true };
}

/** Reads a TABLE: a file, or else the code, link or text that the argument is. */
export function loadStored(given: string, { seed, preset, code }: Flags = {}): Promise<StoredSeed> {
  if ((code === undefined && !NO_PATH.test(given)) || existsSync(given)) {
    return readSeedFrom(NODE, { fileName: given, content: readFile(given, LIMITS.fileBytes), seed, preset });
  }
  if (preset !== undefined) throw badInput("usage", "--preset picks a seed of a collection, and this is none");
  return readSeedFrom(NODE, given);
}

/** What to roll, or to open. */
export interface SeedRequest {
  set: RecipeSet;
  game: Game;
  seed: string;
  settings: Settings;
  /** The settings that the flags state. */
  stated: Layer;
  /** With `--code` or `--table`. Nothing is rolled then. */
  stored?: OpenedSeed;
  /** Rolls or opens it. */
  result(onWarning?: Listeners["onWarning"]): Randomized;
}

export function namesSeed({ seed, code, table }: Flags): boolean {
  return (seed ?? code ?? table) !== undefined;
}

/** Loads all that the flags name, and warns of the set. The long work is left to `result`. */
export function readRequest(flags: Flags, options?: SettingsOptions): Promise<SeedRequest> {
  const given = flags.code ?? flags.table;
  return given === undefined ? requestToRoll(flags, options) : requestToOpen(given, flags, options);
}

async function requestToRoll(flags: Flags, options?: SettingsOptions): Promise<SeedRequest> {
  const stated = { ...(await options?.stated()) };
  const { set, seed, settings } = await prepareRoll({ ...stated, seed: flags.seed }, () => loadSetOf(flags));
  warn(...set.warnings);
  const result: SeedRequest["result"] = (onWarning) =>
    randomize(set, { ...stated, seed }, { onProgress: rollProgress(), onWarning });
  return { set, game: gameOf(set), seed, settings, stated, result };
}

async function requestToOpen(given: string, flags: Flags, options?: SettingsOptions): Promise<SeedRequest> {
  // With a number, the preset picks a seed of a collection.
  const setting = options?.given.find((name) => name !== "--preset" || flags.seed === undefined);
  const flag = flags.code === undefined ? "--table" : "--code";
  if (setting) throw badInput("usage", `${setting} cannot be used with ${flag}, which holds its own settings`);
  const [source, onProgress] = [await loadStored(given, flags), rollProgress()];
  const stored = await openIn(await loadSetOf(flags, source), source, onProgress);
  const { original: game, settings, table } = stored;
  const set = await checkedSet(stored.set, settings);
  warn(...set.warnings);
  const result: SeedRequest["result"] = (onWarning) => resultAt(stored, { onProgress, onWarning });
  return { set, game, seed: table.seed, settings, stated: {}, stored, result };
}

/** Only a seed assumes a start, so a question about the original of a scripted pack comes with the way to state one. */
export function warnOfBlock(game: Game, settings: Settings): void {
  // A bare tree, as from a technology table, has nothing to get going.
  const block = game.recipes.size > 0 ? diagnose(game, settings) : undefined;
  if (block) warn(block);
}

/** For a command that only looks at a seed, and so warns only of one that is not sound. */
export function resultToShow(request: SeedRequest): Randomized {
  const result = request.result();
  if (detailsOf(result).faults?.length) warn(...result.warnings);
  return result;
}
