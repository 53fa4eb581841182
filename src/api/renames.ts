/** What another version of a game calls a table's goods and recipes. A dump has no migrations, so it is inferred. */
import type { Game, GoodId } from "../model/game.js";
import { appendTo } from "../model/queries.js";
import { type Amounts, type Row, rowsOf, type Table } from "../write/table.js";

type Rows = ReadonlyMap<string, Row>;
type Pair = [former: string, now: string];

/** The table with its goods under the names that the game gives them. */
export function withGoodsRenamed(game: Game, table: Table): Table {
  if (!table.original) return table;
  const today = rowsOf(game);
  let { recipes, original } = table;
  // A renamed good may be known only by a recipe that takes another one.
  for (;;) {
    const names = renamedGoods(game, original, today);
    if (names.size === 0) return { ...table, recipes, original };
    [recipes, original] = [renamedIn(recipes, names), renamedIn(original, names)];
  }
}

/** Former names by today's. A recipe that is gone and one that is new are the same, if they alone have those goods. */
export function renamedRecipes(game: Game, { original = new Map() }: Table): Map<string, string> {
  const pairs = lookalikes(original, rowsOf(game), (row) => goodsOf(row.ingredients) + goodsOf(row.results));
  return new Map(pairs.map(([former, now]) => [now, former]));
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
  const recipes = [...namesakes.map(({ name }): Pair => [name, name]), ...lookalikes(original, today, inputsOf)];
  const pairs = recipes.flatMap(([former, now]): Pair[] => {
    const gone = [...(original.get(former) as Row).results.keys()].filter(isGone);
    const added = [...(today.get(now) as Row).results.keys()].filter(isNew);
    return gone.length === 1 && added.length === 1 ? [[gone[0], added[0]]] : [];
  });
  const isUndisputed = ([gone, added]: Pair): boolean => pairs.every(([a, b]) => (a === gone) === (b === added));
  return new Map(pairs.filter(isUndisputed));
}

function inputsOf({ ingredients, results, time }: Row): string {
  return JSON.stringify([[...ingredients].sort(), [...results.values()].sort(), time]);
}

/** Each recipe that is gone with the new one that has its shape, where no other of either kind has it. */
function lookalikes(original: Rows, today: Rows, shapeOf: (row: Row) => string): Pair[] {
  const [gone, added] = [new Map<string, string[]>(), new Map<string, string[]>()];
  for (const [name, row] of original) if (!today.has(name)) appendTo(gone, shapeOf(row), name);
  for (const [name, row] of today) if (!original.has(name)) appendTo(added, shapeOf(row), name);
  return [...added].flatMap(([shape, names]): Pair[] => {
    const formers = gone.get(shape);
    return names.length === 1 && formers?.length === 1 ? [[formers[0], names[0]]] : [];
  });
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
