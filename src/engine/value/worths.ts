import { type Activity, costOf } from "./activities.js";

const MOST_PASSES = 50;
const LEAST_WORTH = 1e-3;

/** Of one run, with its ingredients. */
export function roughCost(activity: Activity, worths: readonly number[]): number {
  let cost = costOf(activity);
  for (const { commodity, amount } of activity.flows) if (amount < 0) cost -= amount * worths[commodity];
  return cost;
}

/** For each commodity, its cost to within a small factor: each result bears the whole cost of its recipe. */
export function roughWorths(commodityCount: number, activities: readonly Activity[]): number[] {
  const worths: number[] = new Array(commodityCount).fill(Infinity);
  for (let pass = 0, moved = true; moved && pass < MOST_PASSES; pass++) {
    moved = false;
    for (const activity of activities) {
      const cost = roughCost(activity, worths);
      for (const { commodity, amount } of activity.flows) {
        const worth = Math.max(LEAST_WORTH, cost / amount);
        if (amount < 0 || !(worth < 0.9 * worths[commodity])) continue;
        worths[commodity] = worth;
        moved = true;
      }
    }
  }
  return worths.map((worth) => (worth < Infinity ? worth : 1));
}
