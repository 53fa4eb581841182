import { type Activity, costOf } from "./activities.js";
import { Columns } from "./simplex/sparse.js";

const MOST_PASSES = 50;
const LEAST_COST = 1e-3;

/**
 * For each commodity that can be made, its cost to within a small factor: each result bears the whole cost of its
 * recipe. The solver scales its rows by these.
 */
export function roughCosts(activities: readonly (Activity | undefined)[]): Map<number, number> {
  // Passes read flat lines alone, with the commodities numbered afresh.
  const numbers = new Map<number, number>();
  const lines = new Columns();
  const own: number[] = [];
  for (const activity of activities) {
    if (!activity) continue;
    lines.open(activity.flows.length);
    for (const { commodity, amount } of activity.flows) {
      if (!numbers.has(commodity)) numbers.set(commodity, numbers.size);
      lines.push(numbers.get(commodity) as number, amount);
    }
    lines.close();
    own.push(costOf(activity));
  }
  const costs = new Float64Array(numbers.size).fill(Infinity);
  for (let pass = 0; pass < MOST_PASSES && lower(costs, lines, own); ) pass++;
  const known = new Map<number, number>();
  numbers.forEach((number, commodity) => {
    if (costs[number] < Infinity) known.set(commodity, costs[number]);
  });
  return known;
}

/** One pass over the activities. Gives whether any cost fell. */
function lower(costs: Float64Array, { starts, indexes, values }: Columns, own: readonly number[]): boolean {
  let moved = false;
  for (let line = 0; line < own.length; line++) {
    const end = starts[line + 1];
    let whole = own[line];
    for (let at = starts[line]; at < end; at++) if (values[at] < 0) whole -= values[at] * costs[indexes[at]];
    for (let at = starts[line]; at < end; at++) {
      if (values[at] < 0) continue;
      const cost = Math.max(LEAST_COST, whole / values[at]);
      if (!(cost < 0.9 * costs[indexes[at]])) continue;
      costs[indexes[at]] = cost;
      moved = true;
    }
  }
  return moved;
}
