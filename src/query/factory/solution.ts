import type { Flow } from "../../engine/logic/processes.js";
import type { TechnologySet } from "../../engine/logic/technology-sets.js";
import type { GoodId } from "../../model/game.js";
import { jobsAt } from "./jobs.js";
import { Ledger, leftOver, type Shift } from "./ledger.js";
import { Router } from "./route.js";
import type { Site } from "./site.js";
import { startersOf } from "./starters.js";
import { Trade } from "./trade.js";
import type { FactoryRequest, Shipment } from "./types.js";
import type { World } from "./world.js";

/** As steps. It cannot be boxed or burnt, so it stops the plant that makes it. */
const FLUID_LEFT_OVER = 3;

/** Where the goals are made, and where they are wanted. */
export interface Whereabouts {
  place: string;
  madeAt: ReadonlyMap<GoodId, string>;
}

/** A plan that works, before it is made simple and laid out. */
export interface Solution extends Whereabouts {
  sites: Site[];
  ledger: Ledger;
  /** The goals, where they are made. */
  goals: Flow[];
  deliveries: Shipment[];
  shifts: Shift[];
  router: Router;
  /** The goals, and the rockets that deliver them. */
  demand: Flow[];
}

export function solutionOf(
  world: World,
  request: FactoryRequest,
  { place, madeAt }: Whereabouts,
  research: TechnologySet,
): Solution | undefined {
  const { book } = world;
  const everywhere = world.sitesWith(research);
  const mayShip = request.imports !== false && everywhere.size > 1;
  const isBuiltAt = (site: Site): boolean =>
    (mayShip && request.suppliers) || [...madeAt.values()].includes(site.place);
  const sites = [...everywhere.values()].filter(isBuiltAt);
  const { module, bring = [] } = request;
  if (module !== undefined && !sites.some((site) => site.has(module))) return undefined;

  const ledger = new Ledger(book);
  const trade = new Trade(ledger, (commodity) => world.worthOf(commodity));
  const goals: Flow[] = [];
  const freight: Flow[] = [];
  const deliveries: Shipment[] = [];
  for (const [good, from] of madeAt) {
    const amount = request.goals[good];
    goals.push({ commodity: ledger.good(from, book.commodities.of(good)), amount });
    if (from === place || !mayShip || !trade.canShip(good, everywhere.get(place) as Site)) {
      const isWantedThere = request.place !== undefined && !Object.hasOwn(request.madeAt ?? {}, good);
      if (from !== place && isWantedThere) return undefined;
      continue;
    }
    const rockets = trade.freight(good, from, amount);
    freight.push(...rockets);
    deliveries.push({ good, from, to: place, amount, rockets: rockets[0]?.amount ?? 0 });
  }

  const others = [...everywhere.values()].filter((site) => !isBuiltAt(site));
  const jobs = [
    ...sites.flatMap((site) => [...jobsAt(world.sources, ledger, site, request), ...trade.brought(site, bring)]),
    ...(mayShip ? trade.jobs(sites, others, madeAt) : []),
  ];
  const demand = [...goals, ...freight];
  const router = new Router(jobs, demand, (number) => {
    const account = ledger.accounts[number];
    if (account.kind === "good") return world.worthOf(account.commodity);
    return account.kind === "rocket" ? trade.rocketPrice : 1;
  });
  const shifts = router.cheapest();
  return shifts && { place, madeAt, sites, ledger, goals, deliveries, shifts, router, demand };
}

/** A by-product to be rid of and a loop to start are each as much trouble as a step. */
export function simplified(solution: Solution): Solution {
  const { router, ledger, demand } = solution;
  const troubleOf = ({ commodity }: Flow): number => (ledger.goodOf(commodity)?.fluid ? FLUID_LEFT_OVER : 1);
  const choresOf = (shifts: Shift[]): number =>
    leftOver(shifts, demand).reduce((sum, left) => sum + troubleOf(left), startersOf(ledger, shifts).length);
  return { ...solution, shifts: router.simplest(choresOf) };
}
