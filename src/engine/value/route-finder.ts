import type { Flow } from "../logic/processes.js";
import { type Activity, costOf } from "./activities.js";
import { roughCosts } from "./rough-costs.js";
import type { RouteStep } from "./route.js";
import { type Line, Matrix } from "./simplex/matrix.js";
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

/**
 * Chooses the cheapest route to a demand, with by-products reused or thrown away, as a linear program.
 * An activity joins the program only once some demand could use it, so most end products never do.
 */
export class RouteFinder {
  /** By id; absent once replaced. */
  readonly activities: (Activity | undefined)[] = [];
  /** For each commodity, the ids of the activities that yield it. */
  readonly makers: (number[] | undefined)[];
  private readonly isUsable: (activity: Activity) => boolean;
  private readonly matrix: Matrix;
  private readonly simplex: Simplex;
  /** Commodities whose makers are all in the program. */
  private readonly joined: Uint8Array;
  private readonly columnOf = new Map<number, number>();
  private readonly idOfColumn: number[] = [];

  constructor(commodityCount: number, activities: readonly Activity[], isUsable: (activity: Activity) => boolean) {
    this.isUsable = isUsable;
    this.makers = new Array(commodityCount).fill(undefined);
    this.joined = new Uint8Array(commodityCount);
    this.matrix = new Matrix(commodityCount, roughCosts(commodityCount, activities));
    this.simplex = new Simplex(this.matrix);
    for (let row = 0; row < commodityCount; row++) this.idOfColumn.push(-1);
    for (const activity of activities) this.add(activity);
  }

  add(activity: Activity): number {
    const id = this.activities.push(activity) - 1;
    let wanted = false;
    for (const { commodity, amount } of activity.flows) {
      if (amount < 0) continue;
      this.makers[commodity] ??= [];
      this.makers[commodity].push(id);
      wanted ||= this.joined[commodity] === 1;
    }
    if (wanted) this.join([id]);
    return id;
  }

  remove(id: number): void {
    for (const { commodity, amount } of (this.activities[id] as Activity).flows) {
      if (amount > 0) this.makers[commodity] = this.makers[commodity]?.filter((other) => other !== id);
    }
    const column = this.columnOf.get(id);
    if (column !== undefined) this.simplex.retire(column);
    this.columnOf.delete(id);
    this.activities[id] = undefined;
  }

  /** Asks again whether each activity is usable, or only the given ones. */
  reconsider(ids: Iterable<number> = this.columnOf.keys()): void {
    for (const id of ids) {
      const column = this.columnOf.get(id);
      if (column !== undefined) this.simplex.allow(column, this.isUsable(this.activities[id] as Activity));
    }
  }

  /** A negative amount is a supply that comes free. */
  find(demand: readonly Flow[]): RouteStep[] | NoRoute {
    const ids: number[] = [];
    for (const { commodity, amount } of demand) if (amount > 0) this.takeMakers(commodity, ids);
    this.join(ids);
    const answer = this.simplex.solve(lineOf(demand));
    if (typeof answer === "string") return answer;
    const route: RouteStep[] = [];
    for (let i = 0; i < answer.indexes.length; i++) {
      const id = this.idOfColumn[answer.indexes[i]];
      route.push({ activity: this.activities[id] as Activity, id, runs: answer.values[i] });
    }
    return route;
  }

  /** Gives each activity a column, and so too the makers of all that it takes. */
  private join(ids: number[]): void {
    for (const id of ids) {
      if (this.columnOf.has(id)) continue;
      const activity = this.activities[id] as Activity;
      const column = this.matrix.add(lineOf(activity.flows), costOf(activity) + PRICE_OF_A_RUN);
      this.columnOf.set(id, column);
      this.idOfColumn.push(id);
      this.simplex.allow(column, this.isUsable(activity));
      for (const { commodity, amount } of activity.flows) if (amount < 0) this.takeMakers(commodity, ids);
    }
  }

  private takeMakers(commodity: number, ids: number[]): void {
    if (this.joined[commodity]) return;
    this.joined[commodity] = 1;
    for (const id of this.makers[commodity] ?? []) ids.push(id);
  }
}
