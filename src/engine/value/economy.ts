import type { Flow, Process } from "../logic/processes.js";
import type { Timeline } from "../logic/timeline.js";
import { type Activity, recipeActivity } from "./activities.js";
import { type Bill, billFor, type Step } from "./bill.js";
import { lineOf, Program } from "./program.js";
import type { Menu } from "./pruning.js";
import { Simplex } from "./simplex/simplex.js";

/** A solver, with the state of research that it is set for. */
interface Lane {
  simplex: Simplex;
  state: number;
  /** By activity. */
  usable: boolean[];
}

/**
 * Prices any demand in any state of research, as a linear program: the cheapest runs that meet it, with
 * by-products reused or thrown away. Recipes can be replaced as a run is rolled.
 */
export class Economy {
  private readonly timeline: Timeline;
  private readonly program: Program;
  private readonly activityOfRecipe = new Map<number, number>();
  /** By activity: the process of a current recipe, or -1. A huge game changes state thousands of times. */
  private readonly recipeOf: number[];
  /** For a gathered good that a loop can keep up, the loop. */
  private readonly renewals = new Map<Activity, Activity[]>();
  /** Gathered goods that a loop gives back in full, with no gain: catalysts found by hand. */
  private readonly starters = new Set<number>();
  // Every recipe is priced at its unlock and at the end in turn, and each solver stays warm for one of the two.
  private readonly moving: Lane;
  private readonly final: Lane;

  constructor({ activities, worths }: Menu, timeline: Timeline) {
    this.timeline = timeline;
    this.program = new Program(worths.length, activities, worths);
    this.program.activities.forEach((activity, id) => {
      if (activity?.kind === "recipe") this.activityOfRecipe.set(activity.processes[0], id);
    });
    this.recipeOf = activities.map(({ kind, processes }) => (kind === "recipe" ? processes[0] : -1));
    this.moving = { simplex: new Simplex(this.program.matrix), state: -1, usable: [] };
    this.final = { simplex: new Simplex(this.program.matrix), state: -1, usable: [] };
    this.findRenewals();
  }

  /** Columns in the linear program. */
  get size(): number {
    return this.program.matrix.columns.length - this.program.matrix.rowCount;
  }

  /** Whether the linear program has no use for the commodity, nor any choice in how to make it. */
  isEndProduct(commodity: number): boolean {
    return this.program.isEndProduct(commodity);
  }

  plainMakers(): (Activity | undefined)[] {
    return this.program.plainMakers();
  }

  /** Simplex exchanges so far. */
  get work(): number {
    return this.moving.simplex.work + this.final.simplex.work;
  }

  /**
   * Undefined where it cannot be had. A negative amount is a supply that comes free.
   */
  bill(demand: readonly Flow[], state: number, _slack = 0): Bill | undefined {
    const lane = this.laneFor(state);
    const bill = this.solve(lane, demand);
    if (this.starters.size === 0 || !bill?.route.some(({ id }) => this.starters.has(id))) return bill;
    // A catalyst is gathered only for a demand that uses it up. Any other keeps it going round.
    const open = [...this.starters].filter((id) => lane.usable[id]);
    for (const id of open) this.setUsable(lane, id, false);
    const closed = this.solve(lane, demand);
    for (const id of open) this.setUsable(lane, id, true);
    return closed ?? bill;
  }

  billOf(commodity: number, state: number, slack = 0): Bill | undefined {
    return this.bill([{ commodity, amount: 1 }], state, slack);
  }

  /** Whether a bill of this economy could still be run, in the given state. */
  holds({ route }: Bill, state: number): boolean {
    const { usable } = this.laneFor(state);
    for (let i = 0; i < route.length; i++) if (!usable[route[i].id]) return false;
    return true;
  }

  /** No bill for one unit comes to less. */
  floorOf(commodity: number, state: number): number {
    return this.laneFor(state).simplex.priceOf(commodity);
  }

  replace(index: number, process: Process): void {
    const old = this.activityOfRecipe.get(index);
    const touched = this.program.replace(old, recipeActivity(process, index));
    this.activityOfRecipe.set(index, this.program.activities.length - 1);
    this.recipeOf.push(index);
    if (old !== undefined) this.recipeOf[old] = -1;
    for (const lane of [this.moving, this.final]) {
      for (const id of touched)
        this.setUsable(lane, id, lane.state >= 0 && this.canRun(this.program.activities[id], lane.state));
    }
  }

  private solve({ simplex, usable }: Lane, demand: readonly Flow[]): Bill | undefined {
    const { program } = this;
    const expanded = program.expand(demand);
    if (!expanded?.steps.every(({ id }) => usable[id])) return undefined;
    const answer = simplex.solve(lineOf(expanded.rest));
    if (typeof answer === "string") return undefined;
    const route: Step[] = expanded.steps;
    for (let i = 0; i < answer.indexes.length; i++) {
      const id = program.activityOfColumn[answer.indexes[i]];
      route.push({ activity: program.activities[id] as Activity, id, runs: answer.values[i] });
    }
    return billFor(route);
  }

  private laneFor(state: number): Lane {
    const lane = state === this.timeline.end ? this.final : this.moving;
    if (lane.state === state) return lane;
    const { activities } = this.program;
    lane.state = state;
    const runs = this.timeline.runs.wordOf(state);
    for (let id = 0; id < activities.length; id++) {
      const process = this.recipeOf[id];
      const usable = process >= 0 ? ((runs[process] >>> (state & 31)) & 1) === 1 : this.canRun(activities[id], state);
      if (usable !== lane.usable[id]) this.setUsable(lane, id, usable);
    }
    return lane;
  }

  private setUsable(lane: Lane, id: number, usable: boolean): void {
    const column = this.program.columns[id];
    lane.usable[id] = usable;
    if (column >= 0) lane.simplex.allow(column, usable);
  }

  private canRun(activity: Activity | undefined, state: number): boolean {
    if (!activity) return false;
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
    const { activities } = this.program;
    const gathered = activities.filter((activity): activity is Activity => activity?.kind === "gathered");
    for (const [id, activity] of activities.entries()) this.setUsable(this.final, id, activity?.kind !== "gathered");
    for (const activity of gathered) {
      if (!this.canRun(activity, this.timeline.end)) continue;
      const loop = this.solve(this.final, activity.flows)?.route.map((step) => step.activity);
      if (loop) this.renewals.set(activity, loop);
      else if (this.comesBack(activity.flows[0].commodity)) this.starters.add(activities.indexOf(activity));
    }
  }

  /** Whether something that yields the commodity can be kept running with no gathering. */
  private comesBack(commodity: number): boolean {
    return this.program.activities.some((maker) => {
      if (maker?.kind === "gathered" || !maker?.flows.some((flow) => flow.commodity === commodity && flow.amount > 0))
        return false;
      return (
        this.solve(
          this.final,
          maker.flows.map((flow) => ({ ...flow, amount: -flow.amount })),
        ) !== undefined
      );
    });
  }
}
