import type { Progress } from "../../model/roll.js";
import type { Draft } from "../draft.js";
import { priceAgain } from "../figures.js";
import type { Survey } from "../survey.js";
import { breakFreeLoops } from "./free-loops.js";
import { mendOutliers } from "./outliers.js";
import { levelRun } from "./run.js";

const ROUNDS = 3;

/**
 * Each recipe matched its original when it was rolled, but a change also moves goods that share its by-products or
 * recycle its product. This prices the whole game again, mends what moved too far, and gives the final prices.
 */
export function repair(draft: Draft, progress: Progress): Survey {
  progress("Repairing", 0, 1);
  levelRun(draft);
  breakFreeLoops(draft);
  let prices = priceAgain(draft, progress);
  // The last round rolls nothing anew, so that it can only go back towards the original.
  for (let round = 0; round < ROUNDS; round++) {
    const before = new Map(draft.recipes);
    mendOutliers(draft, prices, round < ROUNDS - 1, progress);
    if ([...before].every(([name, recipe]) => draft.recipes.get(name) === recipe)) break;
    levelRun(draft);
    breakFreeLoops(draft);
    prices = priceAgain(draft, progress);
    if (draft.analysis.pricing.thrifty) break;
  }
  return prices;
}
