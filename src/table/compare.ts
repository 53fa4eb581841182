import type { Game, GoodId } from "../model/game.js";
import { isFluid } from "../model/queries.js";
import { type Amounts, type FullTable, inOrder, type Row, rowOf, type Table } from "./table.js";

/** Wide enough for a figure that was stored with 15 digits, and far too narrow for any real change. */
const TOLERANCE = 1e-9;
/** The mod leaves a recipe alone that is this close, since the game prints some numbers with noise. */
const MOD_TOLERANCE = 1e-4;

export function sameNumber(a: number, b: number, tolerance = TOLERANCE): boolean {
  return Math.abs(a - b) <= tolerance * Math.abs(b);
}

/** Whether the amounts are `times` the others, in any order. */
export function sameAmounts(amounts: Amounts, others: Amounts, times = 1, tolerance = TOLERANCE): boolean {
  return (
    amounts.size === others.size &&
    [...others].every(([good, amount]) => sameNumber(amounts.get(good) ?? Number.NaN, amount * times, tolerance))
  );
}

export function sameRow(row: Row, other: Row, tolerance = TOLERANCE): boolean {
  return (
    sameAmounts(row.ingredients, other.ingredients, 1, tolerance) &&
    sameAmounts(row.results, other.results, 1, tolerance) &&
    sameNumber(row.time, other.time, tolerance)
  );
}

/** The whole number by which every result was multiplied, if there is one. */
export function batchOf(results: Amounts, original: Amounts): number | undefined {
  const [first] = original;
  const batch = first ? Math.round((results.get(first[0]) ?? 0) / first[1]) : 1;
  return batch >= 1 && sameAmounts(results, original, batch) ? batch : undefined;
}

/** Whether two tables play alike: each changes the same recipes in the same way, and adds the same prerequisites. */
export function sameGame(a: Table, b: Table): boolean {
  const isIn = (other: Table, one: Table): boolean =>
    [...one.recipes].every(([name, row]) => {
      const theirs = other.recipes.get(name) ?? one.original?.get(name);
      return theirs !== undefined && sameRow(row, theirs);
    });
  const tree = ({ prerequisites = new Map() }: Table): string => JSON.stringify(inOrder(prerequisites));
  return isIn(a, b) && isIn(b, a) && tree(a) === tree(b);
}

/** The recipes that an earlier table has in another form, or lacks. */
export function changedSince(earlier: Pick<Table, "recipes">, { recipes }: Pick<Table, "recipes">): string[] {
  const isAsItWas = (row: Row, before?: Row): boolean => before !== undefined && sameRow(row, before);
  return [...recipes].filter(([name, row]) => !isAsItWas(row, earlier.recipes.get(name))).map(([name]) => name);
}

/**
 * The recipes, and the technologies with added prerequisites, that a game does not have as the table does. Like the
 * mod, it passes over recycling and hidden recipes that the seed left alone, which vary between patches.
 */
export function differencesFrom({ recipes, original, prerequisites, factorio }: FullTable, game: Game): string[] {
  const [fluids, recycling, hidden] = [factorio?.fluids, factorio?.recycling, factorio?.hidden].map(
    (all) => new Set(all),
  );
  const differs = ([name, row]: [string, Row]): boolean => {
    const recipe = game.recipes.get(name);
    if ((recycling.has(name) || hidden.has(name)) && sameRow(row, original.get(name) ?? row)) return false;
    if (!recipe) return !recycling.has(name);
    const found = withFluidsMarked(rowOf(recipe), (good) => isFluid(game, good));
    const expected = withFluidsMarked(row, (good) => fluids.has(good));
    return !sameRow(found, expected, MOD_TOLERANCE);
  };
  const lacks = ([name, added]: [string, readonly string[]]): boolean =>
    added.some((one) => !game.technologies.get(name)?.prerequisites.includes(one));
  return [...[...recipes].filter(differs), ...[...(prerequisites ?? [])].filter(lacks)].map(([name]) => name);
}

/** A fluid has its prefix only where an item shares its name, and another mod may add such an item. */
function withFluidsMarked({ ingredients, results, time }: Row, isFluid: (good: GoodId) => boolean): Row {
  const marked = (amounts: Amounts): Amounts =>
    new Map(
      [...amounts].map(([good, amount]) => [isFluid(good) ? good.replace(/^(fluid\/)?/, "fluid/") : good, amount]),
    );
  return { ingredients: marked(ingredients), results: marked(results), time };
}
