import { appendTo } from "../../model/queries.js";
import type { Flow } from "../logic/processes.js";

/**
 * Those that might be in a loop that feeds itself, found in linear time so that the solver sees few.
 * One that uses up a commodity which none of the others makes cannot be, and nor then can whatever depends on it.
 */
export function loopCandidates<T extends { flows: Flow[] }>(all: T[]): T[] {
  const makers = new Map<number, number>();
  const users = new Map<number, T[]>();
  for (const one of all) {
    for (const { commodity, amount } of one.flows) {
      if (amount < 0) appendTo(users, commodity, one);
      else makers.set(commodity, (makers.get(commodity) ?? 0) + 1);
    }
  }
  const left = new Set(all);
  const unmade = [...users.keys()].filter((commodity) => !makers.has(commodity));
  for (const lacking of unmade) {
    for (const user of users.get(lacking) ?? []) {
      if (!left.delete(user)) continue;
      for (const { commodity, amount } of user.flows) {
        if (amount < 0) continue;
        makers.set(commodity, (makers.get(commodity) ?? 0) - 1);
        if (makers.get(commodity) === 0) unmade.push(commodity);
      }
    }
  }
  return [...left];
}
