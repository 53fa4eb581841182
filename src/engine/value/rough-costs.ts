import { type Activity, costOf } from "./activities.js";

const MOST_PASSES = 50;
const LEAST_COST = 1e-3;

/**
 * For each commodity, its cost to within a small factor: each result bears the whole cost of its recipe.
 * The solver scales its rows by these.
 */
export function roughCosts(commodityCount: number, activities: readonly Activity[]): number[] {
  const costs: number[] = new Array(commodityCount).fill(Infinity);
  for (let pass = 0, moved = true; moved && pass < MOST_PASSES; pass++) {
    moved = false;
    for (const activity of activities) {
      let whole = costOf(activity);
      for (const { commodity, amount } of activity.flows) if (amount < 0) whole -= amount * costs[commodity];
      for (const { commodity, amount } of activity.flows) {
        const cost = Math.max(LEAST_COST, whole / amount);
        if (amount < 0 || !(cost < 0.9 * costs[commodity])) continue;
        costs[commodity] = cost;
        moved = true;
      }
    }
  }
  return costs.map((cost) => (cost < Infinity ? cost : 1));
}
