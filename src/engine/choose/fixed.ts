import { badInput } from "../../model/errors.js";
import type { Game, Recipe } from "../../model/game.js";
import { compareText } from "../../model/queries.js";
import type { Settings } from "../../model/settings/settings.js";

/** The recipes that the player wrote. They go in before any is rolled, and the verifier judges them like the rest. */
export function fixedRecipes(game: Game, settings: Pick<Settings, "fixed">): Recipe[] {
  return Object.entries(settings.fixed)
    .sort(([a], [b]) => compareText(a, b))
    .map(([name, fixed]) => {
      const original = game.recipes.get(name) as Recipe;
      if (original.reverses) {
        const hint = `Fix ${original.reverses.recipe} instead, and its recycling will follow.`;
        throw badInput("fixed-recycling", `fixed: ${name} is derived from another recipe`, { hint });
      }
      const ingredients = Object.entries(fixed.ingredients)
        .sort(([a], [b]) => compareText(a, b))
        .map(([good, amount]) => ({ ...original.ingredients.find((old) => old.good === good), good, amount }));
      return { ...original, ingredients, time: fixed.time ?? original.time };
    });
}
