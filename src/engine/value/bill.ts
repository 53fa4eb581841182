import type { GoodId } from "../../model/game.js";
import { type Activity, PRICE_OF_A_SECOND } from "./activities.js";

export interface Step {
  activity: Activity;
  /** Its number in the economy that made the bill. */
  id: number;
  runs: number;
}

/** The cheapest way to meet a demand. */
export interface Bill {
  /** What each raw resource comes to at its price: the resource vector. */
  spent: Map<GoodId, number>;
  /** Machine time. */
  seconds: number;
  /** Resources and machine time together. This is the cost that a run holds level. */
  total: number;
  /** Distinct recipes. */
  recipes: number;
  route: Step[];
}

export function billFor(route: Step[]): Bill {
  const spent = new Map<GoodId, number>();
  let seconds = 0;
  let total = 0;
  let recipes = 0;
  for (const { activity, runs } of route) {
    seconds += runs * activity.seconds;
    if (activity.kind === "recipe") recipes++;
    for (const { resource, amount, price } of activity.draws) {
      spent.set(resource, (spent.get(resource) ?? 0) + runs * amount * price);
      total += runs * amount * price;
    }
  }
  return { spent, seconds, total: total + PRICE_OF_A_SECOND * seconds, recipes, route };
}

/** The resource vector in units of each resource. */
export function resourcesOf({ route }: Bill): Map<GoodId, number> {
  const units = new Map<GoodId, number>();
  for (const { activity, runs } of route) {
    for (const { resource, amount } of activity.draws) units.set(resource, (units.get(resource) ?? 0) + runs * amount);
  }
  return units;
}

/** How much would have to move between resources to turn one vector, scaled, into the other. */
export function mixDistance(spent: Map<GoodId, number>, aim: Map<GoodId, number>, scale: number): number {
  let distance = 0;
  for (const [resource, amount] of aim) distance += Math.abs((spent.get(resource) ?? 0) - scale * amount);
  for (const [resource, amount] of spent) if (!aim.has(resource)) distance += amount;
  return distance;
}
