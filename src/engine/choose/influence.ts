import type { Baseline } from "../value/baseline.js";
import { everyRecipe } from "../value/footprint.js";
import type { Brief } from "./brief/brief.js";

/**
 * How many other recipes' worth of cost passes through each recipe, in the original game. One that is on no good's
 * route at unlock, as a dearer second way is, has no entry: its errors reach no value but its own.
 */
export type Influence = ReadonlyMap<Brief, number>;

/** Each recipe passes its own one, and all that rests on its product, down to its ingredients by their shares. */
export function influenceOf({ reach, valuation, held }: Baseline, briefs: readonly Brief[]): Influence {
  const { processes } = reach.logic.book;
  const values = valuation.under("unlock");
  const routes = new Int32Array(processes.length);
  for (const commodity of held) {
    const footprint = values[commodity]?.footprint;
    if (footprint) everyRecipe(footprint, (process) => ++routes[process] > 0);
  }
  const resting = new Float64Array(values.length);
  const used = briefs.filter(
    ({ process, twins }) => routes[process] > 0 || twins.some((twin) => routes[twin.process] > 0),
  );
  const influenceOn = ({ process, product, twins }: Brief): number =>
    Math.min(resting[product], twins.reduce((sum, twin) => sum + routes[twin.process], routes[process]) - 1);
  for (const brief of used.toReversed()) {
    const { inputs } = processes[brief.process];
    const costs = inputs.map(({ commodity, amount }) => amount * (values[commodity]?.total ?? 0));
    const whole = costs.reduce((sum, cost) => sum + cost, Number.EPSILON);
    const passed = 1 + influenceOn(brief);
    inputs.forEach(({ commodity }, at) => {
      resting[commodity] += (passed * costs[at]) / whole;
    });
  }
  return new Map(used.map((brief) => [brief, influenceOn(brief)]));
}
