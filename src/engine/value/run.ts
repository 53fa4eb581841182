import type { GoodId, Recipe } from "../../model/game.js";
import { compareText } from "../../model/queries.js";
import type { Flow } from "../logic/processes.js";
import type { Reach } from "../logic/reach.js";
import type { Roles } from "../logic/roles.js";
import { rocketRecipes, silosOf } from "../logic/rules/travel.js";
import type { Prices } from "./activities.js";
import { Pricer } from "./pricer.js";
import { type RouteStep, resourcesOf } from "./route.js";

/** A resource has substitutes where a price this much higher takes away the share of its use below. */
const NUDGE = 1.02;
const SHIFTED = 0.25;
/** Of a run's cost. A smaller resource is not worth a question. */
const NOTABLE = 0.01;

/** Something that a run takes, with the state of research in which it is priced. */
export interface RunItem extends Flow {
  state: number;
}

/** A recipe that makes science in the original's run. */
export interface ScienceStep {
  recipe: Recipe;
  process: number;
  product: number;
  /** The state in which its product is priced. */
  state: number;
  crafts: number;
  units: number;
  /** Absent where its product is only a part of another, as a satellite is. */
  item?: RunItem;
}

/** In the order of the run. */
export function scienceOf(
  { logic: { book }, timeline }: Reach,
  { science }: Roles,
  run: readonly RunItem[],
  route: readonly RouteStep[],
): ScienceStep[] {
  const steps = new Map<number, ScienceStep>();
  for (const { activity, runs } of route) {
    const made = activity.flows.find((flow) => flow.amount > 0 && science.has(book.commodities.goods[flow.commodity]));
    const [process] = activity.processes;
    const recipe = activity.kind === "recipe" && book.processes[process].recipe;
    if (!made || !recipe) continue;
    const crafts = runs + (steps.get(process)?.crafts ?? 0);
    const item = run.find(({ commodity }) => commodity === made.commodity);
    steps.set(process, {
      recipe,
      process,
      product: made.commodity,
      state: timeline.had.first(made.commodity),
      crafts,
      units: crafts * made.amount,
      item,
    });
  }
  return [...steps.values()];
}

/** What a whole run takes: the science packs of all finite research, and the parts of one rocket. */
export function runOf({ logic: { book, played }, timeline }: Reach): RunItem[] {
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
  return [...amounts]
    .map(([commodity, amount]) => ({ commodity, amount, state: timeline.had.first(commodity) }))
    .filter(({ amount, state }) => amount > 0 && state >= 0)
    .sort((a, b) => a.state - b.state || a.commodity - b.commodity);
}

/** Every run of every activity behind it, with each item made as it can be when it unlocks. */
export function routeOfRun(pricer: Pricer, run: readonly RunItem[]): RouteStep[] {
  return run.flatMap((item) => pricer.under("unlock", item.state).routeOf([item]) ?? []);
}

/** Groups of resources that do one job at nearly one cost, so that a hair's breadth decides which a route takes. */
export function findSubstitutes(reach: Reach, prices: Prices, run: readonly RunItem[]): GoodId[][] {
  const pricer = new Pricer(reach, { prices });
  const bill = resourcesOf(routeOfRun(pricer, run));
  let whole = 0;
  for (const { cost } of bill.values()) whole += cost;

  /** What a run turns to when all of these are a little dearer. */
  function heirsOf(group: ReadonlySet<GoodId>): GoodId[] {
    const restore = pricer.under("unlock", reach.timeline.end).reprice(group, NUDGE);
    const after = resourcesOf(routeOfRun(pricer, run));
    restore();
    const costIn = (one: typeof bill): number => [...group].reduce((sum, good) => sum + (one.get(good)?.cost ?? 0), 0);
    const lost = costIn(bill) - costIn(after) / NUDGE;
    if (lost < SHIFTED * costIn(bill)) return [];
    const gainOf = (good: GoodId): number => (after.get(good)?.cost ?? 0) - (bill.get(good)?.cost ?? 0);
    return [...after.keys()].filter((good) => !group.has(good) && gainOf(good) > SHIFTED * lost);
  }

  let groups: Set<GoodId>[] = [];
  for (const [resource, { cost }] of [...bill].sort(([a], [b]) => compareText(a, b))) {
    if (!(cost > NOTABLE * whole)) continue;
    const group = new Set([resource]);
    // A route turns to one substitute at a time, so the next shows only once those found are dearer too.
    for (let heirs = heirsOf(group); heirs.length > 0; heirs = heirsOf(group))
      for (const heir of heirs) group.add(heir);
    const joined = groups.filter((other) => [...group].some((member) => other.has(member)));
    for (const other of joined) for (const member of other) group.add(member);
    groups = [...groups.filter((other) => !joined.includes(other)), group];
  }
  return groups.filter(({ size }) => size > 1).map((group) => [...group].sort());
}
