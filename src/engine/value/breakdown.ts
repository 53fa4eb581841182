import type { Flow } from "../logic/processes.js";
import type { Activity } from "./activities.js";
import type { Makers } from "./makers.js";
import type { RouteStep } from "./route.js";
import { type ResourceIndex, type Value, ValueSum } from "./value.js";

/** A demand, passed down as far as there is nothing to choose. */
export interface Breakdown {
  /** Of the runs that it forces. */
  value: Value;
  /** What is left for the linear program. */
  rest: Flow[];
}

/**
 * A plain good has one maker, which makes nothing else, so its value follows from its ingredients' in one pass.
 * Each is broken down once, and again only after something upstream of it has changed.
 */
export class Breakdowns {
  private readonly makers: Makers;
  private readonly index: ResourceIndex | undefined;
  private readonly known = new Map<number, Breakdown>();
  /** For each commodity, the known goods that take it. */
  private readonly users = new Map<number, Set<number>>();

  constructor(makers: Makers, index: ResourceIndex | undefined) {
    this.makers = makers;
    this.index = index;
  }

  /** Adds the forced runs to the sum, and gives what is left of the demand. */
  passDown(demand: readonly Flow[], sum: ValueSum): Flow[] {
    for (const { commodity, amount } of demand) if (amount > 0) this.learn(commodity);
    return this.gather(demand, sum);
  }

  /** The forced runs themselves. Unlike their value, they are not kept, since a chain may be thousands long. */
  steps(demand: readonly Flow[]): RouteStep[] {
    const wanted = new Map<number, number>();
    const want = (commodity: number, amount: number): unknown =>
      wanted.set(commodity, (wanted.get(commodity) ?? 0) + amount);
    const order: number[] = [];
    const listed = new Set<number>();
    for (const { commodity, amount } of demand) {
      if (amount < 0) continue;
      want(commodity, amount);
      this.walk(commodity, listed, (good) => order.push(good) && listed.add(good));
    }
    return order.reverse().map((commodity) => {
      const id = this.makers.plainMaker(commodity);
      const activity = this.makers.activities[id] as Activity;
      const runs = (wanted.get(commodity) ?? 0) / yieldOf(activity);
      for (const flow of activity.flows) if (flow.amount < 0) want(flow.commodity, -runs * flow.amount);
      return { activity, id, runs };
    });
  }

  /** Call it when a maker of the commodity comes or goes. */
  forget(commodity: number): void {
    if (!this.known.has(commodity) && !this.users.has(commodity)) return;
    const stale = [commodity];
    for (const good of stale) {
      this.known.delete(good);
      for (const user of this.users.get(good) ?? []) stale.push(user);
      this.users.delete(good);
    }
  }

  private learn(first: number): void {
    this.walk(first, this.known, (commodity) => {
      const activity = this.makers.activities[this.makers.plainMaker(commodity)] as Activity;
      const runs = 1 / yieldOf(activity);
      const demand: Flow[] = [];
      for (const flow of activity.flows) {
        if (flow.amount > 0) continue;
        demand.push({ commodity: flow.commodity, amount: -runs * flow.amount });
        this.users.set(flow.commodity, (this.users.get(flow.commodity) ?? new Set<number>()).add(commodity));
      }
      const sum = new ValueSum(this.index).run(activity, runs);
      const rest = this.gather(demand, sum);
      this.known.set(commodity, { value: sum.value(), rest });
    });
  }

  private gather(demand: readonly Flow[], sum: ValueSum): Flow[] {
    const left = new Map<number, number>();
    for (const { commodity, amount } of demand) {
      const part = amount > 0 ? this.known.get(commodity) : undefined;
      if (!part) left.set(commodity, (left.get(commodity) ?? 0) + amount);
      else {
        sum.add(part.value, amount);
        for (const flow of part.rest) left.set(flow.commodity, (left.get(flow.commodity) ?? 0) + amount * flow.amount);
      }
    }
    const rest: Flow[] = [];
    for (const [commodity, amount] of left) rest.push({ commodity, amount });
    return rest;
  }

  /**
   * Visits the plain goods behind one, ingredients first, with a stack of its own. `visit` must add to `done`.
   * A good that is met again on the way to itself is left to the linear program.
   */
  private walk(first: number, done: { has(commodity: number): boolean }, visit: (commodity: number) => unknown): void {
    if (done.has(first) || this.makers.plainMaker(first) < 0) return;
    const entered = new Set<number>();
    const stack = [first];
    for (let next = stack.pop(); next !== undefined; next = stack.pop()) {
      if (next < 0) visit(~next);
      else if (!done.has(next) && !entered.has(next) && this.makers.plainMaker(next) >= 0) {
        entered.add(next);
        stack.push(~next);
        for (const { commodity, amount } of (this.makers.activities[this.makers.plainMaker(next)] as Activity).flows) {
          if (amount < 0) stack.push(commodity);
        }
      }
    }
  }
}

function yieldOf({ flows }: Activity): number {
  return (flows.find(({ amount }) => amount > 0) as Flow).amount;
}
