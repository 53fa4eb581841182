import { appendTo } from "../../model/queries.js";
import type { Flow } from "../logic/processes.js";

/** All the commodities that the activities can come to make, from nothing or from the given ones. */
export function closureOf(activities: readonly { flows: Flow[] }[], given: Iterable<number> = []): Set<number> {
  const had = new Set(given);
  const users = new Map<number, number[]>();
  const make = (id: number): void => {
    for (const { commodity, amount } of activities[id].flows) if (amount > 0) had.add(commodity);
  };
  const lacking = activities.map(({ flows }, id) => {
    let count = 0;
    for (const { commodity, amount } of flows) if (amount < 0 && ++count) appendTo(users, commodity, id);
    if (count === 0) make(id);
    return count;
  });
  for (const commodity of had) for (const id of users.get(commodity) ?? []) if (--lacking[id] === 0) make(id);
  return had;
}
