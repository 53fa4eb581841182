import type { Progress } from "../../../model/roll.js";
import type { Draft } from "../draft.js";
import { priceAgain } from "../figures.js";
import type { Survey } from "../survey.js";
import { breakFreeLoops } from "./free-loops.js";
import { mendOutliers } from "./outliers.js";
import { levelRun } from "./run.js";

const ROUNDS = { small: 3, usual: 2, large: 5, thrifty: 1 };

/**
 * Each recipe matched its original when it was rolled, but a change also moves goods that share its by-products or
 * recycle its product. This prices the whole game again, mends what moved too far, and gives the final prices.
 */
export function repair(draft: Draft, progress: Progress): Survey {
  const {
    run,
    large,
    pricing: { thrifty, slack },
  } = draft.analysis;
  const rounds = ROUNDS[thrifty ? "thrifty" : large ? "large" : slack === 0 ? "small" : "usual"];
  progress("Repairing", 0, 1);
  if (!thrifty) {
    levelRun(draft);
    breakFreeLoops(draft);
  }
  let prices = priceAgain(draft, progress);
  // The last round rolls nothing anew, so that it can only go back towards the original.
  for (let round = 0; round < rounds; round++) {
    const before = new Map(draft.recipes);
    const outliers = mendOutliers(draft, prices, round < rounds - 1, progress);
    levelRun(draft);
    if (!thrifty && [...before].every(([name, recipe]) => draft.recipes.get(name) === recipe)) break;
    breakFreeLoops(draft);
    // Thrift has only undone recipes, so the other goods keep the figures that they had.
    const stale = thrifty ? [...new Set([...outliers, ...run.map(({ commodity }) => commodity)])] : undefined;
    prices = new Map([...(thrifty ? prices : []), ...priceAgain(draft, progress, stale)]);
  }
  return prices;
}
