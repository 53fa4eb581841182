import { appendTo } from "../../../model/queries.js";
import type { Flow, Process } from "../../logic/processes.js";
import type { Activity } from "../activities.js";
import type { Step } from "../bill.js";
import { findComponents } from "./components.js";
import { wholeRuns } from "./whole-runs.js";

/** What is left of a commodity, as a share of all that moves, below which it has cancelled. */
const CANCELLED = 1e-9;

/** One step of a route with no loops: a plain step, or a loop merged into one recipe. */
export interface Stage {
  /** What one run of the stage runs. */
  parts: Step[];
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
export function mergeLoops(route: readonly Step[], processes: readonly Process[]): Stage[] {
  const steps = route.toSorted((a, b) => a.id - b.id);
  return findComponents(supplyGraph(steps))
    .map((nodes) => nodes.filter((node) => node < steps.length).sort((a, b) => a - b))
    .filter((nodes) => nodes.length > 0)
    .map((nodes) => nodes.map((node) => steps[node]))
    .map((group) => (group.length > 1 ? mergedStage(group, processes) : singleStage(group[0], processes)))
    .reverse();
}

/** Steps lead to the commodities that they take, which are numbered after them and lead to their makers. */
function supplyGraph(steps: readonly Step[]): number[][] {
  const makers = new Map<number, number[]>();
  steps.forEach(({ activity }, index) => {
    for (const { commodity, amount } of activity.flows) if (amount > 0) appendTo(makers, commodity, index);
  });
  const nodes = new Map([...makers.keys()].map((commodity, index) => [commodity, steps.length + index]));
  const taken = steps.map(({ activity }) =>
    activity.flows.flatMap(({ commodity, amount }) => (amount < 0 ? (nodes.get(commodity) ?? []) : [])),
  );
  return [...taken, ...makers.values()];
}

function singleStage(step: Step, processes: readonly Process[]): Stage {
  const circulating = returnedBy(step.activity, processes);
  const stage = { parts: [{ ...step, runs: 1 }], flows: step.activity.flows, runs: step.runs };
  return circulating.length > 0 ? { ...stage, loop: { circulating, exact: true } } : stage;
}

/** What stands on both sides of one recipe. Its activity's flows are net of these already. */
function returnedBy(activity: Activity, processes: readonly Process[]): number[] {
  if (activity.kind === "substitution" || activity.kind === "gathered") return [];
  const { inputs, outputs } = processes[activity.processes[0]];
  return inputs.map(({ commodity }) => commodity).filter((taken) => outputs.some((made) => made.commodity === taken));
}

function mergedStage(steps: Step[], processes: readonly Process[]): Stage {
  const totals = [...totalsOf(steps)];
  const cancelled = totals.filter(([, total]) => hasCancelled(total)).map(([commodity]) => commodity);
  const whole = wholeRuns(steps, cancelled);
  const parts = whole ? steps.map((step, index) => ({ ...step, runs: whole[index] })) : steps;
  const passed = totals.filter(([, { made, taken }]) => made > 0 && taken > 0).map(([commodity]) => commodity);
  const circulating = [...new Set([...passed, ...steps.flatMap(({ activity }) => returnedBy(activity, processes))])];
  return {
    parts,
    flows: [...totalsOf(parts)]
      .filter(([, total]) => !hasCancelled(total))
      .map(([commodity, { made, taken }]) => ({ commodity, amount: made - taken })),
    runs: steps[0].runs / parts[0].runs,
    loop: { circulating, exact: whole !== undefined },
  };
}

interface Total {
  made: number;
  taken: number;
}

function totalsOf(steps: readonly Step[]): Map<number, Total> {
  const totals = new Map<number, Total>();
  for (const { activity, runs } of steps) {
    for (const { commodity, amount } of activity.flows) {
      const total = totals.get(commodity) ?? { made: 0, taken: 0 };
      total[amount > 0 ? "made" : "taken"] += runs * Math.abs(amount);
      totals.set(commodity, total);
    }
  }
  return totals;
}

function hasCancelled({ made, taken }: Total): boolean {
  return Math.abs(made - taken) <= CANCELLED * made;
}
