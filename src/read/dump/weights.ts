/** The game's own way to weigh an item that states no weight, from the recipes as they were before any seed. */
import type { GoodId, Recipe } from "../../model/game.js";
import { amountsByGood, compareText, expectedAmount } from "../../model/queries.js";
import type { Dump, Prototype } from "./dump.js";
import { type Fields, fields, finite, flag, list, names, positive, text } from "./values.js";

const DEFAULT_LIFT = 1_000_000;
const DEFAULT_WEIGHT = 100;
const DEFAULT_COEFFICIENT = 0.5;
const FLUID_WEIGHT = 100;

export function rocketLiftOf({ constants }: Dump): number {
  return positive(constants.default_rocket_lift_weight ?? constants.rocket_lift_weight) ?? DEFAULT_LIFT;
}

/** Grams for every item. */
export function readWeights(dump: Dump, recipes: Recipe[]): Map<GoodId, number> {
  const fallback = positive(dump.constants.default_item_weight) ?? DEFAULT_WEIGHT;
  const makers = weighingRecipes(dump, recipes);
  const weights = new Map<GoodId, number>();
  for (const { name, data } of dump.items.values()) {
    const flags = names(data.flags);
    const weight =
      finite(data.weight) ?? (flags.includes("only-in-cursor") && flags.includes("spawnable") ? 0 : undefined);
    if (weight !== undefined || !makers.has(name)) weights.set(name, weight ?? fallback);
  }
  // Depth first on a stack of its own, since a chain of recipes can be thousands long.
  const entered = new Set<GoodId>();
  for (const first of dump.items.values()) {
    const path = [first];
    for (let item = path.at(-1); item; item = path.at(-1)) {
      const recipe = makers.get(item.name);
      if (!recipe || weights.has(item.name)) {
        path.pop();
        continue;
      }
      entered.add(item.name);
      const waiting = recipe.ingredients.find(({ good }) => dump.items.has(good) && !weights.has(good));
      const next = waiting && dump.items.get(waiting.good);
      if (!next) weights.set(item.name, derivedWeight(dump, item, recipe, weights) || fallback);
      else if (entered.has(next.name)) weights.set(next.name, fallback);
      else path.push(next);
    }
  }
  return weights;
}

/** 0 where the recipe gives no weight. */
function derivedWeight(dump: Dump, item: Prototype, recipe: Recipe, weights: Map<GoodId, number>): number {
  const taken = sum(recipe.ingredients.map(({ good, amount }) => amount * (weights.get(good) ?? FLUID_WEIGHT)));
  const made = sum(recipe.results.filter(({ good }) => dump.items.has(good)).map(expectedAmount));
  const weight = (taken / made) * (finite(item.data.ingredient_to_weight_coefficient) ?? DEFAULT_COEFFICIENT);
  if (!(weight > 0 && Number.isFinite(weight))) return 0;
  const lift = rocketLiftOf(dump);
  const stack = positive(item.data.stack_size) ?? 1;
  if (!flag(dataOf(dump, recipe).allow_productivity) && weight <= lift / stack) return lift / stack;
  const stacks = lift / weight / stack;
  return stacks <= 1 ? weight : lift / Math.floor(stacks) / stack;
}

function sum(values: number[]): number {
  return values.reduce((total, value) => total + value, 0);
}

function dataOf(dump: Dump, recipe: Recipe): Fields {
  return fields(dump.get("recipe", recipe.name)?.data);
}

/** For each item, the recipe that the game prefers among those that make it. */
function weighingRecipes(dump: Dump, recipes: Recipe[]): Map<GoodId, Recipe> {
  const best = new Map<GoodId, { recipe: Recipe; rank: string }>();
  for (const recipe of recipes) {
    if (recipe.hidden || !flag(dataOf(dump, recipe).allow_decomposition, true)) continue;
    for (const item of amountsByGood(recipe.results).keys()) {
      const rank = rankOf(dump, recipe, item);
      const rival = best.get(item);
      if (!rival || compareText(rank, rival.rank) < 0) best.set(item, { recipe, rank });
    }
  }
  return new Map([...best].map(([item, { recipe }]) => [item, recipe]));
}

/** A text that sorts the preferred recipe first. */
function rankOf(dump: Dump, recipe: Recipe, item: GoodId): string {
  const data = dataOf(dump, recipe);
  // A recipe without a subgroup or an order takes its main product's.
  const main = text(data.main_product) ?? (recipe.results.length === 1 ? recipe.results[0].good : "");
  const product = fields(dump.items.get(main)?.data);
  const subgroup = fields(dump.get("item-subgroup", text(data.subgroup ?? product.subgroup))?.data);
  const group = fields(dump.get("item-group", text(subgroup.group))?.data);
  const category = text(data.category ?? list(data.categories)[0]) ?? "crafting";
  return [
    Number(recipe.name !== item),
    Number(recipe.ingredients.some(({ good }) => good === item)),
    Number(!flag(data.allow_as_intermediate, true)),
    text(dump.get("recipe-category", category)?.data.order),
    category,
    text(group.order),
    text(subgroup.order),
    text(data.order ?? product.order),
  ].join("\0");
}
