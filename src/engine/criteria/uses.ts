import type { GoodId, Ingredient, Recipe } from "../../model/game.js";
import { appendTo } from "../../model/queries.js";
import type { Criterion, DraftView, Outcome } from "./criterion.js";

/** A use is real with this share of the recipe's cost, or half of what the recipe took before. */
const REAL_SHARE = 0.05;

/** Every intermediate, which is good for nothing but other recipes, keeps a real use in one. */
export const uses: Criterion = ({ settings, game, roles, reach, valuation }) => {
  if (!settings.uses) return undefined;
  const { logic, timeline } = reach;
  const { commodities, processes } = logic.book;
  const crafts = new Set(roles.crafts);
  const useful = processes.flatMap(({ recipe }, index) =>
    recipe &&
    crafts.has(recipe) &&
    !recipe.hidden &&
    recipe.results.length > 0 &&
    timeline.runs.has(index, timeline.end)
      ? [recipe]
      : [],
  );
  const users = new Map<GoodId, Recipe[]>();
  for (const recipe of useful) {
    for (const ingredient of recipe.ingredients) {
      if (!game.goods.get(ingredient.good)?.usable && !roles.science.has(ingredient.good))
        appendTo(users, ingredient.good, recipe);
    }
  }
  const costOf = (one: Ingredient): number =>
    one.amount * (valuation.under("unlock")[commodities.wanted(one)]?.total ?? 0);

  function usedIn(before: Recipe, recipes: Outcome["recipes"]): GoodId[] {
    const { ingredients } = recipes.get(before.name) as Recipe;
    const whole = ingredients.reduce((sum, one) => sum + costOf(one), 0);
    const isAsBefore = (one: Ingredient): boolean =>
      before.ingredients.some((old) => old.good === one.good && one.amount >= old.amount / 2);
    return ingredients.filter((one) => costOf(one) >= REAL_SHARE * whole || isAsBefore(one)).map(({ good }) => good);
  }

  /** The seed picks one old user to keep the good. Science is picked last, since it should be the boldest. */
  function mustKeep(good: GoodId, recipe: Recipe, draft: DraftView): boolean {
    const others = users.get(good)?.filter((user) => user !== recipe);
    if (!others || others.some((user) => draft.isDecided(user.name) && usedIn(user, draft.recipes).includes(good)))
      return false;
    const turn = ({ name, results }: Recipe): number =>
      draft.chance("keeper", good, name) + Number(results.some((result) => roles.science.has(result.good)));
    return others.every((user) => draft.isDecided(user.name) || turn(user) > turn(recipe));
  }

  return {
    terms: ({ recipe }, _, draft) => ({
      pins: recipe.ingredients
        .filter(({ good }) => mustKeep(good, recipe, draft))
        .map((ingredient) => ({ ingredient, reason: "use", least: ingredient.amount / 2 })),
    }),
    judge({ recipes }) {
      const used = new Set(useful.flatMap((recipe) => usedIn(recipe, recipes)));
      const idle = [...users.keys()].filter((good) => !used.has(good));
      const finding =
        idle.length === 0 ? "every intermediate keeps a use" : `${idle.length} intermediates have no use left`;
      return { check: { name: "uses", status: idle.length === 0 ? "pass" : "fail", finding }, flaws: [] };
    },
  };
};
