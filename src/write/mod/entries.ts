/** A table as the mod's Lua takes it. */

import type { GoodId } from "../../model/game.js";
import { batchOf, sameAmounts, sameRow } from "../../table/compare.js";
import { refuseFaultyRows } from "../../table/row-faults.js";
import { type Amounts, type FullTable, inOrder, type ModFacts, type Table } from "../../table/table.js";

/** A table that holds all that a mod needs. */
export type ModTable = FullTable & { factorio: ModFacts };

/** Undefined for a game that is not Factorio. Throws on rows that the game would not load; `file` names the table. */
export function modTableOf(table: FullTable, file?: string): ModTable | undefined {
  const { factorio } = table;
  if (factorio) refuseFaultyRows(table, file);
  return factorio && { ...table, factorio };
}

/** An amount of `item/NAME` or `fluid/NAME`. */
export type Stack = [key: string, amount: number];

/** What the applier knows of one recipe. */
export type Entry = {
  name: string;
  /** What it expects to find. Absent for recycling, which follows other recipes and is never compared. */
  was?: { ingredients: Stack[]; results: Stack[]; time: number };
  /** What a recycling recipe gives back. */
  returns?: Stack[];
  /** Absent where the seed leaves the recipe alone. */
  now?: { ingredients?: Stack[]; batch?: number; time: number };
};

/** In the order of their names. The rows must have passed `rowFaults`. */
export function entriesOf({ recipes, original, factorio }: ModTable): Entry[] {
  const [fluids, recycling] = [new Set(factorio.fluids), new Set(factorio.recycling)];
  const hidden = new Set(factorio.hidden);
  const keyOf = (good: GoodId): string => (fluids.has(good) ? `fluid/${good.replace(/^fluid\//, "")}` : `item/${good}`);
  const stacksOf = (amounts: Amounts): Stack[] => inOrder(amounts).map(([good, amount]) => [keyOf(good), amount]);
  return inOrder(original).flatMap(([name, before]): Entry[] => {
    const row = recipes.get(name) ?? before;
    const ingredients = sameAmounts(row.ingredients, before.ingredients) ? undefined : stacksOf(row.ingredients);
    const now = sameRow(row, before) ? undefined : { ingredients, time: row.time };
    if (recycling.has(name)) return [{ name, returns: stacksOf(row.results), now }];
    if (!now && hidden.has(name)) return [];
    const was = { ingredients: stacksOf(before.ingredients), results: stacksOf(before.results), time: before.time };
    const batch = batchOf(row.results, before.results);
    return [{ name, was, now: now && { ...now, batch: batch === 1 ? undefined : batch } }];
  });
}

/** Each added prerequisite, after the technology that gains it. */
export function linksOf({ prerequisites = new Map() }: Table): [technology: string, added: string][] {
  return inOrder<readonly string[]>(prerequisites).flatMap(([name, added]) =>
    added.map((one): [string, string] => [name, one]),
  );
}
