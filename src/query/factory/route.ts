import type { Flow } from "../../engine/logic/processes.js";
import type { Reach } from "../../engine/logic/reach.js";
import { planRoute } from "../../engine/value/plan-route.js";
import type { RouteStep } from "../../engine/value/route.js";
import type { GoodId, Recipe } from "../../model/game.js";
import type { Crew } from "./crew.js";
import { importPricer } from "./imports.js";
import type { Site } from "./site.js";

/** What a plan may lean on beside the place's own machines. */
export interface Leeway {
  imports: boolean;
  /** Crafting and gathering by hand. */
  hands: boolean;
}

/** A step that moves less than this share of the smallest goal is the solver's rounding, and nothing to build. */
const NOISE = 1e-8;

export interface RouteRequest {
  demand: Flow[];
  site: Site;
  leeway: Leeway;
  crewOf(recipe: Recipe): Crew;
  without: ReadonlySet<string>;
  prices: Record<GoodId, number>;
}

/** The cheapest runs at a site that meet the demand, if any do. */
export function routeAt(
  reach: Reach,
  { demand, site, leeway, crewOf, without, prices }: RouteRequest,
): RouteStep[] | undefined {
  const { game, processes } = reach.logic.book;
  const runs = (process: number, terms: "any" | "self-sufficient"): boolean =>
    site.holds(site.nodes.process(process, terms));

  function usable(process: number): boolean {
    const { recipe, source, name } = processes[process];
    if (!runs(process, "any")) return false;
    if (source?.kind === "gathered") {
      // The starting items are a source too, but not of the game's own, and run out.
      const isEndless = game.sources.get(name) === source;
      return leeway.hands && isEndless && source.results.some(({ good }) => !site.has(good, "self-sufficient"));
    }
    if (!recipe) return true;
    if (without.has(name)) return false;
    // Otherwise a light and costly import would be ground down for its heavy parts.
    if (recipe.reverses && leeway.imports && !runs(process, "self-sufficient")) return false;
    return leeway.hands || game.machines.size === 0 || crewOf(recipe).machine !== undefined;
  }

  function bonus(process: number): number {
    const { recipe } = processes[process];
    return recipe && runs(process, "any") ? crewOf(recipe).productivity : 0;
  }

  const imports = leeway.imports ? importPricer(reach.logic.book, site, demand) : undefined;
  const least = NOISE * Math.min(...demand.map(({ amount }) => amount));
  return planRoute(reach, { demand, usable, bonus, imports, prices })?.filter(({ activity, runs }) =>
    activity.flows.some(({ amount }) => Math.abs(amount * runs) > least),
  );
}
