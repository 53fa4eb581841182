import type { GoodId } from "../../model/game.js";
import type { Activity } from "./activities.js";

/** One activity of a route, and how often it runs. */
export interface RouteStep {
  activity: Activity;
  /** Its number among the activities that the route was chosen from. */
  id: number;
  runs: number;
}

/** Units of each raw resource that a route draws, and what they come to at their prices. */
export function resourcesOf(route: readonly RouteStep[]): Map<GoodId, { units: number; cost: number }> {
  const drawn = new Map<GoodId, { units: number; cost: number }>();
  for (const { activity, runs } of route) {
    for (const { resource, amount, price } of activity.draws) {
      const { units = 0, cost = 0 } = drawn.get(resource) ?? {};
      drawn.set(resource, { units: units + runs * amount, cost: cost + runs * amount * price });
    }
  }
  return drawn;
}
