import type { Flow } from "../logic/processes.js";
import { type Activity, costOf } from "./activities.js";
import { Makers } from "./makers.js";
import { roughCosts } from "./rough-costs.js";
import type { RouteStep } from "./route.js";
import type { Line } from "./simplex/program.js";
import { Simplex } from "./simplex/simplex.js";
import type { Refutation } from "./simplex/tableau.js";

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
  readonly makers: Makers;
  private readonly simplex: Simplex;

  /** The ids of the first activities are their indexes. `changed` hears of each commodity that gains or loses a way to be had. */
  constructor(
    activities: readonly Activity[],
    isUsable: (id: number) => boolean,
    changed: (commodity: number) => void = () => {},
  ) {
    let worths: Map<number, number> | undefined;
    this.makers = new Makers(activities, {
      activityChanged: (id, isLive) => (isLive ? this.simplex.add(id) : this.simplex.retire(id)),
      commodityChanged: changed,
    });
    this.simplex = new Simplex({
      flowsOf: (id) => lineOf(this.activityOf(id).flows),
      costOf: (id) => costOf(this.activityOf(id)) + PRICE_OF_A_RUN,
      makersOf: (commodity) => this.makers.liveOf(commodity),
      isAllowed: isUsable,
      worthOf: (commodity) => {
        worths ??= roughCosts(this.makers.activities);
        return worths.get(commodity) ?? 1;
      },
    });
  }

  /** Brings the makers up to date for a demand. */
  prepare(demand: readonly Flow[]): void {
    for (const { commodity, amount } of demand) if (amount < 0) this.makers.noteSupply(commodity);
    this.makers.settle();
  }

  /** Asks again whether each activity is usable, or only the given ones. */
  reconsider(ids?: Iterable<number>): void {
    this.makers.settle();
    this.simplex.reconsider(ids);
  }

  /** A negative amount is a supply that comes free. */
  find(demand: readonly Flow[]): RouteStep[] | NoRoute {
    this.prepare(demand);
    const answer = this.simplex.solve(lineOf(demand));
    if (typeof answer === "string") return answer;
    const route: RouteStep[] = [];
    for (let i = 0; i < answer.indexes.length; i++) {
      const id = answer.indexes[i];
      route.push({ activity: this.activityOf(id), id, runs: answer.values[i] });
    }
    return route;
  }

  /** Only straight after `impossible`. */
  refutation(): Refutation | undefined {
    return this.simplex.refutation();
  }

  activityOf(id: number): Activity {
    return this.makers.activities[id] as Activity;
  }
}
