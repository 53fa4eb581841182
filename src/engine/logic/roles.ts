import type { Game, GoodId, Recipe } from "../../model/game.js";
import { appendTo, goodsOf, isFluid, sortedByName } from "../../model/queries.js";
import type { Rulebook } from "./rulebook.js";
import { rocketParts } from "./rules/travel.js";

/** The parts that goods and recipes play, worked out from what they do rather than from their names. */
export interface Roles {
  /** Recipes that fill or empty a barrel, or pack a good in any other way that another recipe undoes. */
  packing: Set<string>;
  /** Filled barrels and the like. */
  packed: Set<GoodId>;
  rocketParts: Set<GoodId>;
  /** Science packs, boxed or not, rocket parts, and what is launched to get science packs. */
  science: Set<GoodId>;
  raw: Set<GoodId>;
  /** The recipes that a player runs for their own sake: all but packing and derived recycling. */
  crafts: Recipe[];
  /** For each good, the goods that one recipe turns it into. */
  becomes: Map<GoodId, GoodId[]>;
}

export function findRoles(book: Rulebook): Roles {
  const { game } = book;
  const parts = rocketParts(book);
  const packs = new Set(book.technologies.flatMap(({ packs }) => goodsOf(packs)));
  const sources = [...game.sources.values()];
  const launches = sources.filter(
    ({ ingredients, results }) =>
      ingredients.some(({ good }) => parts.has(good)) && results.some(({ good }) => packs.has(good)),
  );
  const packing = findPacking(game);
  const becomes = new Map<GoodId, GoodId[]>();
  const crafts = [...game.recipes.values()].filter(({ name, reverses }) => !reverses && !packing.packing.has(name));
  for (const { ingredients, results } of crafts) {
    for (const { good } of ingredients) for (const result of results) appendTo(becomes, good, result.good);
  }
  const science = new Set([...packs, ...parts, ...launches.flatMap(({ ingredients }) => goodsOf(ingredients))]);
  for (const name of packing.packing) {
    const { ingredients, results } = game.recipes.get(name) as Recipe;
    if (packing.packed.has(results[0].good) && ingredients.some(({ good }) => packs.has(good)))
      science.add(results[0].good);
  }
  return {
    ...packing,
    rocketParts: parts,
    science,
    raw: new Set(
      sources.flatMap(({ kind, results }) => (kind === "converted" || kind === "gathered" ? [] : goodsOf(results))),
    ),
    crafts: sortedByName(crafts),
    becomes,
  };
}

export function makesScience({ science }: Roles, { results }: Recipe): boolean {
  return results.some(({ good }) => science.has(good));
}

export function isBoxed({ packed }: Roles, { ingredients, results }: Recipe): boolean {
  return [...ingredients, ...results].some(({ good }) => packed.has(good));
}

/** A packed good is the one result of a recipe that takes a fluid, and the one ingredient of another that returns it. */
function findPacking(game: Game): Pick<Roles, "packing" | "packed"> {
  const packing = new Set<string>();
  const packed = new Set<GoodId>();
  const openers = new Map<GoodId, Recipe[]>();
  for (const recipe of game.recipes.values()) {
    if (recipe.ingredients.length === 1 && !recipe.reverses) appendTo(openers, recipe.ingredients[0].good, recipe);
  }
  for (const filling of game.recipes.values()) {
    const filled = filling.results[0]?.good;
    if (filling.results.length !== 1 || filling.reverses || isFluid(game, filled)) continue;
    const contents = goodsOf(filling.ingredients);
    for (const emptying of openers.get(filled) ?? []) {
      const returned = goodsOf(emptying.results);
      if (emptying === filling || !returned.every((good) => contents.includes(good))) continue;
      if (!returned.some((good) => isFluid(game, good)) && !isExactInverse(filling, emptying)) continue;
      packing.add(filling.name).add(emptying.name);
      if (filling.ingredients.length > 1 || filling.ingredients[0].amount > filling.results[0].amount)
        packed.add(filled);
    }
  }
  return { packing, packed };
}

function isExactInverse(filling: Recipe, emptying: Recipe): boolean {
  const crafts = filling.results[0].amount / emptying.ingredients[0].amount;
  return (
    filling.ingredients.length > 0 &&
    filling.ingredients.every(({ good, amount }) =>
      emptying.results.some((result) => result.good === good && !result.chance && result.amount * crafts === amount),
    )
  );
}
