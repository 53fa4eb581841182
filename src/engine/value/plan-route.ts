import type { Flow } from "../logic/processes.js";
import type { Reach } from "../logic/reach.js";
import { activityOf, listSources, type Prices, supply, worthRunning } from "./activities.js";
import type { RouteStep } from "./route.js";
import { RouteFinder } from "./route-finder.js";

export interface RouteRequest {
  demand: Flow[];
  usable(process: number): boolean;
  /** Each recipe's productivity. */
  bonus(process: number): number;
  /** The price of one unit, for what may be brought in. */
  imports?: (commodity: number) => number | undefined;
  prices?: Prices;
}

/** The cheapest runs that meet a demand under a player's own conditions. It gathers only where nothing else will do. */
export function planRoute({ logic: { book } }: Reach, request: RouteRequest): RouteStep[] | undefined {
  const { demand, usable, bonus, imports, prices = {} } = request;
  const { goods } = book.commodities;
  const activities = worthRunning([
    ...book.processes.flatMap((process, index) =>
      process.recipe && usable(index) ? [activityOf(book, process, index, bonus(index))] : [],
    ),
    ...listSources(book, prices).filter(({ processes }) => processes.length === 0 || processes.some(usable)),
    ...goods.flatMap((resource, commodity) => {
      const price = imports?.(commodity);
      const flows = [{ commodity, amount: 1 }];
      return price === undefined ? [] : [supply("imported", resource, flows, [{ resource, amount: 1, price }])];
    }),
  ]);
  for (const mayGather of [false, true]) {
    const route = new RouteFinder(activities, (id) => mayGather || activities[id].kind !== "gathered").find(demand);
    if (typeof route !== "string") return route;
  }
  return undefined;
}
