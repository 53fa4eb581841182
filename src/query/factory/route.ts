import type { Flow } from "../../engine/logic/processes.js";
import { PRICE_OF_A_SECOND } from "../../engine/value/activities.js";
import type { Line } from "../../engine/value/simplex/program.js";
import { Simplex } from "../../engine/value/simplex/simplex.js";
import { appendTo } from "../../model/queries.js";
import { type Job, netOf, RESORTS, type Shift } from "./ledger.js";

/** Added each time that a job runs, so that nothing runs for no reason. */
const PRICE_OF_A_RUN = 1e-5;
/** A job that moves less than this share of the smallest demand is the solver's rounding, and nothing to build. */
const NOISE = 1e-8;
/** What one more thing to build and look after has to save, a minute: the ore of one electric drill. */
const PRICE_OF_A_STEP = 30;
const MOST_ROUNDS = 12;

/** Runs a minute, by the number of the job. */
type Runs = Map<number, number>;

/** Chooses which jobs to run, and how often, to meet a demand. */
export class Router {
  private readonly jobs: readonly Job[];
  private readonly demand: Line;
  private readonly worthOf: (account: number) => number;
  private readonly lines: Line[];
  private readonly makers = new Map<number, number[]>();
  private readonly closed = new Set<number>();
  private simplex: Simplex;
  private route?: Runs;

  /** `worthOf` is roughly what a unit of an account costs. */
  constructor(jobs: readonly Job[], demand: readonly Flow[], worthOf: (account: number) => number) {
    this.jobs = jobs;
    this.worthOf = worthOf;
    const wanted: Job = { kind: "supplied", name: "", place: "", takes: [], gives: [...demand] };
    this.demand = lineOf(wanted);
    this.lines = jobs.map(lineOf);
    this.lines.forEach(({ indexes, values }, id) => {
      for (const [at, account] of indexes.entries()) if (values[at] > 0) appendTo(this.makers, account, id);
    });
    this.simplex = this.solverWith(new Map());
  }

  /** The cheapest runs that lean on the fewest last resorts, if any runs meet the demand. */
  cheapest(): Shift[] | undefined {
    const resorts = this.resorts();
    if (this.tryWithout(resorts.flat())) return this.shiftsOf(this.route as Runs);
    this.route = this.solve();
    if (!this.route) return undefined;
    for (const jobs of resorts) {
      // Which imports are best is left to their prices. Of the rest, only what cannot be spared stays open.
      if (this.tryWithout(jobs) || this.jobs[jobs[0]].resort === "imports") continue;
      this.tryWithout(jobs.filter((id) => !this.route?.has(id)));
      for (const id of jobs.filter((one) => !this.closed.has(one))) this.tryWithout([id]);
    }
    return this.shiftsOf(this.route);
  }

  /**
   * After `cheapest`: runs that cost least once each step has a price. `choresOf` counts what else a player has to see
   * to, each as one step. Finding the very best is too hard, so this searches.
   */
  simplest(choresOf: (shifts: Shift[]) => number): Shift[] {
    let best = { route: this.route as Runs, price: Infinity };
    const improves = (route: Runs | undefined): boolean => {
      if (!route) return false;
      let price = 0;
      for (const [id, runs] of route) price += runs * this.costOf(id) + (isStep(this.jobs[id]) ? PRICE_OF_A_STEP : 0);
      if (price < best.price) price += PRICE_OF_A_STEP * choresOf(this.shiftsOf(route));
      if (!(price < best.price * (1 - NOISE))) return false;
      best = { route, price };
      return true;
    };
    improves(this.route);

    // Each step's price is spread over the runs that it last had, so that a step which does little looks dear.
    const surcharges = new Map<number, number>();
    const tried = new Set<string>();
    for (let route = this.route; route && tried.size < MOST_ROUNDS; improves(route)) {
      const steps = [...route.keys()].sort().join();
      if (tried.has(steps)) break;
      tried.add(steps);
      for (const [id, runs] of route) if (isStep(this.jobs[id])) surcharges.set(id, PRICE_OF_A_STEP / runs);
      this.simplex = this.solverWith(surcharges);
      route = this.solve();
    }

    // Then each step is left out in turn, with only the jobs that some round has used to replace it.
    for (const [id, job] of this.jobs.entries()) if (isStep(job) && !surcharges.has(id)) this.closed.add(id);
    for (const id of best.route.keys()) {
      this.closed.delete(id);
      surcharges.delete(id);
    }
    this.simplex = this.solverWith(surcharges);
    improves(this.solve());
    for (const id of [...best.route.keys()]) {
      if (best.route.has(id) && isStep(this.jobs[id])) this.closing([id], () => improves(this.solve()));
    }
    return this.shiftsOf(best.route);
  }

  /** The jobs of each resort, the worst first, and place by place. */
  private resorts(): number[][] {
    return RESORTS.flatMap((resort) => {
      const groups = new Map<string, number[]>();
      for (const [id, job] of this.jobs.entries()) if (job.resort === resort) appendTo(groups, job.place, id);
      return [...groups.values()];
    });
  }

  private tryWithout(jobs: number[]): boolean {
    return this.closing(jobs, () => {
      const route = this.route && !jobs.some((id) => this.route?.has(id)) ? this.route : this.solve();
      this.route = route ?? this.route;
      return route !== undefined;
    });
  }

  /** Closes the jobs for good if the trial without them succeeds. */
  private closing(jobs: number[], trial: () => boolean): boolean {
    for (const id of jobs) this.closed.add(id);
    this.simplex.reconsider(jobs);
    if (trial()) return true;
    for (const id of jobs) this.closed.delete(id);
    this.simplex.reconsider(jobs);
    return false;
  }

  private solve(): Runs | undefined {
    const answer = this.simplex.solve(this.demand);
    if (typeof answer === "string") return undefined;
    const least = NOISE * Math.min(...this.demand.values);
    const runs = answer.indexes.map((id, at): [number, number] => [id, answer.values[at]]);
    const isFelt = ([id, times]: [number, number]): boolean =>
      this.lines[id].values.some((amount) => Math.abs(amount * times) > least);
    return new Map(runs.filter(isFelt).sort(([a], [b]) => a - b));
  }

  private solverWith(surcharges: ReadonlyMap<number, number>): Simplex {
    const fixed = new Map(surcharges);
    return new Simplex({
      flowsOf: (id) => this.lines[id],
      costOf: (id) => this.costOf(id) + (fixed.get(id) ?? 0),
      makersOf: (account) => this.makers.get(account) ?? [],
      isAllowed: (id) => !this.closed.has(id),
      worthOf: this.worthOf,
    });
  }

  private costOf(id: number): number {
    const { cost = 0, seconds = 0 } = this.jobs[id];
    return cost + PRICE_OF_A_SECOND * seconds + PRICE_OF_A_RUN;
  }

  private shiftsOf(route: Runs): Shift[] {
    return [...route].map(([id, runs]) => ({ job: this.jobs[id], runs }));
  }
}

/**
 * Feeding a kind of machine with a fuel is a step too, and so is each good that is shipped. What a machine takes in at
 * no stated speed is not, since one collector catches every kind of asteroid.
 */
function isStep({ kind, crew, seconds }: Job): boolean {
  if (kind === "mined" && crew?.machine && seconds === undefined) return false;
  return kind !== "substitution" && kind !== "launch" && kind !== "supplied";
}

function lineOf(job: Job): Line {
  const flows = netOf([{ job, runs: 1 }]);
  return { indexes: flows.map(({ commodity }) => commodity), values: flows.map(({ amount }) => amount) };
}
