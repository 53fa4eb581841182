import type { Good, Ingredient } from "../../../model/game.js";
import type { Bill } from "../../value/bill.js";
import type { Brief } from "../brief/brief.js";
import { isFixed } from "../brief/pins.js";
import type { Draft } from "../draft.js";
import type { AtUnlockAndEnd } from "../pricing.js";
import { type Random, sample } from "../random.js";
import type { Target } from "./target.js";

const MOST_SCREENED = 200;
const PER_RESOURCE = 3;
/** A resource is a main one if doing without it would cost this many points, squared. */
const MAIN_RESOURCE = 2;
/** An ingredient is tried at this share of the recipe's cost, or at one unit if that is more. */
const TRIAL_SHARE = 0.2;
const SMALL_SHARE = 0.03;
/** The misfit of a good that can carry only a small share. */
const MINOR = 0.85;

export interface Candidate {
  commodity: number;
  good: Good;
}

export interface Priced extends Candidate, AtUnlockAndEnd {}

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
  billOf: (commodity: number) => Bill | undefined,
  target: Target,
  size: number,
  random: Random,
): Candidate[] {
  const screened: Screened[] = [];
  for (const candidate of sample(random, candidates, MOST_SCREENED)) {
    const bill = billOf(candidate.commodity);
    if (!bill) continue;
    const misfit = misfitOf(candidate.good, bill, target);
    if (misfit <= 1) screened.push({ candidate, bill, rank: misfit + random() });
  }
  screened.sort((a, b) => a.rank - b.rank);
  const pool = new Set<Candidate>();
  for (const [resource, spent] of target.aim.unlocked.spent) {
    const share = (target.scale * spent) / target.whole;
    if (target.weightOf(resource) * target.scale * spent < MAIN_RESOURCE) continue;
    const rich = screened.filter(
      ({ bill }) => (bill.spent.get(resource) ?? 0) >= Math.min(0.5, 2 * share) * bill.total,
    );
    for (const { candidate } of rich.slice(0, PER_RESOURCE)) pool.add(candidate);
  }
  for (const { candidate } of screened) if (pool.size < size) pool.add(candidate);
  return [...pool];
}

/** The drawn candidates with their prices, behind the ingredients that must stay and before those that may. */
export function pricePool(
  { analysis, quotes }: Draft,
  brief: Brief,
  drawn: Candidate[],
  loose: boolean,
): Priced[] | undefined {
  const { recipe, pins, state, product, aim } = brief;
  const { game, valuation } = analysis;
  const old = (ingredient: Ingredient): Candidate => ({
    commodity: valuation.logic.book.commodities.wanted(ingredient),
    good: game.goods.get(ingredient.good) as Good,
  });
  const price = (candidates: Candidate[]): Priced[] => {
    const priced: Priced[] = [];
    for (const { commodity, good } of candidates) {
      const final = quotes.quote(commodity, valuation.timeline.end);
      const unlocked = quotes.quote(commodity, state, loose);
      if (unlocked && final) priced.push({ commodity, good, unlocked, final });
    }
    return priced;
  };
  const pinned = pins.filter((pin) => !isFixed(pin)).map(({ ingredient }) => old(ingredient));
  const locked = price(pinned);
  const unpinned = recipe.ingredients
    .filter((ingredient) => !pins.some((pin) => pin.ingredient === ingredient))
    .map(old);
  // A second way to plates that takes things made of plates would be no way at all.
  const mayCircle = valuation.timeline.had.first(product) < state && !usesUp(aim.unlocked, product);
  const fresh = price(drawn).filter(({ unlocked }) => !(mayCircle && usesUp(unlocked, product)));
  if (fresh.length === 0 || locked.length < pinned.length) return undefined;
  return [...locked, ...fresh, ...price(unpinned.sort((a, b) => a.commodity - b.commodity))];
}

function usesUp({ route }: Bill, commodity: number): boolean {
  return route.some(({ activity }) => activity.flows.some((flow) => flow.commodity === commodity && flow.amount < 0));
}

/** Above 1 where even a modest amount would break a tolerance. */
function misfitOf(good: Good, bill: Bill, target: Target): number {
  const least = good.fluid ? 5 : 1;
  if (least * bill.total > 1.2 * target.whole || least * bill.seconds > target.complexityRoom * target.seconds)
    return Infinity;
  if (bill.recipes > target.complexityRoom * target.steps) return Infinity;
  const amountAt = (share: number): number =>
    Math.min(good.fluid ? 500 : 200, Math.max(least, (share * target.whole) / bill.total));
  const [large, small] = [amountAt(TRIAL_SHARE), amountAt(SMALL_SHARE)];
  let [excess, smallExcess] = [0, 0];
  for (const [resource, spent] of bill.spent) {
    const room = target.scale * (target.aim.unlocked.spent.get(resource) ?? 0);
    excess += Math.max(0, large * spent - room);
    smallExcess += Math.max(0, small * spent - room);
  }
  const asMain = large * bill.total < SMALL_SHARE * target.whole ? MINOR : excess / (0.6 * target.mixRoom);
  // What only fits in a small amount may be just the thing for a minor resource.
  return Math.min(asMain, MINOR + smallExcess / (0.2 * target.mixRoom));
}
