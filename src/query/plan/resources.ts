import { type Bill, resourcesOf } from "../../engine/value/bill.js";
import { type Valuation, type ValuationSettings, valuate } from "../../engine/value/valuation.js";
import type { Game, GoodId, Ingredient } from "../../model/game.js";
import { amountsByGood, compareText } from "../../model/queries.js";
import { DEFAULT_SETTINGS } from "../../model/settings/settings.js";
import type { Step } from "./plan.js";

export interface PlanResources {
  /** Units of each raw resource, the most first. */
  resources: Record<GoodId, number>;
  /** Technologies whose packs cannot be had, and so are left out. */
  unpriced: string[];
}

/** Hides the solver's rounding. */
const DIGITS = 10;

/**
 * The raw resources in a plan's science packs. Each technology is priced by the cheapest recipes at the point where
 * all its packs can first be made. Give it a roll's game and settings for the randomized figures.
 */
export function resourcesFor(game: Game, steps: Step[], settings: ValuationSettings = DEFAULT_SETTINGS): PlanResources {
  const units = new Map<GoodId, number>();
  const bills = new Map<string, Bill | undefined>();
  const unpriced: string[] = [];
  let valuation: Valuation | undefined;
  for (const { technology, cost } of steps) {
    const packs = game.technologies.get(technology)?.packs ?? [];
    if (cost === 0 || packs.length === 0) continue;
    valuation ??= valuate(game, settings);
    const key = JSON.stringify(packs);
    if (!bills.has(key)) bills.set(key, billOfUnit(valuation, packs));
    const bill = bills.get(key);
    if (!bill) unpriced.push(technology);
    else for (const [good, amount] of resourcesOf(bill)) units.set(good, (units.get(good) ?? 0) + amount * cost);
  }
  const sorted = [...units].sort(([a, x], [b, y]) => y - x || compareText(a, b));
  const resources = Object.fromEntries(sorted.map(([good, amount]) => [good, Number(amount.toPrecision(DIGITS))]));
  return { resources, unpriced };
}

function billOfUnit({ logic, timeline, economy }: Valuation, packs: Ingredient[]): Bill | undefined {
  const demand = [...amountsByGood(packs)].map(([good, amount]) => ({
    commodity: logic.book.commodities.of(good),
    amount,
  }));
  const state = timeline.states.findIndex((_, index) =>
    demand.every(({ commodity }) => timeline.had.has(commodity, index)),
  );
  return state < 0 ? undefined : economy.bill(demand, state);
}
