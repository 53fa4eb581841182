/** What another version of a game calls a table's goods, recipes and technologies. A dump has no migrations, so it is inferred. */

import type { Game, GoodId } from "../../model/game.js";
import { appendTo } from "../../model/queries.js";
import { type Amounts, type Row, type Rows, rowsOf, type Table } from "../../table/table.js";

type Renaming = [former: string, now: string];

/** Among more recipes of one shape than this, a likeness of names is chance, and slow to look for. */
const MOST_ALIKE = 50;

/** New names by old. */
export type Renames = Record<"goods" | "recipes" | "technologies", Map<string, string>>;

/** What the game has renamed, and the table with its goods under their new names. */
export function renamesIn(game: Game, table: Table): { table: Table; renames: Renames } {
  const today = rowsOf(game);
  const goods = new Map<GoodId, GoodId>();
  let { recipes, original } = table;
  // A renamed good may be known only by a recipe that takes another one.
  for (let names = original && renamedGoods(game, original, today); original && names?.size; ) {
    for (const [former, now] of names) goods.set(former, now);
    [recipes, original] = [renamedIn(recipes, names), renamedIn(original, names)];
    names = renamedGoods(game, original, today);
  }
  // A recipe that is gone and one that is new are the same, if they have the same goods.
  const alike = new Map(
    lookalikes(original ?? new Map(), today, (row) => goodsOf(row.ingredients) + goodsOf(row.results)),
  );
  const renames = { goods, recipes: alike, technologies: renamedTechnologies(game, table, alike) };
  return { table: { ...table, recipes, original }, renames };
}

/** A technology that is gone lives on in the one that unlocks more of its recipes than any other does. */
function renamedTechnologies(game: Game, { unlocks }: Table, recipes: Map<string, string>): Map<string, string> {
  const all = [...game.technologies.values()];
  const gone = [...(unlocks ?? [])].filter(([name]) => !game.technologies.has(name));
  const pairs = gone.flatMap(([former, unlocked]): Renaming[] => {
    const wanted = new Set(unlocked.map((recipe) => recipes.get(recipe) ?? recipe));
    const heir = soleBest(all, (technology) => technology.unlocks.filter((recipe) => wanted.has(recipe)).length);
    return heir?.unlocks.some((recipe) => wanted.has(recipe)) ? [[former, heir.name]] : [];
  });
  return new Map(pairs);
}

export function goodsOf(amounts: Amounts): string {
  return JSON.stringify([...amounts.keys()].sort());
}

/** A good that is gone and one that is new are the same, if the one took the other's place among a recipe's results. */
function renamedGoods(game: Game, original: Rows, today: Rows): Map<GoodId, GoodId> {
  const known = new Set([...original.values()].flatMap((row) => [...row.ingredients.keys(), ...row.results.keys()]));
  const isGone = (good: GoodId): boolean => !game.goods.has(good);
  const isNew = (good: GoodId): boolean => !known.has(good);
  // Recycling returns what other recipes take, so a new ingredient there would pass for a new name.
  const namesakes = [...game.recipes.values()].filter(({ name, reverses }) => !reverses && original.has(name));
  const recipes = [...namesakes.map(({ name }): Renaming => [name, name]), ...lookalikes(original, today, inputsOf)];
  const pairs = recipes.flatMap(([former, now]): Renaming[] => {
    const gone = [...(original.get(former) as Row).results.keys()].filter(isGone);
    const added = [...(today.get(now) as Row).results.keys()].filter(isNew);
    return gone.length === 1 && added.length === 1 ? [[gone[0], added[0]]] : [];
  });
  const isUndisputed = ([gone, added]: Renaming): boolean => pairs.every(([a, b]) => (a === gone) === (b === added));
  return new Map(pairs.filter(isUndisputed));
}

/** Without the amounts of the ingredients, which the patch that renames a good may change too. */
function inputsOf({ ingredients, results, time }: Row): string {
  return JSON.stringify([goodsOf(ingredients), [...results.values()].sort(), time]);
}

/** Each recipe that is gone with the new one that has its shape. Where several have it, their names decide. */
function lookalikes(original: Rows, today: Rows, shapeOf: (row: Row) => string): Renaming[] {
  const [gone, added] = [new Map<string, string[]>(), new Map<string, string[]>()];
  for (const [name, row] of original) if (!today.has(name)) appendTo(gone, shapeOf(row), name);
  for (const [name, row] of today) if (!original.has(name)) appendTo(added, shapeOf(row), name);
  return [...added].flatMap(([shape, names]) => {
    const formers = gone.get(shape) ?? [];
    if (Math.max(names.length, formers.length) > MOST_ALIKE) return [];
    return names.flatMap((name): Renaming[] => {
      const former = nearestTo(name, formers);
      return former !== undefined && nearestTo(former, names) === name ? [[former, name]] : [];
    });
  });
}

/** The one candidate that shares more of its words with the name than any other. */
function nearestTo(name: string, candidates: string[]): string | undefined {
  const words = new Set(name.split("-"));
  return soleBest(candidates, (candidate) => candidate.split("-").filter((word) => words.has(word)).length);
}

function soleBest<T>(candidates: T[], scoreOf: (candidate: T) => number): T | undefined {
  const scores = candidates.map(scoreOf);
  const most = scores.reduce((a, b) => Math.max(a, b), 0);
  const best = candidates.filter((_, position) => scores[position] === most);
  return best.length === 1 ? best[0] : undefined;
}

function renamedIn(rows: Rows, names: ReadonlyMap<GoodId, GoodId>): Map<string, Row> {
  const renamed = (amounts: Amounts): Amounts =>
    new Map([...amounts].map(([good, amount]) => [names.get(good) ?? good, amount]));
  return new Map(
    [...rows].map(([name, row]) => [
      name,
      { ...row, ingredients: renamed(row.ingredients), results: renamed(row.results) },
    ]),
  );
}
