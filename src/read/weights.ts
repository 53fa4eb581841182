/** The game's own way to weigh an item that states no weight, from the recipes as they were before any seed. */

import { DEFAULT_WEIGHT_COEFFICIENT } from "../model/factorio.js";
import type { GoodId, Recipe } from "../model/game.js";
import { expectedAmount } from "../model/queries.js";

const FLUID_WEIGHT = 100;

/** An item whose weight follows from a recipe. */
export interface Weighing {
  recipe: Recipe;
  stack: number;
  coefficient?: number;
}

interface WeighingRules {
  /** Grams that a rocket lifts. */
  lift: number;
  /** Grams of an item that its recipe cannot weigh. */
  fallback: number;
  isItem(good: GoodId): boolean;
}

/** Adds to the known weights those of the items that have a weighing. */
export function deriveWeights(
  weights: Map<GoodId, number>,
  weighings: Map<GoodId, Weighing>,
  rules: WeighingRules,
): void {
  // Depth first on a stack of its own, since a chain of recipes can be thousands long.
  const entered = new Set<GoodId>();
  for (const first of weighings.keys()) {
    const path = [first];
    for (let item = path.at(-1); item !== undefined; item = path.at(-1)) {
      const weighing = weighings.get(item);
      if (!weighing || weights.has(item)) {
        path.pop();
        continue;
      }
      entered.add(item);
      const next = weighing.recipe.ingredients.find(({ good }) => weighings.has(good) && !weights.has(good))?.good;
      if (next === undefined) weights.set(item, weightOf(weighing, weights, rules) || rules.fallback);
      else if (entered.has(next)) weights.set(next, rules.fallback);
      else path.push(next);
    }
  }
}

/** 0 where the recipe gives no weight. */
function weightOf(
  { recipe, stack, coefficient }: Weighing,
  weights: Map<GoodId, number>,
  rules: WeighingRules,
): number {
  const { lift, isItem } = rules;
  const taken = sum(recipe.ingredients.map(({ good, amount }) => amount * (weights.get(good) ?? FLUID_WEIGHT)));
  const made = sum(recipe.results.filter(({ good }) => isItem(good)).map(expectedAmount));
  const weight = (taken / made) * (coefficient ?? DEFAULT_WEIGHT_COEFFICIENT);
  if (!(weight > 0 && Number.isFinite(weight))) return 0;
  if (!recipe.productive && weight <= lift / stack) return lift / stack;
  const stacks = lift / weight / stack;
  return stacks <= 1 ? weight : lift / Math.floor(stacks) / stack;
}

function sum(values: number[]): number {
  return values.reduce((total, value) => total + value, 0);
}
