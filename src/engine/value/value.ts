import type { GoodId } from "../../model/game.js";
import { type Activity, PRICE_OF_A_SECOND } from "./activities.js";
import { type Chain, goodCount, NO_CHAIN, recipeCount, unite } from "./chain.js";

/** What something takes, by its cheapest route. */
export interface Value {
  /** Its raw resources, at their prices. */
  cost: number;
  /** That cost by resource: the resource vector. Empty in a price list that keeps totals alone. */
  spent: number[];
  /** The units that its route takes of each of the index's tracked goods. */
  taken: number[];
  /** Machine time. */
  seconds: number;
  /** Resources and machine time together, which is what makes one route cheaper than another. */
  total: number;
  /** Items that go into machines along the route. */
  items: number;
  chain: Chain;
  /** Of one good: the process that alone yields it on the route, and yields nothing else. Otherwise -1. */
  maker: number;
  /** It can be had only by gathering what a factory ought to grow, so no factory can count on it. */
  foraged: boolean;
}

/** The entries of a resource vector. Resources that can replace each other share one. */
export interface ResourceIndex {
  groups: GoodId[][];
  entryOf: ReadonlyMap<GoodId, number>;
  /** The commodities whose use a value counts too. */
  tracked: readonly number[];
}

const PER_GOOD = 0.5;

/**
 * How much factory a route takes: its distinct recipes, the distinct goods that they take or yield, and machine time.
 * Time counts by its square root, since more of the same machines is easier than another step. An ore scores 0.
 */
export function complexityOf({ chain, seconds }: Value): number {
  return recipeCount(chain) + PER_GOOD * goodCount(chain) + Math.sqrt(Math.max(0, seconds));
}

/** Adds up values and runs of activities. Without an index, it keeps no vector and no chain. */
export class ValueSum {
  private readonly index: ResourceIndex | undefined;
  private readonly spent: number[] = [];
  private readonly taken: number[] = [];
  private readonly chains: Chain[] = [];
  private readonly activities: Activity[] = [];
  private cost = 0;
  private seconds = 0;
  private items = 0;
  private foraged = false;

  constructor(index: ResourceIndex | undefined) {
    this.index = index;
    for (let entry = index?.groups.length ?? 0; entry > 0; entry--) this.spent.push(0);
    for (let entry = index?.tracked.length ?? 0; entry > 0; entry--) this.taken.push(0);
  }

  add(value: Value, times: number): this {
    this.cost += times * value.cost;
    this.seconds += times * value.seconds;
    this.items += times * value.items;
    this.foraged ||= value.foraged;
    for (let entry = 0; entry < this.spent.length; entry++) this.spent[entry] += times * value.spent[entry];
    for (let entry = 0; entry < this.taken.length; entry++) this.taken[entry] += times * value.taken[entry];
    if (value.chain.length > 0) this.chains.push(value.chain);
    return this;
  }

  run(activity: Activity, runs: number): this {
    const { index } = this;
    this.seconds += runs * activity.seconds;
    this.items += runs * activity.items;
    for (const { resource, amount, price } of activity.draws) {
      this.cost += runs * amount * price;
      if (index && activity.kind !== "imported")
        this.spent[index.entryOf.get(resource) as number] += runs * amount * price;
    }
    if (!index || activity.kind !== "recipe") return this;
    this.activities.push(activity);
    for (let entry = 0; entry < this.taken.length; entry++) {
      const at = activity.sides.indexOf(~index.tracked[entry]);
      if (at >= 0) this.taken[entry] -= runs * activity.flows[at].amount;
    }
    return this;
  }

  value(maker = -1, foraged = this.foraged): Value {
    const { cost, spent, taken, seconds, items, chains, activities } = this;
    const isNew = activities.length > 0 || chains.length > 1;
    const chain = isNew ? unite(chains, activities) : (chains[0] ?? NO_CHAIN);
    const total = cost + PRICE_OF_A_SECOND * seconds;
    return { cost, spent, taken, seconds, total, items, chain, maker, foraged };
  }
}

export function scaled(value: Value, times: number): Value {
  if (times === 1) return value;
  return {
    cost: times * value.cost,
    spent: value.spent.map((part) => times * part),
    taken: value.taken.map((part) => times * part),
    seconds: times * value.seconds,
    total: times * value.total,
    items: times * value.items,
    chain: value.chain,
    maker: value.maker,
    foraged: value.foraged,
  };
}
