import type { Game, Ingredient, Recipe } from "../../model/game.js";
import { appendTo, expectedAmount, isFluid, reversedRecipe, sortedByName } from "../../model/queries.js";

const RECYCLED_SHARE = 4;
/** The engine refuses 0.001 and less. */
export const SHORTEST_TIME = 0.0011;

/** The recipe with other ingredients, making `batch` times as much in `batch` times as long. */
export function rewritten(recipe: Recipe, ingredients: Ingredient[], batch: number): Recipe {
  const results = recipe.results.map((result) => ({
    ...result,
    amount: tidy(result.amount * batch),
    ...(result.unboosted && { unboosted: tidy(result.unboosted * batch) }),
  }));
  return { ...recipe, ingredients, results, time: tidy(recipe.time * batch) };
}

/** Drops the binary noise of a product such as 3 × 3.2. */
export function tidy(value: number): number {
  return Number(value.toPrecision(12));
}

/** For each recipe, the recycling recipes that must be rewritten when it changes. */
export function listReversals(game: Game): Map<string, Recipe[]> {
  const reversals = new Map<string, Recipe[]>();
  for (const recycling of sortedByName(game.recipes.values())) {
    if (!recycling.reverses) continue;
    const { recipe, ingredientsOf = recipe } = recycling.reverses;
    for (const name of new Set([recipe, ingredientsOf])) appendTo(reversals, name, recycling);
  }
  return reversals;
}

function secondsEach({ time, results }: Recipe): number {
  return time / (results[0]?.amount ?? 1);
}

/** One of the game's recycling recipes, derived anew from the given recipes: a quarter of each item, and no fluid. */
export function derivedRecycling(game: Game, recycling: Recipe, recipes: ReadonlyMap<string, Recipe>): Recipe {
  const maker = recipes.get(recycling.reverses?.recipe ?? "");
  const source = recipes.get(reversedRecipe(recycling) ?? "");
  const product = maker?.results.find(({ good }) => good === recycling.ingredients[0]?.good);
  if (!source || !product) return recycling;
  const count = expectedAmount(product);
  const results = source.ingredients
    .filter(({ good }) => !isFluid(game, good))
    .map(({ good, amount }) => ({ good, amount: amount / (RECYCLED_SHARE * count) }));
  // Factorio 2.0 would take as long over each item as over the whole craft, and so make a batch slow to recycle.
  const time = tidy((recycling.time * secondsEach(source)) / secondsEach(game.recipes.get(source.name) as Recipe));
  return { ...recycling, results, time: Math.max(SHORTEST_TIME, time) };
}
