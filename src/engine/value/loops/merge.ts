import type { Flow } from "../../logic/processes.js";
import type { Activity } from "../activities.js";
import type { RouteStep } from "../route.js";
import { forEachComponent } from "./components.js";
import { MOST_STEPS, wholeRuns } from "./whole-runs.js";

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
  forEachComponent(route, (step, loop) => stages.push(loop ? mergedStage(loop.sort(byId)) : singleStage(step)));
  return stages.reverse();
}

/** One pass over the merged route: each activity, with the runs that its stage comes to. */
export function forEachMerged(route: readonly RouteStep[], visit: (activity: Activity, runs: number) => void): void {
  forEachComponent(route, (step, loop) => {
    if (!loop) return visit(step.activity, step.runs);
    const { parts, runs } = mergedRuns(loop.length > MOST_STEPS ? loop : loop.sort(byId));
    for (const part of parts) visit(part.activity, runs * part.runs);
  });
}

function byId(a: RouteStep, b: RouteStep): number {
  return a.id - b.id;
}

function singleStage({ activity, id, runs }: RouteStep): Stage {
  const loop = activity.returned.length > 0 ? { circulating: activity.returned, exact: true } : undefined;
  return { parts: [{ activity, id, runs: 1 }], flows: activity.flows, runs, loop };
}

function mergedRuns(steps: RouteStep[]): Pick<Stage, "parts" | "runs"> {
  const whole = wholeRuns(steps, () =>
    totalsOf(steps)
      .filter(hasCancelled)
      .map(({ commodity }) => commodity),
  );
  const parts = whole ? steps.map(({ activity, id }, index) => ({ activity, id, runs: whole[index] })) : steps;
  return { parts, runs: steps[0].runs / parts[0].runs };
}

function mergedStage(steps: RouteStep[]): Stage {
  const { parts, runs } = mergedRuns(steps);
  const totals = totalsOf(parts);
  const passed = totals.filter(({ made, taken }) => made > 0 && taken > 0).map(({ commodity }) => commodity);
  const circulating = [...new Set([...passed, ...steps.flatMap(({ activity }) => activity.returned)])];
  const flows = totals
    .filter((total) => !hasCancelled(total))
    .map(({ commodity, made, taken }) => ({ commodity, amount: made - taken }));
  return { parts, flows, runs, loop: { circulating, exact: parts !== steps } };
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
