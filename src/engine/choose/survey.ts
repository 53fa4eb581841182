import type { GoodId } from "../../model/game.js";
import type { Progress } from "../../model/roll.js";
import type { Flow } from "../logic/processes.js";
import { rocketRecipes, silosOf } from "../logic/rules/travel.js";
import type { Economy } from "../value/economy.js";
import type { Valuation } from "../value/valuation.js";
import { type AtUnlockAndEnd, finalPricer, type Pricing } from "./pricing.js";

/** A commodity's cost, when it is first within reach and at the end. */
export interface Listing extends AtUnlockAndEnd {
  commodity: number;
  state: number;
}

/** By commodity, in the order in which they come within reach. */
export type Survey = Map<number, Listing>;

/**
 * Prices each commodity at the state in which the original game first has it, and at the end.
 * `pricingFor` is asked between the two, so that it can tell from the first how dear bills are.
 */
export function survey(
  { timeline }: Valuation,
  economy: Economy,
  commodities: number[],
  pricingFor: () => Pricing,
  progress: Progress,
): Survey {
  const dated = commodities
    .map((commodity) => ({ commodity, state: timeline.had.first(commodity) }))
    .filter(({ state }) => state >= 0);
  dated.sort((a, b) => a.state - b.state);
  const early = dated.map(({ commodity, state }, done) => {
    progress("Pricing goods", done, 2 * dated.length);
    return economy.billOf(commodity, state);
  });
  const finalOf = finalPricer(economy, timeline.end, pricingFor());
  const listings: Survey = new Map();
  dated.forEach(({ commodity, state }, done) => {
    progress("Pricing goods", dated.length + done, 2 * dated.length);
    const [unlocked, final] = [early[done], finalOf(commodity)];
    if (unlocked && final) listings.set(commodity, { commodity, state, unlocked, final });
  });
  return listings;
}

/** What a whole run takes: the science packs of all finite research, and the parts of one rocket. */
export function runDemand({ logic: { book, played } }: Valuation): Flow[] {
  const amounts = new Map<number, number>();
  const add = (commodity: number, amount: number): unknown =>
    amounts.set(commodity, (amounts.get(commodity) ?? 0) + amount);
  for (const { name, cost, packs } of book.technologies) {
    if (!played[book.technology(name)]) continue;
    for (const { good, amount } of packs) add(book.commodities.of(good), cost * amount);
  }
  const [silo] = silosOf(book);
  const [part] = silo ? rocketRecipes(book, silo) : [];
  for (const { commodity, amount } of book.processes[part]?.outputs ?? [])
    add(commodity, amount * (silo.rocketParts ?? 0));
  return [...amounts].sort(([a], [b]) => a - b).map(([commodity, amount]) => ({ commodity, amount }));
}

/** What each resource comes to over a whole run, with each good priced when it is first within reach. */
export function runSpending(demand: Flow[], listings: Survey): Map<GoodId, number> {
  const spending = new Map<GoodId, number>();
  for (const { commodity, amount } of demand) {
    for (const [resource, spent] of listings.get(commodity)?.unlocked.spent ?? []) {
      spending.set(resource, (spending.get(resource) ?? 0) + amount * spent);
    }
  }
  return spending;
}

export function sum(values: Iterable<number>): number {
  let total = 0;
  for (const value of values) total += value;
  return total;
}
