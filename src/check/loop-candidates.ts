import type { Game, GoodId, Recipe, Source } from "../model/game.js";
import { amountsByGood, appendTo, byName } from "../model/queries.js";
import { emptyGame } from "../read/set/build.js";

/**
 * The part of a game that might hold a loop that feeds itself, found in linear time so that the solver sees few.
 * A recipe that uses up a good which none of the others makes cannot be in one, and nor then can whatever depends on it.
 */
export function loopCandidates(game: Game, excluded: ReadonlySet<string>): Game {
  const recipes = [...game.recipes.values()].filter(({ name }) => !excluded.has(name));
  const conversions = [...game.sources.values()].filter(({ kind }) => kind === "converted");
  const products = new Map<Recipe | Source, GoodId[]>();
  const makers = new Map<GoodId, number>();
  const users = new Map<GoodId, (Recipe | Source)[]>();
  for (const process of [...recipes, ...conversions].filter(({ ingredients }) => ingredients.length > 0)) {
    const [taken, given] = [amountsByGood(process.ingredients), amountsByGood(process.results)];
    for (const [good, amount] of taken) if (amount > (given.get(good) ?? 0)) appendTo(users, good, process);
    const made = [...given].filter(([good, amount]) => amount > (taken.get(good) ?? 0)).map(([good]) => good);
    for (const good of made) makers.set(good, (makers.get(good) ?? 0) + 1);
    products.set(process, made);
  }
  const unmade = [...users.keys()].filter((good) => !makers.has(good));
  for (const good of unmade) {
    for (const user of users.get(good) ?? []) {
      for (const product of products.get(user) ?? []) {
        makers.set(product, (makers.get(product) ?? 0) - 1);
        if (makers.get(product) === 0) unmade.push(product);
      }
      products.delete(user);
    }
  }
  const stacks = [...products.keys()].flatMap(({ ingredients, results }) => [...ingredients, ...results]);
  return {
    ...emptyGame(game.name),
    places: game.places,
    goods: byName(stacks.flatMap(({ good }) => game.goods.get(good) ?? [])),
    recipes: byName(recipes.filter((recipe) => products.has(recipe))),
    sources: byName(conversions.filter((source) => products.has(source))),
  };
}
