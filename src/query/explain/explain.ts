import { listed } from "../../engine/logic/obstacles.js";
import { badInput } from "../../model/errors.js";
import type { Game, Recipe } from "../../model/game.js";
import type { Decision } from "../../model/roll.js";
import { didYouMean, didYouMeanThing } from "../../model/suggest.js";
import type { Appraiser } from "./appraiser.js";
import { describeDecision } from "./decision.js";
import type { Appraisal, Explanation, RecipeExplanation } from "./types.js";

/** A seed's game, and what was decided for each of its recipes. */
export interface Rolled {
  seed: string;
  appraiser: Appraiser;
  decisions: ReadonlyMap<string, Decision>;
}

/** Explains the good and the recipe of that name, whichever there are; with a seed, beside the original's. */
export function explain(name: string, original: Appraiser, rolled?: Rolled, place?: string): Explanation {
  requireName(original.game, name);
  if (place !== undefined) requirePlace(original.game, place);
  const kind = original.game.goods.has(name) ? "good" : "recipe";
  const recipe = original.game.recipes.has(name) ? explainRecipe(name, original, rolled, place) : undefined;
  const appraise = (appraiser: Appraiser): Appraisal => {
    const { unlocked, final, local, merged, technologies, obstacles } = appraiser[kind](name, place);
    return { unlocked, final, ...(local && { local }), merged, technologies, obstacles };
  };
  return {
    name,
    kind,
    ...appraise(rolled?.appraiser ?? original),
    ...(rolled && { seed: rolled.seed, original: appraise(original) }),
    ...(recipe && { recipe }),
  };
}

function explainRecipe(name: string, original: Appraiser, rolled?: Rolled, place?: string): RecipeExplanation {
  const before = original.recipe(name, place);
  const decision = rolled?.decisions.get(name);
  if (!rolled || !decision) return before;
  const why = describeDecision(decision, original.game.recipes.get(name) as Recipe);
  return { ...rolled.appraiser.recipe(name, place), original: before, decision, why };
}

/** Throws unless a good or a recipe has the name. It costs nothing, so it can come before any long work. */
export function requireName(game: Game, name: string): void {
  if (game.goods.has(name) || game.recipes.has(name)) return;
  throw badInput("unknown-name", `${game.name} has no good or recipe named '${name}'`, { hint: hintFor(game, name) });
}

export function requirePlace(game: Game, place: string): void {
  if (game.places.has(place)) return;
  const places = [...game.places.keys()];
  const hint = didYouMean(place, places) ?? `Its places are ${listed(places, "and")}.`;
  throw badInput("unknown-place", `${game.name} has no place named '${place}'`, { hint });
}

function hintFor(game: Game, name: string): string | undefined {
  if (game.technologies.has(name)) return "That is a technology; randomize plan shows the way to it.";
  const known = [...new Set([...game.goods.keys(), ...game.recipes.keys()])];
  return didYouMeanThing(name, known);
}
