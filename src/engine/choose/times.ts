import type { Recipe } from "../../model/game.js";
import type { Decision } from "../../model/roll.js";
import type { Draft } from "./draft.js";
import { randomStream } from "./random.js";
import { tidy } from "./rewrite.js";

/** Long enough that a sixteenth of it, which recycling takes, still loads. */
const SHORTEST_RANDOM_TIME = 0.02;

/** Multiplies each open recipe's time by a factor from the settings' range. False where they give none. */
export function shuffleTimes(draft: Draft): boolean {
  const { settings, briefs } = draft.analysis;
  if (settings.times === "off") return false;
  const [low, high] = settings.times;
  for (const {
    recipe: { name },
  } of briefs) {
    const recipe = draft.recipes.get(name) as Recipe;
    // Even in the square root, so that a range such as 0.5 to 2 does not mostly slow things down.
    const root = Math.sqrt(low) + randomStream(draft.seed, "time", name)() * (Math.sqrt(high) - Math.sqrt(low));
    const rounded = Number((recipe.time * root * root).toPrecision(2));
    const time = tidy(Math.max(SHORTEST_RANDOM_TIME, low * recipe.time, Math.min(high * recipe.time, rounded)));
    draft.set({ ...recipe, time }, draft.decisions.get(name) as Decision);
  }
  return true;
}
