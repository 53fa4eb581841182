import type { Flow, Process } from "../logic/processes.js";
import type { Timeline } from "../logic/timeline.js";
import { type Activity, PRICE_OF_A_SECOND, recipeActivity } from "./activities.js";
import { type Bill, billFor } from "./bill.js";
import { type Line, Matrix } from "./simplex/matrix.js";
import { Simplex } from "./simplex/simplex.js";

/** Added to every run, so that nothing runs for no reason. */
const PRICE_OF_A_RUN = 1e-7;

export function lineOf(flows: readonly Flow[]): Line {
  return { indexes: flows.map(({ commodity }) => commodity), values: flows.map(({ amount }) => amount) };
}

/** A solver, with the state of research that its columns are set for. */
interface Lane {
  simplex: Simplex;
  state: number;
}

/**
 * Prices any demand in any state of research, as a linear program: the cheapest runs that meet it, with
 * by-products reused or thrown away. Recipes can be replaced as a run is rolled.
 */
export class Economy {
  private readonly timeline: Timeline;
  private readonly matrix: Matrix;
  /** By column; absent for a surplus, and for a recipe that has been replaced. */
  private readonly activities: (Activity | undefined)[];
  private readonly columnOfRecipe = new Map<number, number>();
  /** For a gathered good that a loop can keep up, the loop. */
  private readonly renewals = new Map<Activity, Activity[]>();
  /** The columns of gathered goods that a loop gives back in full, with no gain: catalysts found by hand. */
  private readonly starters = new Set<number>();
  // Every recipe is priced at its unlock and at the end in turn, and each solver stays warm for one of the two.
  private readonly moving: Lane;
  private readonly final: Lane;

  constructor(commodityCount: number, activities: readonly Activity[], timeline: Timeline) {
    this.timeline = timeline;
    this.matrix = new Matrix(commodityCount);
    this.activities = new Array(commodityCount).fill(undefined);
    for (const activity of activities) {
      const { kind, processes } = activity;
      if (kind === "substitution" || processes.some((process) => timeline.runs.has(process, timeline.end)))
        this.add(activity);
    }
    this.moving = { simplex: new Simplex(this.matrix), state: -1 };
    this.final = { simplex: new Simplex(this.matrix), state: -1 };
    this.findRenewals();
  }

  /** Simplex exchanges so far. */
  get work(): number {
    return this.moving.simplex.work + this.final.simplex.work;
  }

  /** Undefined where it cannot be had. A negative amount is a supply that comes free. */
  bill(demand: readonly Flow[], state: number): Bill | undefined {
    const lane = this.laneFor(state);
    const bill = this.solve(lane, demand);
    if (this.starters.size === 0 || !bill?.route.some(({ column }) => this.starters.has(column))) return bill;
    // A catalyst is gathered only for a demand that uses it up. Any other keeps it going round.
    const open = [...this.starters].filter((column) => lane.simplex.allows(column));
    for (const column of open) lane.simplex.allow(column, false);
    const closed = this.solve(lane, demand);
    for (const column of open) lane.simplex.allow(column, true);
    return closed ?? bill;
  }

  billOf(commodity: number, state: number): Bill | undefined {
    return this.bill([{ commodity, amount: 1 }], state);
  }

  /** Whether a bill of this economy could still be run, in the given state. */
  holds({ route }: Bill, state: number): boolean {
    const { simplex } = this.laneFor(state);
    for (const { column } of route) if (!simplex.allows(column)) return false;
    return true;
  }

  /** No bill for one unit comes to less. */
  floorOf(commodity: number, state: number): number {
    return this.laneFor(state).simplex.priceOf(commodity);
  }

  replace(index: number, process: Process): void {
    const old = this.columnOfRecipe.get(index);
    const activity = recipeActivity(process, index);
    const column = this.add(activity);
    if (old !== undefined) this.activities[old] = undefined;
    for (const { simplex, state } of [this.moving, this.final]) {
      if (old !== undefined) simplex.allow(old, false);
      simplex.allow(column, state >= 0 && this.canRun(activity, state));
    }
  }

  private add(activity: Activity): number {
    const drawn = activity.draws.reduce((sum, { amount, price }) => sum + amount * price, 0);
    const column = this.matrix.add(
      lineOf(activity.flows),
      drawn + PRICE_OF_A_SECOND * activity.seconds + PRICE_OF_A_RUN,
    );
    this.activities[column] = activity;
    if (activity.kind === "recipe") this.columnOfRecipe.set(activity.processes[0], column);
    return column;
  }

  private solve({ simplex }: Lane, demand: readonly Flow[]): Bill | undefined {
    const answer = simplex.solve(lineOf(demand));
    if (!answer) return undefined;
    return billFor(
      answer.indexes.map((column, i) => ({
        activity: this.activities[column] as Activity,
        column,
        runs: answer.values[i],
      })),
    );
  }

  private laneFor(state: number): Lane {
    const lane = state === this.timeline.end ? this.final : this.moving;
    if (lane.state !== state) this.setColumns(lane, state, (activity) => this.canRun(activity, state));
    return lane;
  }

  private setColumns(lane: Lane, state: number, allowed: (activity: Activity) => boolean): void {
    lane.state = state;
    for (let column = this.matrix.rows.length; column < this.activities.length; column++) {
      const activity = this.activities[column];
      if (activity) lane.simplex.allow(column, allowed(activity));
    }
  }

  private canRun(activity: Activity, state: number): boolean {
    const { runs, automated } = this.timeline;
    const { kind, processes, flows } = activity;
    if (kind === "substitution") return true;
    if (kind !== "gathered") return runs.has(processes[0], state);
    // Hands are priced only where nothing else makes the good; otherwise they just start a loop.
    if (automated.has(flows[0].commodity, state) || !processes.some((process) => runs.has(process, state)))
      return false;
    return !this.renewals.get(activity)?.every((step) => this.canRun(step, state));
  }

  private findRenewals(): void {
    const gathered = this.activities.filter((activity): activity is Activity => activity?.kind === "gathered");
    this.setColumns(this.final, -1, ({ kind }) => kind !== "gathered");
    for (const activity of gathered) {
      if (!this.canRun(activity, this.timeline.end)) continue;
      const loop = this.solve(this.final, activity.flows)?.route.map((step) => step.activity);
      if (loop) this.renewals.set(activity, loop);
      else if (this.comesBack(activity.flows[0].commodity)) this.starters.add(this.activities.indexOf(activity));
    }
  }

  /** Whether something that yields the commodity can be kept running with no gathering. */
  private comesBack(commodity: number): boolean {
    const { indexes, values } = this.matrix.rows[commodity];
    return indexes.some((column, i) => {
      const maker = this.activities[column];
      if (!maker || maker.kind === "gathered" || values[i] < 0) return false;
      const needs = maker.flows.map((flow) => ({ ...flow, amount: -flow.amount }));
      return this.solve(this.final, needs) !== undefined;
    });
  }
}
