import { DEFAULT_WEIGHT } from "../../model/factorio.js";
import type { Good, GoodId, Recipe } from "../../model/game.js";
import { amountsByGood, compareText } from "../../model/queries.js";
import { deriveWeights, type Weighing } from "../weights.js";
import type { Dump } from "./dump.js";
import { type Fields, fields, finite, flag, list, names, positive, text } from "./values.js";

const DEFAULT_LIFT = 1_000_000;

/** Weights are derived from this, whatever the silos lift. */
function usualLiftOf({ constants }: Dump): number {
  return positive(constants.default_rocket_lift_weight ?? constants.rocket_lift_weight) ?? DEFAULT_LIFT;
}

/** From 2.1 a silo may state its own. The weakest counts, since a stronger one may come too late to rely on. */
export function rocketLiftOf(dump: Dump): number {
  const silos = dump.all("rocket-silo").filter(({ data }) => flag(data.launch_to_space_platforms));
  const lifts = silos.map(({ data }) => positive(data.lift_weight) ?? usualLiftOf(dump));
  return lifts.length > 0 ? Math.min(...lifts) : usualLiftOf(dump);
}

export type Weight = Pick<Good, "weight" | "weighedBy" | "weightCoefficient">;

/** For every item. */
export function readWeights(dump: Dump, recipes: Recipe[]): Map<GoodId, Weight> {
  const fallback = positive(dump.constants.default_item_weight) ?? DEFAULT_WEIGHT;
  const makers = weighingRecipes(dump, recipes);
  const weights = new Map<GoodId, number>();
  const weighings = new Map<GoodId, Weighing>();
  for (const { name, data } of dump.items.values()) {
    const flags = names(data.flags);
    const weight =
      finite(data.weight) ?? (flags.includes("only-in-cursor") && flags.includes("spawnable") ? 0 : undefined);
    const recipe = makers.get(name);
    const stack = positive(data.stack_size) ?? 1;
    const coefficient = finite(data.ingredient_to_weight_coefficient);
    if (weight !== undefined || !recipe) weights.set(name, weight ?? fallback);
    else weighings.set(name, { recipe, stack, coefficient: coefficient && Math.max(coefficient, 0) });
  }
  deriveWeights(weights, weighings, { lift: usualLiftOf(dump), fallback, isItem: (good) => dump.items.has(good) });
  return new Map(
    [...weights].map(([item, weight]) => {
      const { recipe, coefficient } = weighings.get(item) ?? {};
      return [item, { weight: weight || undefined, weighedBy: recipe?.name, weightCoefficient: coefficient }];
    }),
  );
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
