import type { Flow } from "../../logic/processes.js";
import type { RouteStep } from "../route.js";
import { findComponents } from "./components.js";
import { wholeRuns } from "./whole-runs.js";

/** What is left of a commodity, as a share of all that moves, below which it has cancelled. */
const CANCELLED = 1e-9;

/** One step of a route with no loops: a plain step, or a loop merged into one recipe. */
export interface Stage {
  /** What one run of the stage runs. */
  parts: RouteStep[];
  /** Net, for one run. */
  flows: Flow[];
  runs: number;
  loop?: Loop;
}

export interface Loop {
  /** Commodities that it both takes and yields. */
  circulating: number[];
  /** Whether its parts run the smallest whole numbers of times. Otherwise they run as often as the route needs. */
  exact: boolean;
}

/** Collapses every loop of a route, and orders the stages so that each comes before all that supply it. */
export function mergeLoops(route: readonly RouteStep[]): Stage[] {
  const stages: Stage[] = [];
  for (const members of findComponents(suppliersOf(route))) {
    if (members.length === 1) stages.push(singleStage(route[members[0]]));
    else stages.push(mergedStage(members.map((member) => route[member]).sort((a, b) => a.id - b.id)));
  }
  return stages.reverse();
}

/** For each step, the steps that yield something that it takes. */
function suppliersOf(route: readonly RouteStep[]): number[][] {
  const makers = new Map<number, number[]>();
  for (let step = 0; step < route.length; step++) {
    for (const { commodity, amount } of route[step].activity.flows) {
      if (amount > 0 && !makers.get(commodity)?.push(step)) makers.set(commodity, [step]);
    }
  }
  return route.map(({ activity }) => {
    const suppliers: number[] = [];
    for (const { commodity, amount } of activity.flows) {
      if (amount < 0) for (const maker of makers.get(commodity) ?? []) suppliers.push(maker);
    }
    return suppliers;
  });
}

function singleStage({ activity, id, runs }: RouteStep): Stage {
  const loop = activity.returned.length > 0 ? { circulating: activity.returned, exact: true } : undefined;
  return { parts: [{ activity, id, runs: 1 }], flows: activity.flows, runs, loop };
}

function mergedStage(steps: RouteStep[]): Stage {
  const totals = totalsOf(steps);
  const cancelled: number[] = [];
  const circulating = new Set<number>();
  for (const total of totals) {
    if (hasCancelled(total)) cancelled.push(total.commodity);
    if (total.made > 0 && total.taken > 0) circulating.add(total.commodity);
  }
  for (const { activity } of steps) for (const commodity of activity.returned) circulating.add(commodity);
  const whole = wholeRuns(steps, cancelled);
  const parts = whole ? steps.map(({ activity, id }, index) => ({ activity, id, runs: whole[index] })) : steps;
  const flows: Flow[] = [];
  for (const total of whole ? totalsOf(parts) : totals) {
    if (!hasCancelled(total)) flows.push({ commodity: total.commodity, amount: total.made - total.taken });
  }
  const loop = { circulating: [...circulating], exact: whole !== undefined };
  return { parts, flows, runs: steps[0].runs / parts[0].runs, loop };
}

interface Total {
  commodity: number;
  made: number;
  taken: number;
}

function totalsOf(steps: readonly RouteStep[]): Total[] {
  const totals = new Map<number, Total>();
  for (const { activity, runs } of steps) {
    for (const { commodity, amount } of activity.flows) {
      let total = totals.get(commodity);
      if (!total) {
        total = { commodity, made: 0, taken: 0 };
        totals.set(commodity, total);
      }
      if (amount > 0) total.made += runs * amount;
      else total.taken -= runs * amount;
    }
  }
  return [...totals.values()];
}

function hasCancelled({ made, taken }: Total): boolean {
  return Math.abs(made - taken) <= CANCELLED * made;
}
