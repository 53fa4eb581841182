import type { Game, GoodId, Recipe, Result } from "../../../model/game.js";
import { appendTo, isFluid } from "../../../model/queries.js";
import type { Roles } from "../../logic/roles.js";

/** A container is followed through this many recipes, between being filled and coming back. */
const LONGEST_TRIP = 2;
/** With less than this share coming back, it is a part that leaves some waste. */
const LEAST_RETURNED = 0.5;

/**
 * For each recipe, the ingredients that are or hold a container which comes back. If one of them went, or its amount
 * fell, more empty ones would come back than were filled, and they would pile up until the line stops.
 */
export function findContainers(game: Game, { raw, packed }: Roles): Map<Recipe, GoodId[]> {
  const recipes = [...game.recipes.values()].filter(({ reverses }) => !reverses);
  const fillers = new Map<GoodId, Recipe[]>();
  for (const recipe of recipes) if (recipe.results.length === 1) appendTo(fillers, recipe.results[0].good, recipe);
  const found = new Map<Recipe, GoodId[]>();

  function follow(recipe: Recipe, crafts: number, empty: Result, steps: number): boolean {
    const holding = recipe.ingredients.filter(({ good, amount }) => {
      const share = (empty.amount * (empty.chance ?? 1)) / (crafts * amount);
      if (good === empty.good) return share >= LEAST_RETURNED && share <= 1 + 1e-9;
      if (steps === 0 || isFluid(game, good)) return false;
      const leadsBack = (filler: Recipe): boolean =>
        follow(filler, (crafts * amount) / filler.results[0].amount, empty, steps - 1);
      return (fillers.get(good) ?? []).filter(leadsBack).length > 0;
    });
    for (const { good } of holding) appendTo(found, recipe, good);
    return holding.length > 0;
  }

  for (const recipe of recipes.filter(({ results }) => results.length > 1)) {
    // Taking a thing apart gives its parts back too, but no line has to.
    if (recipe.ingredients.length === 1 && !packed.has(recipe.ingredients[0].good)) continue;
    for (const result of recipe.results)
      if (!raw.has(result.good) && !isFluid(game, result.good)) follow(recipe, 1, result, LONGEST_TRIP);
  }
  return found;
}
