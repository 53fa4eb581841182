import type { Flow } from "../logic/processes.js";
import type { Activity } from "../value/activities.js";
import { type Bill, billFor, type Step } from "../value/bill.js";
import type { Economy } from "../value/economy.js";
import type { Brief, Facts } from "./brief/brief.js";

const LARGE_PROGRAM = 400;
const HUGE_PROGRAM = 2000;
const SLACK = 0.003;
const DEEPEST_SUM = 100;
/** Simplex exchanges for each good or recipe, times the program's columns. The base game's goods are near 25. */
const MOST_WORK = { atUnlock: 10_000, atEnd: 35_000, rolling: 800_000 };

export interface AtUnlockAndEnd {
  unlocked: Bill;
  final: Bill;
}

/** How exactly a game is priced while it is rolled. It rests on counted work, never on a clock. */
export interface Pricing {
  /** For bills at the end, which have the longest routes. */
  slack: number;
  /** Where bills are dear, the search leans on estimates and leaves more to the repair, which prices in full. */
  thrifty: boolean;
}

export const THRIFT: Pricing = { thrifty: true, slack: 0.01 };

/** Given an economy that has priced so many goods at their unlock. */
export function pricingFor(economy: Economy, goods: number): Pricing {
  const thrifty = economy.size > HUGE_PROGRAM || economy.work * economy.size > MOST_WORK.atUnlock * goods;
  return thrifty ? THRIFT : { thrifty, slack: economy.size > LARGE_PROGRAM ? SLACK : 0 };
}

/** Given an economy that has priced so many goods at the end as well. */
export function provedDear(economy: Economy, goods: number): boolean {
  return economy.work * economy.size > MOST_WORK.atEnd * goods;
}

/** Whether a roll has fallen so far behind that its searches must be brief, whatever its bills first seemed. */
export function isOverspent(economy: Economy, recipes: number): boolean {
  return economy.work * economy.size > MOST_WORK.rolling * recipes;
}

/** Early bills are cheap enough to be exact, unless the game is a dear one. */
export function earlySlack({ thrifty }: Pricing): number {
  return thrifty ? SLACK : 0;
}

/** Gives bills at the end, each solved once. Thrift prices a good with one plain recipe as the sum of its parts. */
export function finalPricer(
  economy: Economy,
  end: number,
  { slack, thrifty }: Pricing,
): (commodity: number) => Bill | undefined {
  const makers = thrifty ? economy.plainMakers() : [];
  const known = new Map<number, Bill | undefined>();
  function price(commodity: number, depth: number): Bill | undefined {
    if (known.has(commodity)) return known.get(commodity);
    const maker = depth < DEEPEST_SUM ? makers[commodity] : undefined;
    const bill = maker?.kind === "recipe" ? summed(maker, commodity, depth) : economy.billOf(commodity, end, slack);
    known.set(commodity, bill);
    return bill;
  }
  function summed(activity: Activity, commodity: number, depth: number): Bill | undefined {
    const runs = 1 / (activity.flows.find((flow) => flow.commodity === commodity)?.amount ?? 1);
    const demand = activity.flows.map((flow) => ({ ...flow, amount: -runs * flow.amount }));
    const parts = sumOfParts(demand, (part) => price(part, depth + 1));
    const own = billFor([{ activity, id: -1, runs }]);
    return parts && { ...own, total: own.total + parts.total, seconds: own.seconds + parts.seconds };
  }
  return (commodity) => price(commodity, 0);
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
    economy.bill(demand, state, earlySlack(pricing));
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
