import type { Flow } from "../logic/processes.js";

/** Finds what some activities can come to make. It is indexed once, for the many questions of a game of many places. */
export class Closure {
  private readonly activities: readonly { flows: Flow[] }[];
  /** By activity, how many commodities it takes. */
  private readonly inputCounts: Int32Array;
  /** By commodity, the activities that take it. */
  private readonly users: number[][];

  constructor(commodityCount: number, activities: readonly { flows: Flow[] }[]) {
    this.activities = activities;
    this.inputCounts = new Int32Array(activities.length);
    this.users = Array.from({ length: commodityCount }, () => []);
    activities.forEach(({ flows }, id) => {
      for (const { commodity, amount } of flows) {
        if (amount >= 0) continue;
        this.users[commodity].push(id);
        this.inputCounts[id]++;
      }
    });
  }

  /**
   * By commodity, 1 for each that can be made from nothing or from the given ones, by the activities that `runs` allows.
   * It asks about an activity once all that it takes is had.
   */
  of(runs: (id: number) => boolean = () => true, given: Iterable<number> = []): Uint8Array {
    const { activities, users } = this;
    const had = new Uint8Array(users.length);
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
    for (const commodity of due) for (const id of users[commodity]) if (--lacking[id] === 0) run(id);
    return had;
  }
}
