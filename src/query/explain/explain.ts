import { listed } from "../../engine/logic/obstacles.js";
import { badInput } from "../../model/errors.js";
import type { Game, Recipe } from "../../model/game.js";
import { type Decision, KEEP_REASONS, STAY_REASONS } from "../../model/roll.js";
import { didYouMean, didYouMeanThing } from "../../model/suggest.js";
import type { Appraiser } from "./appraiser.js";
import type { Appraisal, Explanation, RecipeExplanation } from "./types.js";

/** A seed's game, and what was decided for each of its recipes. */
interface Rolled {
  seed: string;
  appraiser: Appraiser;
  decisions: ReadonlyMap<string, Decision>;
}

/** Explains the good and the recipe of that name, whichever there are; with a seed, beside the original's. */
export function explain(name: string, original: Appraiser, rolled?: Rolled, place?: string): Explanation {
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

/** Throws unless the game has a good or a recipe of that name, and the place. It can come before any long work. */
export function requireNames(
  { name: set, goods, recipes, technologies, places }: Game,
  name: string,
  place?: string,
): void {
  if (!goods.has(name) && !recipes.has(name)) {
    const hint = technologies.has(name)
      ? "That is a technology; randomize plan shows the way to it."
      : didYouMeanThing(name, new Set([...goods.keys(), ...recipes.keys()]));
    throw badInput("unknown-name", `${set} has no good or recipe named '${name}'`, { hint });
  }
  if (place === undefined || places.has(place)) return;
  const hint = didYouMean(place, places.keys()) ?? `Its places are ${listed([...places.keys()], "and")}.`;
  throw badInput("unknown-place", `${set} has no place named '${place}'`, { hint });
}

/** Why a recipe changed as it did, or stayed, in sentences. */
function describeDecision(decision: Decision, { reverses }: Recipe): string[] {
  switch (decision.kind) {
    case "stayed":
      return [`It stays because ${STAY_REASONS[decision.reason]}.`];
    case "fixed":
      return ["The settings fix its ingredients."];
    case "reversed":
      return [`It is recycling, and gives back what ${reverses?.ingredientsOf ?? reverses?.recipe} now takes.`];
    case "rolled": {
      const { batch, candidates, kept, twinOf, carried } = decision;
      if (carried) return ["It is as the stored seed has it."];
      if (twinOf !== undefined) return [`It is ${twinOf} over again, and changes with it.`];
      const pool = `${candidates} ${candidates === 1 ? "good" : "goods"} within reach before it`;
      return [
        `Its ingredients were drawn from ${pool}, to match the original's cost, resources and complexity.`,
        ...(batch === 1 ? [] : [`One craft stands for ${batch} of the original's, so that whole amounts can match.`]),
        ...kept.map(({ good, reason }) => `It still takes ${good} because ${KEEP_REASONS[reason]}.`),
      ];
    }
  }
}
