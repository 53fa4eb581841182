import type { Flow } from "../../logic/processes.js";
import { type Bill, billFor } from "../bill.js";
import type { Stage } from "./merge.js";

/**
 * Passes a demand down a route that has no loops, and gives its stages with the runs that the demand calls for.
 *
 * A need with several makers is shared between them as the solver shared it. A stage runs for the result that asks
 * most of it, so its other results come free: that is how by-products are credited.
 */
export function passDown(stages: readonly Stage[], demand: readonly Flow[]): Stage[] {
  const volumes = volumesOf(stages, demand);
  const needs = new Map<number, number>();
  for (const { commodity, amount } of demand) add(needs, commodity, amount);
  return stages.flatMap((stage) => {
    let runs = 0;
    for (const { commodity, amount } of stage.flows) {
      if (amount < 0) continue;
      const share = (stage.runs * amount) / (volumes.get(commodity) as number);
      runs = Math.max(runs, (share * (needs.get(commodity) ?? 0)) / amount);
    }
    for (const { commodity, amount } of stage.flows) if (amount < 0) add(needs, commodity, -amount * runs);
    return runs > 0 ? [{ ...stage, runs }] : [];
  });
}

/** The resources and machine time that the stages come to. */
export function billOfStages(stages: readonly Stage[]): Bill {
  return billFor(stages.flatMap(({ parts, runs }) => parts.map((part) => ({ ...part, runs: part.runs * runs }))));
}

/** How much of each commodity is made, or is taken if that is more: the solver leaves out vanishingly small runs. */
function volumesOf(stages: readonly Stage[], demand: readonly Flow[]): Map<number, number> {
  const made = new Map<number, number>();
  const taken = new Map<number, number>();
  for (const { commodity, amount } of demand) add(taken, commodity, amount);
  for (const { flows, runs } of stages) {
    for (const { commodity, amount } of flows) add(amount > 0 ? made : taken, commodity, runs * Math.abs(amount));
  }
  return new Map([...made].map(([commodity, amount]) => [commodity, Math.max(amount, taken.get(commodity) ?? 0)]));
}

function add(amounts: Map<number, number>, commodity: number, amount: number): void {
  amounts.set(commodity, (amounts.get(commodity) ?? 0) + amount);
}
