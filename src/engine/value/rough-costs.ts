import { type Activity, costOf } from "./activities.js";

const MOST_PASSES = 50;
const LEAST_COST = 1e-3;

/**
 * For each commodity that can be made, its cost to within a small factor: each result bears the whole cost of its
 * recipe. The solver scales its rows by these.
 */
export function roughCosts(activities: readonly (Activity | undefined)[]): Map<number, number> {
  const costs = new Map<number, number>();
  for (let [pass, hasMoved] = [0, true]; hasMoved && pass < MOST_PASSES; pass++) {
    hasMoved = false;
    for (const activity of activities) if (activity && lower(costs, activity)) hasMoved = true;
  }
  return costs;
}

/** Gives whether the activity makes anything notably cheaper. */
function lower(costs: Map<number, number>, activity: Activity): boolean {
  let whole = costOf(activity);
  for (const { commodity, amount } of activity.flows) {
    if (amount < 0) whole -= amount * (costs.get(commodity) ?? Infinity);
  }
  let hasMoved = false;
  for (const { commodity, amount } of activity.flows) {
    const cost = Math.max(LEAST_COST, whole / amount);
    if (amount < 0 || !(cost < 0.9 * (costs.get(commodity) ?? Infinity))) continue;
    costs.set(commodity, cost);
    hasMoved = true;
  }
  return hasMoved;
}
