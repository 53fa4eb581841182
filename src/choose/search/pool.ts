import type { Good } from "../../model/game.js";
import type { Bill } from "../../value/bill.js";
import { type Random, shuffle } from "../random.js";
import type { Target } from "./target.js";

const MOST_SCREENED = 300;
const PER_RESOURCE = 4;
const MAIN_RESOURCE = 0.04;
/** An ingredient is tried at this share of the recipe's cost, or at one unit if that is more. */
const TRIAL_SHARE = 0.2;

export interface Candidate {
  commodity: number;
  good: Good;
}

interface Screened {
  candidate: Candidate;
  bill: Bill;
  /** Lower is drawn first. */
  rank: number;
}

/**
 * Draws the few candidates that are worth pricing exactly: those that fit inside the target, favouring a like mix,
 * and with some for each of the target's main resources so that every part of it can be matched.
 */
export function drawPool(
  candidates: Candidate[],
  guess: (commodity: number) => Bill,
  target: Target,
  size: number,
  random: Random,
): Candidate[] {
  const screened: Screened[] = [];
  for (const candidate of shuffle(random, [...candidates]).slice(0, MOST_SCREENED)) {
    const bill = guess(candidate.commodity);
    const misfit = misfitOf(candidate.good, bill, target);
    if (misfit <= 1) screened.push({ candidate, bill, rank: misfit + random() });
  }
  screened.sort((a, b) => a.rank - b.rank);
  const pool = new Set<Candidate>();
  for (const [resource, spent] of target.aim.unlocked.spent) {
    const share = (target.scale * spent) / target.whole;
    if (share < MAIN_RESOURCE) continue;
    const rich = screened.filter(({ bill }) => (bill.spent.get(resource) ?? 0) >= share * bill.total);
    for (const { candidate } of rich.slice(0, PER_RESOURCE)) pool.add(candidate);
  }
  for (const { candidate } of screened) if (pool.size < size) pool.add(candidate);
  return [...pool];
}

/** Above 1 where even a modest amount would break a tolerance. */
function misfitOf(good: Good, bill: Bill, target: Target): number {
  const least = good.fluid ? 5 : 1;
  if (least * bill.total > 1.2 * target.whole || least * bill.seconds > target.complexityRoom * target.seconds)
    return Infinity;
  if (bill.recipes > target.complexityRoom * target.steps) return Infinity;
  const amount = Math.min(good.fluid ? 500 : 200, Math.max(least, (TRIAL_SHARE * target.whole) / bill.total));
  let excess = 0;
  bill.spent.forEach((spent, resource) => {
    excess += Math.max(0, amount * spent - target.scale * (target.aim.unlocked.spent.get(resource) ?? 0));
  });
  const tooCheap = amount * bill.total < 0.25 * TRIAL_SHARE * target.whole ? 0.7 : 0;
  return Math.max(tooCheap, excess / (0.6 * target.mixRoom));
}
