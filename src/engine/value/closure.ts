import type { Flow } from "../logic/processes.js";

/** Finds what some activities can come to make. It is indexed once, for the many questions of a game of many places. */
export class Closure {
  private readonly activities: readonly { flows: Flow[] }[];
  /** By activity, how many commodities it takes. */
  private readonly inputCounts: Int32Array;
  /** The activities that take a commodity run from its start to the next one's. */
  private readonly starts: Int32Array;
  private readonly users: Int32Array;

  constructor(commodityCount: number, activities: readonly { flows: Flow[] }[]) {
    const starts = new Int32Array(commodityCount + 1);
    const inputCounts = new Int32Array(activities.length);
    activities.forEach(({ flows }, id) => {
      for (const { commodity, amount } of flows) {
        if (amount >= 0) continue;
        starts[commodity]++;
        inputCounts[id]++;
      }
    });
    for (let commodity = 0; commodity < commodityCount; commodity++) starts[commodity + 1] += starts[commodity];
    const users = new Int32Array(starts[commodityCount]);
    activities.forEach(({ flows }, id) => {
      for (const { commodity, amount } of flows) if (amount < 0) users[--starts[commodity]] = id;
    });
    this.activities = activities;
    this.inputCounts = inputCounts;
    this.starts = starts;
    this.users = users;
  }

  /**
   * By commodity, 1 for each that can be made from nothing or from the given ones, by the activities that `runs` allows.
   * It asks about an activity once all that it takes is had.
   */
  of(runs: (id: number) => boolean = () => true, given: Iterable<number> = []): Uint8Array {
    const { activities, starts, users } = this;
    const had = new Uint8Array(starts.length - 1);
    const lacking = this.inputCounts.slice();
    const due: number[] = [];
    const gain = (commodity: number): void => {
      if (!had[commodity]) due.push(commodity);
      had[commodity] = 1;
    };
    const run = (id: number): void => {
      if (runs(id)) for (const { commodity, amount } of activities[id].flows) if (amount > 0) gain(commodity);
    };
    for (const commodity of given) gain(commodity);
    for (let id = 0; id < lacking.length; id++) if (lacking[id] === 0) run(id);
    for (const commodity of due) {
      for (let at = starts[commodity]; at < starts[commodity + 1]; at++) if (--lacking[users[at]] === 0) run(users[at]);
    }
    return had;
  }
}
