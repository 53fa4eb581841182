/** A stored seed in the set that it was made from, and its faults. Every job on a stored seed but `port` starts here. */

import { derivedRecycling } from "../../engine/choose/rewrite.js";
import { findCycle } from "../../engine/logic/order.js";
import { staleRecycling } from "../../engine/verify/conservation.js";
import { verify } from "../../engine/verify/verify.js";
import { badInput, errorOf, type Problem, RandomizerError } from "../../model/errors.js";
import type { Game, Recipe } from "../../model/game.js";
import { reversedRecipe } from "../../model/queries.js";
import type { Progress } from "../../model/roll.js";
import { DEFAULT_SETTINGS, type Settings } from "../../model/settings/settings.js";
import { readCode } from "../../stored/code.js";
import { applyTable, labelled } from "../../table/apply.js";
import { decodeCode } from "../../table/code/code.js";
import { changedSince, sameAmounts, sameRow } from "../../table/compare.js";
import { isEdited, modNameOf } from "../../table/name.js";
import { rowFaults } from "../../table/row-faults.js";
import { tableOf } from "../../table/seal.js";
import { type FullTable, factsOf, type Row, rowOf, rowsOf, type Table } from "../../table/table.js";
import { versionOf } from "../../table/version.js";
import { settingsIn } from "../revise/settings.js";
import type { LoadedSet } from "../sets/sets.js";
import { readSeedFrom, type TableSource } from "./source.js";

const SHOWN = 5;

export interface OpenedSeed {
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
export function openTable(set: LoadedSet, table: Table, file?: string): OpenedSeed {
  const { mods, patch } = table.factorio ?? {};
  const original = labelled(set.game, table.set?.name, mods ? { mods, patch } : {});
  const game = applyTable(original, table, file);
  const circle = table.prerequisites && findCycle(game.technologies.values());
  if (circle) throw badInput("technology-cycle", `the prerequisites make a circle: ${circle.join(" -> ")}`, { file });
  const { settings } = settingsIn(original, table.settings ?? DEFAULT_SETTINGS);
  return { set, table, file, original, game, unedited: game, settings };
}

export async function openIn(set: LoadedSet, source: TableSource, progress?: Progress): Promise<OpenedSeed> {
  const stored = await readSeedFrom(set.platform, source);
  const opened = { ...openTable(set, await stored.tableIn(set, progress), stored.file), isRace: stored.isRace };
  if (!isEdited(opened.table)) return opened;
  const { original, game } = opened;
  // Only the code tells what was edited, and one of an earlier release takes seconds to open.
  const needsCode = staleRecycling(original, game).length > 0 || faultsOf(opened, game).length > 0;
  const unedited = needsCode ? await gameOfCode(opened, progress) : game;
  return { ...opened, unedited, game: withRecycling(original, unedited, game) };
}

/** The original game where the code is missing or of no use. */
async function gameOfCode({ set, table, original }: OpenedSeed, progress?: Progress): Promise<Game> {
  try {
    const stored = await readCode(table.code ?? "", set.platform.generators);
    return applyTable(original, stored.tableIn(set, progress));
  } catch (error) {
    if (error instanceof RandomizerError) return original;
    throw error;
  }
}

/** What is wrong with a game's rows as they are written, and then what playing it finds. */
export function faultsOf({ original, settings, file }: OpenedSeed, game: Game, played?: Problem[]): Problem[] {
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
export function newAmong(faults: Problem[], opened: OpenedSeed): Problem[] {
  if (faults.length === 0) return [];
  const known = new Set(faultsOf(opened, opened.unedited).map(({ message }) => message));
  const edited = changedSince({ recipes: rowsOf(opened.unedited) }, { recipes: rowsOf(opened.game) });
  // One recipe that locks the game takes hundreds with it, so those that were edited come first.
  const rank = ({ message }: Problem): number => Number(!edited.some((name) => message.startsWith(`${name} `)));
  return faults.filter(({ message }) => !known.has(message)).sort((a, b) => rank(a) - rank(b));
}

/** Throws where an edited table has faults that the seed did not. */
export function refuseBadEdits(opened: OpenedSeed): void {
  const faults = isEdited(opened.table) ? newAmong(faultsOf(opened, opened.game), opened) : [];
  const hint = "Undo the edit, or reroll or restore that recipe. randomize reroll does either.";
  refuseFaults(faults, "the table's edits bring", hint);
}

/** The table as the randomizer writes it. An edited one gets a name, a hash and a code of its own. */
export function wholeTable({ set, table, original, game }: OpenedSeed): FullTable {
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

/** The game with recycling derived anew, where the recipe that it reverses is no longer as in `earlier`. */
export function withRecycling(original: Game, earlier: Game, game: Game): Game {
  const recipes = new Map(game.recipes);
  for (const recycling of original.recipes.values()) {
    const sources = [recycling.reverses?.recipe, reversedRecipe(recycling)].filter((name) => name !== undefined);
    const areAsIn = (other: Game): boolean => sources.every((name) => sameRow(rowIn(game, name), rowIn(other, name)));
    if (areAsIn(earlier)) continue;
    const derived = areAsIn(original) ? recycling : derivedRecycling(original, recycling, game.recipes);
    if (!sameAmounts(rowOf(derived).results, rowIn(game, recycling.name).results)) recipes.set(recycling.name, derived);
  }
  return { ...game, recipes };
}

function rowIn({ recipes }: Game, name: string): Row {
  return rowOf(recipes.get(name) as Recipe);
}

/** For faults that the seed had when it was written. */
export function asWarnings(faults: Problem[]): Problem[] {
  const shown = faults.slice(0, SHOWN);
  const more = faults.length > shown.length ? `randomize verify lists all ${faults.length} faults. ` : "";
  return shown.map((fault, position) => ({
    code: "released-fault",
    severity: "warning",
    message: `today's verifier finds a fault in this seed (${fault.code}): ${fault.message}`,
    ...(position === shown.length - 1 && { hint: `The seed keeps its recipes. ${more}randomize port mends them.` }),
  }));
}

/** Throws for faults that a change brought, if there are any. `cause` completes "… the faults above". */
export function refuseFaults(faults: Problem[], cause: string, hint?: string): void {
  if (faults.length === 0) return;
  const more = faults.length > SHOWN ? ` and ${faults.length - SHOWN} more` : "";
  const message = `nothing was written, as ${cause} the faults above${more}`;
  throw new RandomizerError("unmet", [...faults.slice(0, SHOWN), errorOf("rejected", message, hint)]);
}
