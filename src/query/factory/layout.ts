import type { Flow } from "../../engine/logic/processes.js";
import { type Activity, supply } from "../../engine/value/activities.js";
import { mergeLoops } from "../../engine/value/loops/merge.js";
import type { Game, GoodId } from "../../model/game.js";
import { sortedByName } from "../../model/queries.js";
import { amountsOf, scaled, tidy } from "../amounts.js";
import { chainOf } from "../explain/chain.js";
import type { Amounts } from "../explain/types.js";
import { type Job, leftOver, netOf, type Shift } from "./ledger.js";
import { MINUTE, RowWriter } from "./rows.js";
import type { Site } from "./site.js";
import type { Solution } from "./solution.js";
import { startersOf } from "./starters.js";
import type { Factory, FactoryRequest, FactorySite, Shipment, Utility, Work } from "./types.js";

const RAW: Job["kind"][] = ["mined", "pumped", "grown", "gathered"];
/** These use goods up to keep the rest going. In the chain they would join nearly every step into one loop. */
const UPKEEP: Job["kind"][] = ["plant", "burning", "launch"];

/** Turns a solution's jobs into machines, belts and totals. */
export function layOut(solution: Solution, request: FactoryRequest): Factory {
  const { ledger, shifts, sites } = solution;
  const belt = beltAt(ledger.book.game, sites, request.belt);
  const rows = new RowWriter(ledger, shifts, belt);
  const { ordered, chain } = chainFor(solution);
  const given = (chosen: Shift[]): Amounts =>
    ledger.amounts(chosen.flatMap(({ job, runs }) => scaled(job.gives, runs)));
  const ofKind = (...kinds: Job["kind"][]): Shift[] => ordered.filter(({ job }) => kinds.includes(job.kind));

  const steps = ofKind("recipe").map((shift) => rows.step(shift));
  const conversions = [
    ...ofKind("mined", "pumped", "grown", "converted")
      // A resource that is simply there is nothing to build.
      .filter(({ job }) => job.crew?.machine || job.resort || job.takes.length > 0)
      .map((shift) => rows.conversion(shift)),
    ...rows.burntForRemains(),
  ];
  const plants = shifts.filter(({ job }) => job.kind === "plant").map((shift) => rows.plant(shift));
  const works: Work[] = [...steps, ...conversions, ...plants];
  const starters = startersOf(ledger, shifts);
  const costOf = ({ job, runs }: Shift): number => runs * (job.cost ?? 0);
  return {
    goals: { ...request.goals },
    place: solution.place,
    madeAt: Object.fromEntries(solution.madeAt),
    technologies: sites[0].technologies.map(({ name }) => name),
    sites: sites
      .filter(({ place }) => shifts.some(({ job }) => job.place === place && job.kind !== "substitution"))
      .map(({ place }) => siteOf(place, solution, works, starters)),
    steps,
    conversions,
    plants,
    resources: given(ofKind(...RAW).sort((a, b) => costOf(b) - costOf(a))),
    gathered: [...new Set(ofKind("gathered").map(({ job }) => job.name))],
    imports: given(ofKind("imported")),
    brought: given(ofKind("supplied")),
    shipments: [...solution.deliveries, ...ofKind("shipped").map((shift) => shipmentOf(solution, shift))].map(
      (one) => ({
        ...one,
        amount: tidy(one.amount),
        rockets: tidy(one.rockets),
      }),
    ),
    surplus: ledger.amounts(leftOver(shifts, solution.demand)),
    starters: starters
      .filter(({ commodity }) => ledger.goodOf(commodity))
      .map(({ commodity, amount }) => ({
        good: ledger.goodOf(commodity)?.name as GoodId,
        place: ledger.accounts[commodity].place,
        amount,
      })),
    buildings: amountsOf(works.flatMap(({ machine, built }) => (machine && built ? [[machine, built]] : []))),
    ...(belt && { belt }),
    ...(request.module !== undefined && { module: request.module }),
    moduleCount: steps.reduce((sum, { built, modules }) => sum + built * modules, 0),
    chain,
  };
}

/** The graph of the plan, and its jobs in the graph's order. */
function chainFor({ shifts, goals, ledger, madeAt }: Solution): { ordered: Shift[]; chain: Factory["chain"] } {
  const goodsIn = (some: Shift[]): Flow[] => netOf(some).filter(({ commodity }) => ledger.goodOf(commodity));
  // Merging reverses the order, so what only keeps the machines going comes first here, and the first goal last.
  const forGoals = new Set<Shift>();
  const wanted = new Set(goals.map(({ commodity }) => commodity));
  const all = shifts.filter(({ job }) => !UPKEEP.includes(job.kind));
  for (const account of wanted) {
    for (const shift of all.filter(({ job }) => job.gives.some(({ commodity }) => commodity === account))) {
      forGoals.add(shift);
      for (const { commodity } of shift.job.takes) wanted.add(commodity);
    }
  }
  const making = [...new Set([...forGoals, ...all])].reverse();
  const route = making.flatMap(({ job, runs }, id) => {
    const flows = goodsIn([{ job: { ...job, upkeep: [] }, runs: 1 }]);
    const kind = (job.kind === "shipped" || job.kind === "supplied" ? "imported" : job.kind) as Activity["kind"];
    const draws = RAW.includes(job.kind) ? Object.entries(ledger.amounts(job.gives)) : [];
    const activity: Activity = {
      ...supply(kind, job.name, flows),
      draws: draws.map(([resource, amount]) => ({ resource, amount, price: 0 })),
      seconds: job.kind === "recipe" ? (job.seconds ?? 0) : 0,
      returned: job.takes.map(({ commodity }) => commodity).filter((one) => job.gives.some((f) => f.commodity === one)),
    };
    return flows.length > 0 ? [{ activity, id, runs }] : [];
  });
  const stages = mergeLoops(route);
  const upkeep = goodsIn(
    shifts.map((shift) =>
      UPKEEP.includes(shift.job.kind) ? shift : { ...shift, job: { ...shift.job, takes: [], gives: [] } },
    ),
  );
  const names = ledger.accounts.map((_, number) => ledger.goodOf(number)?.name ?? "");
  return {
    ordered: stages.flatMap(({ parts }) => parts.map(({ id }) => making[id]).reverse()),
    chain: chainOf([...madeAt.keys()][0], goals, stages, names, upkeep),
  };
}

function siteOf(
  place: string,
  { shifts, ledger }: Solution,
  works: readonly Work[],
  starters: readonly Flow[],
): FactorySite {
  const here = shifts.filter(({ job }) => job.place === place);
  const launches = here.filter(({ job }) => job.kind === "launch");
  const total = (utility: Utility): number =>
    tidy(works.reduce((sum, work) => sum + (work.place === place ? work[utility] : 0), 0));
  const isSupplied = (utility: Utility): boolean =>
    here.some(({ job }) => job.kind === "supplied" && ledger.accounts[job.gives[0].commodity].kind === utility);
  return {
    place,
    power: total("power"),
    heat: total("heat"),
    fromOutside: (["power", "heat"] as const).filter(isSupplied),
    needsPowerToStart: starters.some(({ commodity }) => commodity === ledger.utility(place, "power")),
    rockets: tidy(launches.reduce((sum, { runs }) => sum + runs, 0)),
    rocketParts: ledger.amounts(launches.flatMap(({ job, runs }) => scaled(job.takes, runs))),
  };
}

function shipmentOf({ ledger }: Solution, { job: { name, place, takes, upkeep = [] }, runs }: Shift): Shipment {
  const from = ledger.accounts[takes[0].commodity].place;
  return { good: name, from, to: place, amount: runs, rockets: runs * (upkeep[0]?.amount ?? 0) };
}

function beltAt(game: Game, sites: readonly Site[], wanted: GoodId | undefined): Factory["belt"] {
  const belts = sortedByName([...game.goods.values()].filter(({ belt }) => belt));
  const fitting = belts.filter(({ name, hidden }) =>
    wanted === undefined ? !hidden && sites.some((site) => site.has(name)) : name === wanted,
  );
  const fastest = fitting.sort((a, b) => (b.belt ?? 0) - (a.belt ?? 0)).at(0);
  return fastest && { name: fastest.name, perMinute: tidy(MINUTE * (fastest.belt ?? 0)) };
}
