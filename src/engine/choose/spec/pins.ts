import type { GoodId, Ingredient, Recipe } from "../../../model/game.js";
import { appendTo, isFluid } from "../../../model/queries.js";
import type { KeepReason } from "../../../model/roll.js";
import type { Original, Pin } from "../../criteria/criterion.js";
import { sortedByGood } from "../../logic/processes.js";
import type { Baseline } from "../../value/baseline.js";
import { holdsRecipe } from "../../value/chain.js";
import { irreplaceableGoods } from "../../value/irreplaceable.js";
import { findContainers } from "./containers.js";
import { findGates } from "./gates.js";
import type { Shape } from "./shape.js";

/** The share of its amount that an ingredient keeps, where it may fall to make room for something new. */
const LEAST_SHARE = { gate: 0.5, "by-product": 0.5, filtered: 0.5, recycled: 0.75 };

/** Gives a look-up of the ingredients that have to stay whatever the criteria. */
export function pinFinder(
  { game, reach, roles, valuation }: Baseline,
  kept: ReadonlySet<GoodId>,
  recycled: ReadonlyMap<string, ReadonlySet<GoodId>>,
): (original: Original, shape: Shape) => Pin[] {
  const { commodities, processes } = reach.logic.book;
  const gates = findGates(reach);
  const irreplaceable = irreplaceableGoods(reach.logic);
  const firstState = new Map(
    processes.flatMap(({ recipe }, index) => (recipe ? [[recipe, reach.timeline.runs.first(index)]] : [])),
  );
  const crafts = roles.crafts.filter((recipe) => (firstState.get(recipe) ?? -1) >= 0);
  const byProducts = findByProducts(crafts);
  const isByProduct = (good: GoodId): boolean => byProducts.has(good) && !roles.raw.has(good);
  const containers = findContainers(game, roles);
  const outlets = findOutlets(crafts, firstState, isByProduct);

  return ({ recipe, process, product: commodity }, shape) => {
    const product = commodities.goods[commodity];
    const sharesTheWork = (["unlock", "end"] as const).some((conditions) => {
      const value = valuation.under(conditions)[commodity];
      return value !== undefined && value.maker !== process && holdsRecipe(value.chain, process);
    });
    // A spent catalyst or a warmed coolant is one recipe away from coming back.
    const comesBack = (good: GoodId): boolean =>
      recipe.results.some(
        (result) =>
          result.good === good ||
          (result.good !== product && !roles.raw.has(good) && roles.becomes.get(result.good)?.includes(good)),
      );
    // What cools a coolant for nothing has to go on doing so, wherever the coolant has been shipped.
    const closesLoop = (good: GoodId): boolean =>
      recipe.ingredients.length === 1 && isByProduct(good) && roles.becomes.get(product)?.includes(good) === true;
    const pinOf = (ingredient: Ingredient): Pin | undefined => {
      const { good, amount } = ingredient;
      const whole = (reason: KeepReason): Pin => ({ ingredient, reason });
      const part = (reason: keyof typeof LEAST_SHARE): Pin => ({
        ingredient,
        reason,
        least: LEAST_SHARE[reason] * amount,
      });
      if (comesBack(good) || closesLoop(good) || irreplaceable.has(good)) return whole("catalyst");
      if (containers.get(recipe)?.includes(good)) return whole("catalyst");
      if (kept.has(good)) return whole("kept");
      if (shape.filtered && isFluid(game, good)) return whole("filtered");
      // The game wants a box named for all of a recipe's fluids or for none, and a new one names none.
      if (ingredient.box !== undefined && recipe.ingredients.filter(({ box }) => box !== undefined).length > 1)
        return part("filtered");
      // Cracking that took less heavy oil would leave a refinery to choke on the rest.
      if (isByProduct(good) && sharesTheWork) return whole("by-product");
      if (recycled.get(recipe.name)?.has(good)) return part("recycled");
      if (gates.get(process)?.includes(commodities.wanted(ingredient))) return part("gate");
      return outlets.get(good) === recipe ? part("by-product") : undefined;
    };
    return sortedByGood(recipe.ingredients).flatMap((ingredient) => pinOf(ingredient) ?? []);
  };
}

/** One pin for each good: the strictest. */
export function strictest(pins: readonly Pin[]): Pin[] {
  const found = new Map<GoodId, Pin>();
  for (const pin of pins) {
    const rival = found.get(pin.ingredient.good);
    if (!rival || (pin.least ?? Infinity) > (rival.least ?? Infinity)) found.set(pin.ingredient.good, pin);
  }
  return sortedByGood([...found.values()].map(({ ingredient }) => ingredient)).map(
    ({ good }) => found.get(good) as Pin,
  );
}

/** The goods that come out of a recipe beside others, and have no plain recipe of their own name. */
function findByProducts(crafts: Recipe[]): Set<GoodId> {
  const byProducts = new Set<GoodId>();
  for (const { ingredients, results } of crafts) {
    const made = new Set(
      results.map(({ good }) => good).filter((good) => !ingredients.some((one) => one.good === good)),
    );
    if (made.size > 1) for (const good of made) byProducts.add(good);
  }
  for (const { name, results } of crafts) if (results.length === 1 && results[0].good === name) byProducts.delete(name);
  return byProducts;
}

/** For each by-product, the first recipe that uses it up, unless that is one which never changes. */
function findOutlets(
  crafts: Recipe[],
  firstState: Map<Recipe, number>,
  isByProduct: (good: GoodId) => boolean,
): Map<GoodId, Recipe> {
  const users = new Map<GoodId, Recipe[]>();
  for (const recipe of crafts) {
    for (const { good } of recipe.ingredients) if (isByProduct(good)) appendTo(users, good, recipe);
  }
  const outlets = new Map<GoodId, Recipe>();
  for (const [good, recipes] of users) {
    const isVoided = recipes.some(({ hidden, results }) => hidden || results.length === 0);
    const first = recipes.reduce((a, b) => ((firstState.get(b) ?? 0) < (firstState.get(a) ?? 0) ? b : a));
    if (!isVoided) outlets.set(good, first);
  }
  return outlets;
}
