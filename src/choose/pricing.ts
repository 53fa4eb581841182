import type { Flow } from "../logic/processes.js";
import { type Bill, billFor, type Step } from "../value/bill.js";
import type { Economy } from "../value/economy.js";
import type { Brief, Facts } from "./brief/brief.js";
import type { Survey } from "./survey.js";

const LARGE_PROGRAM = 400;
const SLACK = 0.003;
/** Simplex exchanges for each good, times the program's columns. The base game is near 100. */
const MOST_WORK = 15_000;

export interface AtUnlockAndEnd {
  unlocked: Bill;
  final: Bill;
}

/** How exactly a game is priced while it is rolled. It rests on counted work, never on a clock. */
export interface Pricing {
  slack: number;
  /** Where bills are dear, the search leans on estimates and leaves more to the repair, which prices in full. */
  thrifty: boolean;
}

export function slackFor(economy: Economy): number {
  return economy.size > LARGE_PROGRAM ? SLACK : 0;
}

/** Given the economy that has just made the listings. */
export function needsThrift(economy: Economy, listings: Survey): boolean {
  return economy.work * economy.size > MOST_WORK * listings.size;
}

/** An estimate that lets no ingredient use another's by-products. It has no route. */
export function sumOfParts(demand: Flow[], billOf: (commodity: number) => Bill | undefined): Bill | undefined {
  const sum = billFor([]);
  for (const { commodity, amount } of demand) {
    if (amount < 0) continue;
    const part = billOf(commodity);
    if (!part) return undefined;
    sum.total += amount * part.total;
    sum.seconds += amount * part.seconds;
  }
  return sum;
}

/** What a recipe's original ingredients cost. */
export function priceOriginal(
  { valuation: { economy, timeline }, listings, pricing }: Facts,
  { process, product, state }: Pick<Brief, "process" | "product" | "state">,
  demand: Flow[],
): AtUnlockAndEnd | undefined {
  const listing = listings.get(product);
  const unlocked =
    (listing?.state === state && behind(listing.unlocked, process, product)) ||
    economy.bill(demand, state, pricing.slack);
  const final = pricing.thrifty
    ? sumOfParts(demand, (commodity) => listings.get(commodity)?.final)
    : (listing && behind(listing.final, process, product)) || economy.bill(demand, timeline.end, pricing.slack);
  return unlocked && final && { unlocked, final };
}

/** Where a product's own bill is one plain run of the process and its ingredients, that saves a solve. */
function behind({ route }: Bill, process: number, product: number): Bill | undefined {
  const touching = route.filter(({ activity }) => activity.flows.some(({ commodity }) => commodity === product));
  const [last] = touching;
  if (touching.length !== 1 || last.activity.kind !== "recipe" || last.activity.processes[0] !== process)
    return undefined;
  return billFor(route.filter((step) => step !== last).map((step): Step => ({ ...step, runs: step.runs / last.runs })));
}
