import { badInput } from "../../model/errors.js";
import type { Recipe } from "../../model/game.js";
import { compareText } from "../../model/queries.js";
import type { Draft } from "./draft.js";

/** Puts in the recipes that the player wrote, before any is rolled. The verifier judges them like the rest. */
export function applyFixed(draft: Draft): void {
  const { game, settings } = draft.analysis;
  for (const [name, fixed] of Object.entries(settings.fixed).sort(([a], [b]) => compareText(a, b))) {
    const original = game.recipes.get(name) as Recipe;
    if (original.reverses) {
      const hint = `Fix ${original.reverses.recipe} instead, and its recycling will follow.`;
      throw badInput("fixed-recycling", `fixed: ${name} is derived from another recipe`, { hint });
    }
    const ingredients = Object.entries(fixed.ingredients)
      .sort(([a], [b]) => compareText(a, b))
      .map(([good, amount]) => ({ ...original.ingredients.find((old) => old.good === good), good, amount }));
    const recipe = { ...original, ingredients, time: fixed.time ?? original.time };

    draft.set(recipe, { kind: "fixed" });
  }
}
