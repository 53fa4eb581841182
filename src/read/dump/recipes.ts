import { DEFAULT_CATEGORY, DEFAULT_TIME, RECYCLED_SHARE } from "../../model/factorio.js";
import type { GoodId, Recipe, Reversal } from "../../model/game.js";
import { amountsByGood, appendTo, byName } from "../../model/queries.js";
import type { Dump, Prototype } from "./dump.js";
import { recipeProductivity, withCatalysts } from "./productivity.js";
import { readIngredients, readYield } from "./stacks.js";
import type { Surfaces } from "./surfaces.js";
import { compact, flag, list, names, onlyIf, positive, text } from "./values.js";

const TOLERANCE = 1e-6;

export function readRecipes(dump: Dump, surfaces: Surfaces, handCategories: string[]): Recipe[] {
  const productivityOf = recipeProductivity(dump);
  return dump
    .all("recipe")
    .filter(({ data }) => !flag(data.parameter))
    .map((recipe) => {
      const { name, data } = recipe;
      const time = positive(data.energy_required ?? DEFAULT_TIME);
      if (time === undefined) throw dump.malformed(recipe, "has no usable energy_required");
      const ingredients = readIngredients(dump, recipe, data.ingredients);
      const results = readYield(dump, recipe, data);
      const categories = categoriesOf(dump, recipe);
      const isByHand = categories.some((category) => handCategories.includes(category));
      return compact({
        name,
        categories,
        ingredients,
        results: withCatalysts(dump, recipe, results, ingredients),
        time,
        open: onlyIf(flag(data.enabled, true)),
        hidden: onlyIf(flag(data.hidden)),
        machineOnly: onlyIf(isByHand && flag(data.hide_from_player_crafting)),
        places: surfaces.limit((surface) => surfaces.allows(surface, recipe)),
        ...productivityOf(recipe),
      });
    });
}

function categoriesOf(dump: Dump, { data }: Prototype): string[] {
  const stated = names(
    dump.version === "2.1" ? data.categories : [data.category ?? DEFAULT_CATEGORY, ...list(data.additional_categories)],
  );
  return stated.length > 0 ? stated : [DEFAULT_CATEGORY];
}

/** Sets `reverses` on each generated recycling recipe that gives back the item ingredients of another recipe. */
export function linkRecycling(dump: Dump, recipes: Recipe[]): void {
  // The script that writes these recipes came with 2.0.
  if (dump.version === "1.1") return;
  const named = byName(recipes);
  const makers = new Map<GoodId, Recipe[]>();
  for (const recipe of recipes.filter((recipe) => !isRecycling(recipe))) {
    for (const good of amountsByGood(recipe.results).keys()) appendTo(makers, good, recipe);
  }
  for (const recycling of recipes.filter(isRecycling)) {
    const item = recycling.ingredients[0].good;
    const returned = amountsByGood(recycling.results);
    if (returned.size === 0 || (returned.size === 1 && returned.has(item))) continue;
    let best: { rank: number; reversal: Reversal } | undefined;
    for (const maker of makers.get(item) ?? []) {
      const lender = named.get(text(dump.get("recipe", maker.name)?.data.recycle_to_ingredients_of) ?? maker.name);
      const fit = lender && fitOf(dump, returned, lender, amountsByGood(maker.results).get(item) ?? 1);
      if (!lender || !fit) continue;
      const rank = (fit === "amounts" ? 2 : 0) + (maker.name === item ? 1 : 0);
      const reversal = { recipe: maker.name, ...(lender !== maker && { ingredientsOf: lender.name }) };
      if (!best || rank > best.rank) best = { rank, reversal };
    }
    if (best) recycling.reverses = best.reversal;
  }
}

function isRecycling({ name, categories, ingredients }: Recipe): boolean {
  return categories.includes("recycling") && name.endsWith("-recycling") && ingredients.length === 1;
}

/** How well the returns match a recipe's items. A mod that changes amounts late leaves only the goods matching. */
function fitOf(
  dump: Dump,
  returned: Map<GoodId, number>,
  recipe: Recipe,
  made: number,
): "amounts" | "goods" | undefined {
  const items = recipe.ingredients.filter(({ good }) => dump.items.has(good));
  if (items.length !== returned.size || !items.every(({ good }) => returned.has(good))) return undefined;
  const exact = items.every(
    ({ good, amount }) => Math.abs((amount * RECYCLED_SHARE) / made - (returned.get(good) ?? 0)) < TOLERANCE,
  );
  return exact ? "amounts" : "goods";
}
