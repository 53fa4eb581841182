import type { Flow } from "../logic/processes.js";
import { type Activity, costOf, makersOf } from "./activities.js";
import type { Step } from "./bill.js";
import { type Line, Matrix } from "./simplex/matrix.js";

/** Added to every run, so that nothing runs for no reason. */
const PRICE_OF_A_RUN = 1e-7;

export function lineOf(flows: readonly Flow[]): Line {
  const line: Line = { indexes: [], values: [] };
  for (const { commodity, amount } of flows) {
    line.indexes.push(commodity);
    line.values.push(amount);
  }
  return line;
}

/**
 * The linear program of an economy, kept small. A good with one maker, which makes nothing else, leaves nothing to
 * choose: unless the program itself uses the good, a demand for it is passed on to its ingredients beforehand.
 */
export class Program {
  readonly matrix: Matrix;
  /** By id; absent once replaced. */
  readonly activities: (Activity | undefined)[];
  /** For each activity, its column, or -1. */
  readonly columns: number[];
  readonly activityOfColumn: number[];
  /** For each commodity that is outside the program, its maker; otherwise -1. */
  private readonly soleMakers: Int32Array;
  private readonly wanted: Float64Array;
  /** For each commodity, the last expansion to enter it, and the last to leave it. */
  private readonly entered: Int32Array;
  private readonly left: Int32Array;
  private expansions = 0;

  constructor(commodityCount: number, activities: Activity[], worths: readonly number[]) {
    this.matrix = new Matrix(commodityCount, worths);
    this.activities = [...activities];
    this.columns = new Array(activities.length).fill(-1);
    this.activityOfColumn = new Array(commodityCount).fill(-1);
    this.wanted = new Float64Array(commodityCount);
    this.entered = new Int32Array(commodityCount);
    this.left = new Int32Array(commodityCount);
    this.soleMakers = Int32Array.from(makersOf(commodityCount, activities), (makers) =>
      makers.length === 1 ? makers[0] : -1,
    );
    for (const [id, activity] of activities.entries()) if (!this.isSoleMaker(id, activity)) this.include(id);
  }

  isEndProduct(commodity: number): boolean {
    return this.soleMakers[commodity] >= 0;
  }

  /** For each commodity, its one maker where that makes nothing else, in the program or not. */
  plainMakers(): (Activity | undefined)[] {
    const current = this.activities.filter((activity) => activity !== undefined);
    return makersOf(this.soleMakers.length, current).map(([first, second]) =>
      second === undefined && current[first]?.flows.filter(({ amount }) => amount > 0).length === 1
        ? current[first]
        : undefined,
    );
  }

  /** Adds an activity, in place of another where there is one. Gives the ids whose standing changed. */
  replace(old: number | undefined, activity: Activity): number[] {
    const id = this.activities.push(activity) - 1;
    this.columns.push(-1);
    if (old === undefined) return this.include(id);
    const stayed = this.columns[old] < 0 && this.isSoleMaker(old, activity);
    for (const { commodity } of this.activities[old]?.flows ?? []) {
      if (this.soleMakers[commodity] === old) this.soleMakers[commodity] = stayed ? id : -1;
    }
    this.activities[old] = undefined;
    return [old, ...(stayed ? [id] : this.include(id))];
  }

  /** The runs that a demand forces, and what they leave for the program. Undefined where they go round in a circle. */
  expand(demand: readonly Flow[]): { steps: Step[]; rest: Flow[] } | undefined {
    const { wanted, soleMakers } = this;
    const order = this.ingredientsFirst(demand);
    if (!order) return undefined;
    const steps: Step[] = [];
    const rest: Flow[] = [];
    for (const commodity of order) wanted[commodity] = 0;
    for (const { commodity, amount } of demand) wanted[commodity] += amount;
    for (let i = order.length - 1; i >= 0; i--) {
      const commodity = order[i];
      const amount = wanted[commodity];
      const id = soleMakers[commodity];
      if (id < 0) rest.push({ commodity, amount });
      if (id < 0 || amount <= 0) continue;
      const activity = this.activities[id] as Activity;
      let runs = 0;
      for (const flow of activity.flows) if (flow.amount > 0) runs = amount / flow.amount;
      for (const flow of activity.flows) wanted[flow.commodity] -= runs * flow.amount;
      steps.push({ activity, id, runs });
    }
    return { steps, rest };
  }

  /** A depth-first walk with a stack of its own, since a chain may be thousands of recipes long. */
  private ingredientsFirst(demand: readonly Flow[]): number[] | undefined {
    const { entered, left } = this;
    const stamp = ++this.expansions;
    const order: number[] = [];
    const stack: number[] = [];
    for (const { commodity } of demand) stack.push(commodity);
    for (let next = stack.pop(); next !== undefined; next = stack.pop()) {
      if (next < 0) {
        left[~next] = stamp;
        order.push(~next);
      } else if (entered[next] !== stamp) {
        entered[next] = stamp;
        stack.push(~next);
        const maker = this.soleMakers[next];
        if (maker < 0) continue;
        for (const { commodity, amount } of (this.activities[maker] as Activity).flows)
          if (amount < 0) stack.push(commodity);
      } else if (left[next] !== stamp) return undefined;
    }
    return order;
  }

  private isSoleMaker(id: number, { flows }: Activity): boolean {
    const made = flows.filter(({ amount }) => amount > 0);
    return made.length === 1 && this.soleMakers[made[0].commodity] === id;
  }

  /** Gives the activity a column, and so too the makers of all that it touches. */
  private include(first: number): number[] {
    const ids = [first];
    for (const id of ids) {
      if (this.columns[id] >= 0) continue;
      const activity = this.activities[id] as Activity;
      this.columns[id] = this.matrix.add(lineOf(activity.flows), costOf(activity) + PRICE_OF_A_RUN);
      this.activityOfColumn.push(id);
      for (const { commodity } of activity.flows) {
        if (this.soleMakers[commodity] >= 0) ids.push(this.soleMakers[commodity]);
        this.soleMakers[commodity] = -1;
      }
    }
    return ids;
  }
}
