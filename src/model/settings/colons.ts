import type { Game } from "../game.js";
import type { FixedRecipe } from "./settings.js";

/**
 * Text such as `a: b: c=2` is read as the recipe `a: b` with the ingredient `c`. Only the game can tell that the
 * recipe `a` with the ingredient `b: c` was meant, and this moves the colon where it says so.
 */
export function withColonsPlaced(fixed: Record<string, FixedRecipe>, game: Game): Record<string, FixedRecipe> {
  return Object.fromEntries(Object.entries(fixed).map(([name, recipe]) => placed(name, recipe, game)));
}

function placed(name: string, recipe: FixedRecipe, game: Game): [string, FixedRecipe] {
  if (game.recipes.has(name)) return [name, recipe];
  for (const { index, 0: colon } of name.matchAll(/: ?/g)) {
    const [head, tail] = [name.slice(0, index), name.slice(index + colon.length)];
    if (!game.recipes.has(head)) continue;
    for (const [good, amount] of Object.entries(recipe.ingredients)) {
      const whole = [`${tail}: ${good}`, `${tail}:${good}`].find((other) => game.goods.has(other));
      if (whole === undefined) continue;
      const { [good]: _, ...others } = recipe.ingredients;
      return [head, { ...recipe, ingredients: { ...others, [whole]: amount } }];
    }
  }
  return [name, recipe];
}
