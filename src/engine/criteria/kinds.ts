import type { Good, GoodId, Ingredient, Recipe } from "../../model/game.js";
import { appendTo } from "../../model/queries.js";
import type { Baseline } from "../value/baseline.js";
import { shareCheck } from "./by-value.js";
import type { Criterion } from "./criterion.js";

/** An ingredient this near to being the dearest defines a recipe as much as the dearest does. */
const NEARLY_DEAREST = 0.9;

/**
 * A recipe keeps its puzzle. One that took a fluid or a perishable still takes one, and one of several ways to a product
 * keeps the input that sets it apart.
 */
export const kinds: Criterion = (baseline) => {
  const { settings, game, reach, judged } = baseline;
  if (!settings.kinds) return undefined;
  const { goods } = reach.logic.book.commodities;
  const definingInputs = definingInputFinder(baseline);
  const traits = [(good: Good) => good.fluid === true, (good: Good) => good.spoils !== undefined].map(
    (test) => (name: GoodId) => test(game.goods.get(name) as Good),
  );
  const traitsOf = ({ ingredients }: Recipe): typeof traits =>
    traits.filter((test) => ingredients.some(({ good }) => test(good)));
  // A recipe on boxed goods follows its model.
  const own = judged.filter((recipe) => !isBoxed(baseline, recipe));
  return {
    pins: ({ recipe }) =>
      definingInputs(recipe).map((ingredient) => ({ ingredient, reason: "defining", least: ingredient.amount / 2 })),
    terms: ({ recipe }) => ({ kinds: traitsOf(recipe).map((test) => (commodity) => test(goods[commodity])) }),
    judge({ recipes }) {
      const holding = own.filter((before) => {
        const after = recipes.get(before.name) as Recipe;
        const takes = (test: (good: GoodId) => boolean): boolean => after.ingredients.some(({ good }) => test(good));
        return (
          after === before ||
          (traitsOf(before).every(takes) && definingInputs(before).every((old) => takes((good) => good === old.good)))
        );
      });
      const what = "of recipes keep their fluid, their perishable and their defining input";
      return { check: shareCheck("kinds", holding.length, own.length, 1, what), flaws: [] };
    },
  };
};

/** The ingredient in a recipe's name, or else its dearest. A recipe that is named for its product is the plain way. */
function definingInputFinder(baseline: Baseline): (recipe: Recipe) => Ingredient[] {
  const { reach, valuation } = baseline;
  const { commodities } = reach.logic.book;
  const makers = new Map<GoodId, Recipe[]>();
  for (const recipe of baseline.roles.crafts.filter((one) => !isBoxed(baseline, one)))
    for (const { good } of recipe.results) appendTo(makers, good, recipe);
  const costOf = (one: Ingredient): number =>
    one.amount * (valuation.under("unlock")[commodities.wanted(one)]?.total ?? 0);
  return (recipe) => {
    const products = recipe.results.map(({ good }) => good);
    const hasRival = products.some(
      (good) => baseline.roles.raw.has(good) || makers.get(good)?.some((other) => takenBy(other) !== takenBy(recipe)),
    );
    if (!hasRival || products.includes(recipe.name)) return [];
    const named = recipe.ingredients.filter(
      ({ good }) => recipe.name.includes(good) && !products.some((one) => one.includes(good)),
    );
    const choices = named.length > 0 ? named : recipe.ingredients;
    const dearest = Math.max(...choices.map(costOf));
    return choices.filter((one) => costOf(one) >= NEARLY_DEAREST * dearest);
  };
}

function takenBy({ ingredients }: Recipe): string {
  return JSON.stringify(ingredients.map(({ good }) => good).sort());
}

function isBoxed({ roles }: Baseline, { ingredients, results }: Recipe): boolean {
  return [...ingredients, ...results].some(({ good }) => roles.packed.has(good));
}
