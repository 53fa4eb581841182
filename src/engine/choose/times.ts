import type { Recipe } from "../../model/game.js";
import type { Settings } from "../../model/settings/settings.js";
import type { Brief } from "./brief/brief.js";
import type { Draft } from "./draft.js";
import { tidy } from "./rewrite.js";

/** Long enough that a sixteenth of it, which recycling takes, still loads. */
const SHORTEST_RANDOM_TIME = 0.02;

/** Where the settings give a range, each of the recipes and its twins gets one random factor on its time. */
export function randomizeTimes(draft: Draft, briefs: readonly Brief[], { times }: Pick<Settings, "times">): void {
  if (times === "off") return;
  for (const brief of briefs) {
    const chance = draft.chance("time", brief.recipe.name);
    for (const { recipe } of [brief, ...brief.twins]) {
      draft.put(withTime(draft.recipes.get(recipe.name) as Recipe, times, chance), draft.decisions.get(recipe.name));
    }
  }
}

/** The recipe with its time multiplied by a factor from the range. */
function withTime(recipe: Recipe, [low, high]: [number, number], chance: number): Recipe {
  // Even in the square root, so that a range such as 0.5 to 2 does not mostly slow things down.
  const root = Math.sqrt(low) + chance * (Math.sqrt(high) - Math.sqrt(low));
  const rounded = Number((recipe.time * root * root).toPrecision(2));
  const time = tidy(Math.max(SHORTEST_RANDOM_TIME, low * recipe.time, Math.min(high * recipe.time, rounded)));
  return { ...recipe, time };
}
