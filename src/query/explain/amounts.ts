import type { GoodId } from "../../model/game.js";
import type { Amounts } from "./types.js";

/** Hides the solver's rounding. */
const DIGITS = 10;

export function tidy(value: number): number {
  return Number(value.toPrecision(DIGITS));
}

/** Adds up the amounts of each name, in the order that names first come. */
export function amountsOf(entries: Iterable<readonly [GoodId, number]>): Amounts {
  const sums = new Map<GoodId, number>();
  for (const [name, amount] of entries) sums.set(name, (sums.get(name) ?? 0) + amount);
  return Object.fromEntries([...sums].map(([name, amount]) => [name, tidy(amount)]));
}
