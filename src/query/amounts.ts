import type { Flow } from "../engine/logic/processes.js";
import type { GoodId } from "../model/game.js";
import { appendTo } from "../model/queries.js";
import type { Amounts } from "./explain/types.js";

/** Hides the solver's rounding. */
const DIGITS = 10;
/** A smaller share of what is made is the solver's rounding, not a surplus. */
const NO_SURPLUS = 1e-6;

export function tidy(value: number): number {
  return Number(value.toPrecision(DIGITS));
}

/** Adds up the amounts of each name, in the order that names first come. */
export function amountsOf(entries: Iterable<readonly [GoodId, number]>): Amounts {
  const sums = new Map<GoodId, number>();
  for (const [name, amount] of entries) sums.set(name, (sums.get(name) ?? 0) + amount);
  return Object.fromEntries([...sums].map(([name, amount]) => [name, tidy(amount)]));
}

/** What is left of each commodity among some flows, of which those that are taken are negative. */
export function surplusOf(flows: readonly Flow[]): Flow[] {
  const moves = new Map<number, number[]>();
  for (const { commodity, amount } of flows) appendTo(moves, commodity, amount);
  return [...moves].flatMap(([commodity, amounts]) => {
    const amount = amounts.reduce((sum, one) => sum + one);
    const made = amounts.reduce((sum, one) => sum + Math.max(0, one), 0);
    return amount > NO_SURPLUS * made ? [{ commodity, amount }] : [];
  });
}

export function scaled(flows: readonly Flow[], times: number): Flow[] {
  return times === 0 ? [] : flows.map(({ commodity, amount }) => ({ commodity, amount: times * amount }));
}
