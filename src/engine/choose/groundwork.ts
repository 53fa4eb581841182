import type { Progress } from "../../model/roll.js";
import type { Selection } from "../../model/settings/selection.js";
import type { Standard } from "../criteria/criterion.js";
import { findPremises, type Premises } from "../logic/guard/premises.js";
import type { Baseline } from "../value/baseline.js";
import { type Briefs, writeBriefs } from "./brief/brief.js";
import { type CandidateFinder, candidateFinder } from "./candidates.js";
import { type Effort, effortFor } from "./effort.js";
import { type Estimate, estimator } from "./estimates.js";

/** All that the crawl needs and no seed affects. */
export interface Groundwork extends Briefs {
  premises: Premises;
  effort: Effort;
  candidatesFor: CandidateFinder;
  estimate: Estimate;
}

export function layGroundwork(
  baseline: Baseline,
  standards: Standard[],
  selection: Selection,
  progress: Progress,
): Groundwork {
  const premises = findPremises(baseline.reach, baseline.settings);
  const briefs = writeBriefs(baseline, standards, selection, premises, progress);
  // What the settings keep counts too, so that keeping one recipe does not change how hard the others are searched.
  const effort = effortFor(
    briefs.briefs.length + [...briefs.staying.values()].filter((reason) => reason === "kept").length,
  );
  const estimate = estimator(baseline, effort.checkpoints);
  return { ...briefs, premises, effort, estimate, candidatesFor: candidateFinder(baseline, selection.banned) };
}
