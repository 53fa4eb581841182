import type { Flow } from "../logic/processes.js";
import { type Activity, costOf } from "./activities.js";
import { roughCosts } from "./rough-costs.js";
import type { RouteStep } from "./route.js";
import type { Line } from "./simplex/program.js";
import { Simplex } from "./simplex/simplex.js";

/** Added to every run, so that nothing runs for no reason. */
const PRICE_OF_A_RUN = 1e-7;

export type NoRoute = "impossible" | "gave-up";

export function lineOf(flows: readonly Flow[]): Line {
  const line: Line = { indexes: [], values: [] };
  for (const { commodity, amount } of flows) {
    line.indexes.push(commodity);
    line.values.push(amount);
  }
  return line;
}

/** Chooses the cheapest route to a demand, with by-products reused or thrown away, as a linear program. */
export class RouteFinder {
  /** By id; absent once replaced. */
  readonly activities: (Activity | undefined)[];
  /** For each commodity, the ids of the activities that yield it. */
  readonly makers: (number[] | undefined)[];
  private readonly simplex: Simplex;

  constructor(commodityCount: number, activities: readonly Activity[], isUsable: (activity: Activity) => boolean) {
    const worths = roughCosts(commodityCount, activities);
    this.activities = [...activities];
    this.makers = new Array(commodityCount).fill(undefined);
    for (let id = 0; id < activities.length; id++) this.listAsMaker(id);
    this.simplex = new Simplex({
      flowsOf: (id) => lineOf(this.activityOf(id).flows),
      costOf: (id) => costOf(this.activityOf(id)) + PRICE_OF_A_RUN,
      makersOf: (commodity) => this.makers[commodity] ?? [],
      isAllowed: (id) => isUsable(this.activityOf(id)),
      worthOf: (commodity) => worths[commodity],
    });
  }

  add(activity: Activity): number {
    const id = this.activities.push(activity) - 1;
    this.listAsMaker(id);
    this.simplex.add(id);
    return id;
  }

  remove(id: number): void {
    for (const { commodity, amount } of this.activityOf(id).flows) {
      if (amount > 0) this.makers[commodity] = this.makers[commodity]?.filter((other) => other !== id);
    }
    this.simplex.retire(id);
    this.activities[id] = undefined;
  }

  /** Asks again whether each activity is usable, or only the given ones. */
  reconsider(ids?: Iterable<number>): void {
    this.simplex.reconsider(ids);
  }

  /** A negative amount is a supply that comes free. */
  find(demand: readonly Flow[]): RouteStep[] | NoRoute {
    const answer = this.simplex.solve(lineOf(demand));
    if (typeof answer === "string") return answer;
    const route: RouteStep[] = [];
    for (let i = 0; i < answer.indexes.length; i++) {
      const id = answer.indexes[i];
      route.push({ activity: this.activityOf(id), id, runs: answer.values[i] });
    }
    return route;
  }

  private activityOf(id: number): Activity {
    return this.activities[id] as Activity;
  }

  private listAsMaker(id: number): void {
    for (const { commodity, amount } of this.activityOf(id).flows) {
      if (amount < 0) continue;
      this.makers[commodity] ??= [];
      this.makers[commodity].push(id);
    }
  }
}
