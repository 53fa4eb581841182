import type { GoodId } from "../../model/game.js";
import type { Flow, Process } from "../logic/processes.js";
import { type Activity, type Draw, isSameRecipe } from "./activities.js";
import type { Availability } from "./availability.js";
import { Breakdowns } from "./breakdown.js";
import { forEachMerged } from "./loops/merge.js";
import type { RouteStep } from "./route.js";
import { lineOf, type NoRoute, RouteFinder } from "./route-finder.js";
import type { Refutation } from "./simplex/tableau.js";
import { type ResourceIndex, type Value, ValueSum } from "./value.js";

/** The game as one set of conditions leaves it. */
export interface Economy {
  activities: Activity[];
  /** How a recipe runs under these conditions. */
  activityOf(process: Process, index: number): Activity;
  /** Absent where totals are enough. */
  index?: ResourceIndex;
}

/** Runs for each unit of a demand. */
const NOISE = 1e-10;

/** Which gathered goods may be priced. */
type Gathering = "usual" | "no-starters" | "all";

/** Values under one set of conditions: a page of the pricer. */
export class PriceList {
  /** Demands on which the solver gave up. Each reads as having no value, and the verifier says so. */
  unsolved = 0;
  private readonly economy: Economy;
  private readonly availability: Availability;
  private readonly finder: RouteFinder;
  private readonly breakdowns: Breakdowns;
  private readonly idOfRecipe = new Map<number, number>();
  /** By process, new recipes that no question has needed yet. A trial that is undone unasked then costs nothing. */
  private readonly pending = new Map<number, Activity>();
  private readonly gathered: number[] = [];
  private gathering: Gathering = "usual";
  /** Why the last demand that uses up a starter does, until the makers or the research change. */
  private needsStarter: Refutation | undefined;
  private state: number;

  constructor(economy: Economy, availability: Availability, state: number) {
    this.economy = economy;
    this.availability = availability;
    this.state = state;
    this.finder = new RouteFinder(
      economy.activities,
      (id) => this.isUsable(id),
      (commodity) => {
        this.needsStarter = undefined;
        this.breakdowns.forget(commodity);
      },
    );
    this.breakdowns = new Breakdowns(this.finder.makers, economy.index);
    economy.activities.forEach(({ kind, processes }, id) => {
      if (kind === "recipe") this.idOfRecipe.set(processes[0], id);
      if (kind === "gathered") this.gathered.push(id);
    });
  }

  /** Moves to another state of research. Ask only for what can be had in it. */
  at(state: number): this {
    if (state === this.state) return this;
    this.state = state;
    this.needsStarter = undefined;
    this.finder.reconsider();
    return this;
  }

  ofGood(commodity: number): Value | undefined {
    return this.sumUp([{ commodity, amount: 1 }], this.newSum(), commodity);
  }

  /** A negative amount is a supply that comes free. */
  ofDemand(demand: readonly Flow[]): Value | undefined {
    return this.sumUp(demand, this.newSum());
  }

  /** One run of a recipe, which need not be in the game yet, with its other results free for its ingredients' use. */
  ofRecipe(process: Process, index: number, product: number): Value | undefined {
    const activity = this.economy.activityOf(process, index);
    const demand: Flow[] = [];
    for (const { commodity, amount } of activity.flows) {
      if (amount < 0 || commodity !== product) demand.push({ commodity, amount: -amount });
    }
    return this.sumUp(demand, this.newSum().run(activity, 1));
  }

  /** An estimate of the same with no solver: its own run, and each thing that it takes at the given value. */
  ofRecipeByParts(
    process: Process,
    index: number,
    unitOf: (commodity: number) => Value | undefined,
  ): Value | undefined {
    const activity = this.economy.activityOf(process, index);
    const sum = this.newSum().run(activity, 1);
    for (const { commodity, amount } of activity.flows) {
      if (amount > 0) continue;
      const part = unitOf(commodity);
      if (!part) return undefined;
      sum.add(part, -amount);
    }
    return sum.value();
  }

  /** How much of the commodity one run of the recipe yields. */
  yieldOf(process: Process, index: number, commodity: number): number {
    return this.economy.activityOf(process, index).flows.find((flow) => flow.commodity === commodity)?.amount ?? 0;
  }

  /** Every run behind the value of a demand. */
  routeOf(demand: readonly Flow[]): RouteStep[] | undefined {
    const chosen = this.choose(this.passDown(demand, this.newSum()));
    if (!chosen) return undefined;
    const steps = new Map(chosen.route.map((step) => [step.id, step]));
    for (const step of this.breakdowns.steps(demand)) {
      steps.set(step.id, { ...step, runs: step.runs + (steps.get(step.id)?.runs ?? 0) });
    }
    return [...steps.values()].sort((a, b) => a.id - b.id);
  }

  canMake(commodity: number): boolean {
    this.catchUp();
    return this.finder.makers.allOf(commodity).length > 0;
  }

  runs(process: number): boolean {
    return this.idOfRecipe.has(process);
  }

  newSum(): ValueSum {
    return new ValueSum(this.economy.index);
  }

  replace(index: number, process: Process): void {
    if (this.runs(index)) this.pending.set(index, this.economy.activityOf(process, index));
  }

  /** Multiplies what some resources cost wherever machines draw them. Gives a way to put that back. */
  reprice(resources: ReadonlySet<GoodId>, factor: number): () => void {
    const isDearer = ({ resource }: Draw): boolean => resources.has(resource);
    const swapped = [...this.finder.makers.activities].flatMap((activity, id) => {
      if (activity?.kind === "gathered" || !activity?.draws.some(isDearer)) return [];
      const draws = activity.draws.map((draw) => (isDearer(draw) ? { ...draw, price: factor * draw.price } : draw));
      return [{ activity, id: this.swap(id, { ...activity, draws }) }];
    });
    return () => {
      for (const { id, activity } of swapped) this.swap(id, activity);
    };
  }

  private catchUp(): void {
    const { pending, idOfRecipe } = this;
    if (pending.size === 0) return;
    pending.forEach((activity, index) => {
      const id = idOfRecipe.get(index) as number;
      if (!isSameRecipe(activity, this.finder.activityOf(id))) idOfRecipe.set(index, this.swap(id, activity));
    });
    pending.clear();
  }

  private swap(id: number, activity: Activity): number {
    this.finder.makers.remove(id);
    return this.finder.makers.add(activity);
  }

  private passDown(demand: readonly Flow[], sum: ValueSum): Flow[] {
    this.catchUp();
    this.finder.prepare(demand);
    return this.breakdowns.passDown(demand, sum);
  }

  /** The program chooses a route for what is not plain. Its loops are merged, and one pass over it gives the value. */
  private sumUp(demand: readonly Flow[], sum: ValueSum, good?: number): Value | undefined {
    const chosen = this.choose(this.passDown(demand, sum));
    if (!chosen) return undefined;
    // Merging moves no total, so a page that keeps totals alone does without.
    if (this.economy.index) forEachMerged(chosen.route, (activity, runs) => sum.run(activity, runs));
    else for (const { activity, runs } of chosen.route) sum.run(activity, runs);
    return sum.value(good === undefined ? -1 : this.makerOf(good, chosen.route), chosen.foraged);
  }

  private choose(demand: readonly Flow[]): { route: RouteStep[]; foraged: boolean } | undefined {
    if (demand.every(({ amount }) => amount <= 0)) return { route: [], foraged: false };
    let route = this.finder.find(demand);
    const foraged = route === "impossible" && this.gathered.length > 0;
    // A fruit whose seeds only just replace its tree can be farmed, yet none is ever left over to be priced.
    if (foraged) route = this.findWith("all", demand);
    if (route === "gave-up") this.unsolved++;
    if (typeof route === "string") return undefined;
    route = withoutNoise(route, demand);
    const { starters } = this.availability;
    const isStarter = ({ activity }: RouteStep): boolean => activity.kind === "gathered" && starters.has(activity);
    if (starters.size === 0 || !route.some(isStarter)) return { route, foraged };
    // A catalyst is gathered only for a demand that uses it up. Any other keeps it going round.
    const closed = this.needsStarter?.(lineOf(demand)) ? "impossible" : this.findWith("no-starters", demand);
    return { route: typeof closed === "string" ? route : withoutNoise(closed, demand), foraged };
  }

  private findWith(gathering: Gathering, demand: readonly Flow[]): RouteStep[] | NoRoute {
    this.gathering = gathering;
    this.finder.reconsider(this.gathered);
    const route = this.finder.find(demand);
    if (route === "impossible" && gathering === "no-starters") this.needsStarter = this.finder.refutation();
    this.gathering = "usual";
    this.finder.reconsider(this.gathered);
    return route;
  }

  private isUsable(id: number): boolean {
    const { availability, gathering, state } = this;
    const activity = this.finder.activityOf(id);
    if (gathering === "all") return availability.isWithinReach(activity, state);
    return (
      availability.canRun(activity, state) && !(gathering === "no-starters" && availability.starters.has(activity))
    );
  }

  private makerOf(commodity: number, route: readonly RouteStep[]): number {
    const plain = this.finder.makers.plainMaker(commodity);
    let maker = plain < 0 ? undefined : this.finder.activityOf(plain);
    for (const { activity } of maker ? [] : route) {
      const { sides } = activity;
      if (!sides.some((side) => side === commodity || side === ~commodity)) continue;
      if (maker || sides.some((side) => side >= 0 && side !== commodity)) return -1;
      maker = activity;
    }
    return maker?.kind === "recipe" ? maker.processes[0] : -1;
  }
}

/** Rounding leaves the odd step that runs next to never, and each would count towards a complexity. */
function withoutNoise(route: RouteStep[], demand: readonly Flow[]): RouteStep[] {
  let least = Infinity;
  for (const { amount } of demand) if (amount > 0) least = Math.min(least, NOISE * amount);
  return route.filter(({ runs }) => runs > least);
}
