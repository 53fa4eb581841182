/** A stored seed in the set that it was made from. Every job on a stored seed but `port` starts here. */
import { findCycle } from "../../engine/logic/order.js";
import { verify } from "../../engine/verify/verify.js";
import { badInput, type Problem, RandomizerError } from "../../model/errors.js";
import type { Game } from "../../model/game.js";
import type { Progress } from "../../model/roll.js";
import { DEFAULT_SETTINGS, type Settings } from "../../model/settings/settings.js";
import { readCode } from "../../stored/code.js";
import { applyTable, labelled } from "../../table/apply.js";
import { decodeCode } from "../../table/code/code.js";
import { changedSince } from "../../table/compare.js";
import { isEdited, modNameOf } from "../../table/name.js";
import { rowFaults } from "../../table/row-faults.js";
import { tableOf } from "../../table/seal.js";
import { type FullTable, factsOf, rowsOf, type Table } from "../../table/table.js";
import { versionOf } from "../../table/version.js";
import { settingsIn } from "../revise/settings.js";
import type { LoadedSet } from "../sets/sets.js";
import { refuseFaults } from "./faults.js";
import { hasStaleRecycling, withRecycling } from "./recycling.js";
import { readSeedFrom, type TableSource } from "./source.js";

export interface Home {
  set: LoadedSet;
  /** As it was stored. */
  table: Table;
  file?: string;
  /** It came as a link that asks for hidden spoilers. */
  isRace?: boolean;
  /** Under the name and with the mods that the table records. */
  original: Game;
  /** With the table's edits, and recycling that follows them. */
  game: Game;
  /** The game as the randomizer wrote it. It is looked up only for an edited table that needs it. */
  unedited: Game;
  /** The table's, without what names things that this set lacks. */
  settings: Settings;
}

/** Throws where the set has other recipes than the table's originals. */
export function homeOf(set: LoadedSet, table: Table, file?: string): Home {
  const { mods, patch } = table.factorio ?? {};
  const original = labelled(set.game, table.set?.name, mods ? { mods, patch } : {});
  const game = applyTable(original, table, file);
  const circle = table.prerequisites && findCycle(game.technologies.values());
  if (circle) throw badInput("technology-cycle", `the prerequisites make a circle: ${circle.join(" -> ")}`, { file });
  const { settings } = settingsIn(original, table.settings ?? DEFAULT_SETTINGS);
  return { set, table, file, original, game, unedited: game, settings };
}

export async function openIn(set: LoadedSet, source: TableSource, progress?: Progress): Promise<Home> {
  const stored = await readSeedFrom(set.platform, source);
  const home = { ...homeOf(set, await stored.tableIn(set, progress), stored.file), isRace: stored.isRace };
  if (!isEdited(home.table)) return home;
  const { original, game } = home;
  // Only the code tells what was edited, and one of an earlier release takes seconds to open.
  const needsCode = hasStaleRecycling(original, game) || faultsOf(home, game).length > 0;
  const unedited = needsCode ? await gameOfCode(home, progress) : game;
  return { ...home, unedited, game: withRecycling(original, unedited, game) };
}

/** The original game where the code is missing or of no use. */
async function gameOfCode({ set, table, original }: Home, progress?: Progress): Promise<Game> {
  try {
    const stored = await readCode(table.code ?? "", set.platform.generators);
    return applyTable(original, stored.tableIn(set, progress));
  } catch (error) {
    if (error instanceof RandomizerError) return original;
    throw error;
  }
}

/** What is wrong with a game's rows as they are written, and then what playing it finds. */
export function faultsOf({ original, settings, file }: Home, game: Game, played?: Problem[]): Problem[] {
  const written = rowFaults(rowsOf(game), rowsOf(original), factsOf(original));
  // What cannot load is told once.
  const others = (played ?? verify(original, game, settings).faults).filter(
    ({ code }) => written.length === 0 || code !== "unloadable",
  );
  return [...written, ...others].map((fault) => (file === undefined ? fault : { file, ...fault }));
}

/**
 * Those of some faults that the seed did not have as it was written. A later verifier may find more than the one that
 * passed it, and a game in play has to go on all the same.
 */
export function newAmong(faults: Problem[], home: Home): Problem[] {
  if (faults.length === 0) return [];
  const known = new Set(faultsOf(home, home.unedited).map(({ message }) => message));
  const edited = changedSince({ recipes: rowsOf(home.unedited) }, { recipes: rowsOf(home.game) });
  // One recipe that locks the game takes hundreds with it, so those that were edited come first.
  const rank = ({ message }: Problem): number => Number(!edited.some((name) => message.startsWith(`${name} `)));
  return faults.filter(({ message }) => !known.has(message)).sort((a, b) => rank(a) - rank(b));
}

/** Throws where an edited table has faults that the seed did not. */
export function refuseBadEdits(home: Home): void {
  const faults = isEdited(home.table) ? newAmong(faultsOf(home, home.game), home) : [];
  refuseFaults(
    faults,
    "the table's edits bring",
    "Undo the edit, or reroll or restore that recipe. randomize reroll does either.",
  );
}

/** The table as the randomizer writes it. An edited one gets a name, a hash and a code of its own. */
export function wholeTable({ set, table, original, game }: Home): FullTable {
  const { seed, name, version, code, hash, settings = DEFAULT_SETTINGS } = table;
  const roll = { seed, settings, original, game };
  if (isEdited(table)) return tableOf(roll, { builtIn: set.builtIn, name: modNameOf(table), version });
  const { builtIn } = table.set ?? {};
  if (!hash || !isCodeOf(table)) return tableOf(roll, { builtIn, name, version, ...(hash && { hash }) });
  // The same contents in their usual order, which a zip does not keep.
  const fresh = tableOf(roll, { builtIn, name, version, hash, code });
  return fresh.digest === table.digest ? fresh : (table as FullTable);
}

/** Other settings or another version make no other game, so they are no edit. The code holds them, though. */
function isCodeOf(table: Table): boolean {
  const header = decodeCode(table.code ?? "");
  return versionOf(header) === versionOf(table) && JSON.stringify(header.settings) === JSON.stringify(table.settings);
}
