import { DEFAULT_WEIGHT } from "../../model/factorio.js";
import type { Game, Good, GoodId, Recipe } from "../../model/game.js";
import { appendTo, compareText, isFluid } from "../../model/queries.js";
import { deriveWeights, type Weighing } from "../weights.js";
import type { SetSpec } from "./schema.js";

/** A usual size. A stack's size rounds a weight, and has no say in whether a rocket can lift it. */
const ASSUMED_STACK = 50;

/** Weighs an add-on's items as the game would, and again whatever is made of something that the add-on changes. */
export function reweigh(game: Game, spec: SetSpec, base: Game): void {
  if (!base.factorio || base.rocketLift === undefined) return;
  const items = [...game.goods.values()].filter(({ fluid }) => !fluid);
  const makers = new Map<GoodId, Recipe[]>();
  for (const recipe of game.recipes.values()) {
    if (!recipe.hidden) for (const { good } of recipe.results) appendTo(makers, good, recipe);
  }
  const stale = new Set<GoodId>();
  for (const item of items) {
    const stated = spec.goods?.get(item.name);
    if (stated?.weighedBy === undefined) {
      if (stated?.weight !== undefined) delete item.weighedBy;
      const isNew = item.weight === undefined && !base.goods.has(item.name);
      if (isNew || item.weighedBy !== undefined) chooseRecipe(item, makers.get(item.name) ?? []);
    }
    const isTouched = item.weighedBy !== undefined && spec.recipes?.has(item.weighedBy);
    if (stated || isTouched || item.weighedBy !== base.goods.get(item.name)?.weighedBy) stale.add(item.name);
    if (!base.goods.has(item.name)) item.weight ??= DEFAULT_WEIGHT;
  }
  const weighings = new Map<GoodId, Weighing>();
  const dependents = new Map<GoodId, GoodId[]>();
  for (const { name, weighedBy, stack = ASSUMED_STACK, weightCoefficient } of items) {
    const recipe = weighedBy === undefined ? undefined : game.recipes.get(weighedBy);
    if (!recipe) continue;
    weighings.set(name, { recipe, stack, coefficient: weightCoefficient });
    for (const { good } of recipe.ingredients) appendTo(dependents, good, name);
  }
  for (const good of stale) for (const dependent of dependents.get(good) ?? []) stale.add(dependent);
  const settled = items.filter(({ name }) => !(stale.has(name) && weighings.has(name)));
  const weights = new Map(settled.map(({ name, weight = 0 }) => [name, weight]));
  const lift = game.rocketLift ?? base.rocketLift;
  deriveWeights(weights, weighings, { lift, fallback: DEFAULT_WEIGHT, isItem: (good) => !isFluid(game, good) });
  for (const item of items) if (weighings.has(item.name)) item.weight = weights.get(item.name);
}

/** An inherited choice stands, as it rests on facts that a set does not hold, until a recipe of the item's name comes. */
function chooseRecipe(item: Good, makers: Recipe[]): void {
  const rank = ({ name, ingredients, categories }: Recipe): string =>
    [
      name !== item.name,
      name !== item.weighedBy,
      ingredients.some(({ good }) => good === item.name),
      categories[0],
      name,
    ].join("\0");
  const [best] = makers.toSorted((a, b) => compareText(rank(a), rank(b)));
  if (best) item.weighedBy = best.name;
  else if (item.weighedBy !== undefined) {
    delete item.weighedBy;
    item.weight = DEFAULT_WEIGHT;
  }
}
