import { playGame } from "../../engine/logic/reach.js";
import { Pricer } from "../../engine/value/pricer.js";
import { type RouteStep, resourcesOf } from "../../engine/value/route.js";
import type { Game, GoodId, Ingredient } from "../../model/game.js";
import { amountsByGood, compareText } from "../../model/queries.js";
import { DEFAULT_SETTINGS } from "../../model/settings/settings.js";
import { amountsOf } from "../amounts.js";
import type { AppraisalSettings } from "../explain/appraiser.js";
import type { Step } from "./plan.js";

export interface PlanResources {
  /** Units of each raw resource, the most first. */
  resources: Record<GoodId, number>;
  /** Technologies whose packs cannot be had, and so are left out. */
  unpriced: string[];
}

/**
 * The raw resources in a plan's science packs. Each technology is priced by the cheapest recipes at the point where
 * all its packs can first be made. Give it a roll's game and settings for the randomized figures.
 */
export function resourcesFor(game: Game, steps: Step[], settings: AppraisalSettings = DEFAULT_SETTINGS): PlanResources {
  const units = new Map<GoodId, number>();
  const routes = new Map<string, RouteStep[] | undefined>();
  const unpriced: string[] = [];
  let pricer: Pricer | undefined;
  for (const { technology, cost } of steps) {
    const packs = game.technologies.get(technology)?.packs ?? [];
    if (cost === 0 || packs.length === 0) continue;
    pricer ??= new Pricer(playGame(game, settings), settings);
    const key = JSON.stringify(packs);
    if (!routes.has(key)) routes.set(key, routeOfUnit(pricer, packs));
    const route = routes.get(key);
    if (!route) unpriced.push(technology);
    else for (const [good, drawn] of resourcesOf(route)) units.set(good, (units.get(good) ?? 0) + drawn.units * cost);
  }
  const sorted = [...units].sort(([a, x], [b, y]) => y - x || compareText(a, b));
  return { resources: amountsOf(sorted), unpriced };
}

function routeOfUnit(pricer: Pricer, packs: Ingredient[]): RouteStep[] | undefined {
  const { logic, timeline } = pricer.reach;
  const demand = [...amountsByGood(packs)].map(([good, amount]) => ({
    commodity: logic.book.commodities.of(good),
    amount,
  }));
  const state = timeline.states.findIndex((_, index) =>
    demand.every(({ commodity }) => timeline.had.has(commodity, index)),
  );
  return state < 0 ? undefined : pricer.under("unlock", state).routeOf(demand);
}
