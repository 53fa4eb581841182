import type { Process } from "../../engine/logic/processes.js";
import type { Bill } from "../../engine/value/bill.js";

const PER_STEP = 1;
const PER_GOOD = 0.5;

/**
 * How much factory a route takes: its distinct recipes, the distinct goods that they take or yield, and machine time.
 * Time counts by its square root, since more of the same machines is easier than another step. An ore scores 0.
 */
export function complexityOf({ route, seconds }: Bill, processes: readonly Process[]): number {
  const recipes = route.flatMap(({ activity }) =>
    activity.kind === "recipe" ? (processes[activity.processes[0]].recipe ?? []) : [],
  );
  const goods = new Set(
    recipes.flatMap(({ ingredients, results }) => [...ingredients, ...results].map(({ good }) => good)),
  );
  return PER_STEP * recipes.length + PER_GOOD * goods.size + Math.sqrt(seconds);
}
