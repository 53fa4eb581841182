import type { GoodId } from "../../model/game.js";
import type { Progress } from "../../model/roll.js";
import type { Selection } from "../../model/settings/selection.js";
import type { Standard } from "../criteria/criterion.js";
import { type Effort, effortFor } from "../effort.js";
import { findPremises, type Premises } from "../logic/guard/premises.js";
import type { Baseline } from "../value/baseline.js";
import { type Brief, type Briefs, writeBriefs } from "./brief/brief.js";
import { type CandidateFinder, candidateFinder } from "./candidates.js";
import { type Estimate, estimator } from "./estimates.js";

/** All that the crawl needs and no seed affects. */
export interface CrawlPlan extends Briefs {
  premises: Premises;
  banned: ReadonlySet<GoodId>;
  /** By commodity: how many recipes' worth of cost lies in it, in the original game. */
  influence: number[];
  effort: Effort;
  candidatesFor: CandidateFinder;
  estimate: Estimate;
}

export function planCrawl(
  baseline: Baseline,
  standards: Standard[],
  selection: Selection,
  progress: Progress,
): CrawlPlan {
  const premises = findPremises(baseline.reach, baseline.settings);
  const briefs = writeBriefs(baseline, standards, selection, premises, progress);
  // What the settings keep counts too, so that keeping one recipe does not change how hard the others are searched.
  const effort = effortFor(
    briefs.briefs.length + [...briefs.staying.values()].filter((reason) => reason === "kept").length,
  );
  const estimate = estimator(baseline, briefs.briefs, effort);
  return {
    ...briefs,
    premises,
    banned: selection.banned,
    influence: influenceOf(baseline, briefs.briefs),
    effort,
    estimate,
    candidatesFor: candidateFinder(baseline),
  };
}

/** Each recipe passes its own one, and all that rests on its product, down to its ingredients by their shares. */
function influenceOf({ reach, valuation }: Baseline, briefs: readonly Brief[]): number[] {
  const values = valuation.under("unlock");
  const influence: number[] = new Array(values.length).fill(0);
  for (const { process, product } of briefs.toReversed()) {
    const { inputs } = reach.logic.book.processes[process];
    const costs = inputs.map(({ commodity, amount }) => amount * (values[commodity]?.total ?? 0));
    const whole = costs.reduce((sum, cost) => sum + cost, Number.EPSILON);
    const passed = 1 + influence[product];
    inputs.forEach(({ commodity }, at) => {
      influence[commodity] += (passed * costs[at]) / whole;
    });
  }
  return influence;
}
