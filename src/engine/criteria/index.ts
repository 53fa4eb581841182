import type { Check } from "../../model/roll.js";
import type { Baseline } from "../value/baseline.js";
import { alternatives } from "./alternatives.js";
import { breadth } from "./breadth.js";
import { bulk } from "./bulk.js";
import { complexity } from "./complexity.js";
import { cost } from "./cost.js";
import type { Concern, Criterion, Outcome, Standard, Violation } from "./criterion.js";
import { depth } from "./depth.js";
import { fuel } from "./fuel.js";
import { handCrafting } from "./hand-crafting.js";
import { kinds } from "./kinds.js";
import { localResources } from "./local-resources.js";
import { machineTime } from "./machine-time.js";
import { mix } from "./mix.js";
import { modules } from "./modules.js";
import { novelty } from "./novelty.js";
import { opening } from "./opening.js";
import { places } from "./places.js";
import { productivityResearch } from "./productivity-research.js";
import { run } from "./run.js";
import { runWithModules } from "./run-with-modules.js";
import { scienceLines } from "./science-lines.js";
import { shipping } from "./shipping.js";
import { smelting } from "./smelting.js";
import { taste } from "./taste.js";
import { ties } from "./ties.js";
import { upgrades } from "./upgrades.js";
import { uses } from "./uses.js";

export interface Judged {
  checks: Check[];
  /** The violations of all checks but those that are named. The run as a whole has one, which comes last. */
  violationsBut(excused?: ReadonlySet<string>): Violation[];
}

/** All that a seed should hold. The repair takes them in this order, so those that bind the whole run come last. */
const CRITERIA: Criterion[] = [
  cost,
  mix,
  complexity,
  machineTime,
  modules,
  places,
  shipping,
  ties,
  handCrafting,
  bulk,
  kinds,
  alternatives,
  smelting,
  opening,
  fuel,
  upgrades,
  uses,
  novelty,
  taste,
  breadth,
  depth,
  productivityResearch,
  localResources,
  scienceLines,
  runWithModules,
  run,
];

export function judgeAll(standards: readonly Standard[], outcome: Outcome): Judged {
  const judged = standards.flatMap(({ judge, ofRun = [] }) => (judge ? [{ ...judge(outcome), ofRun }] : []));
  return {
    checks: judged.map(({ check }) => check),
    violationsBut(excused = new Set()) {
      const due = judged.filter(({ check }) => !excused.has(check.name));
      const isRunOut = due.some(({ check, ofRun }) => ofRun.length > 0 && check.status === "fail");
      return [...due.flatMap(({ violations }) => violations), ...(isRunOut ? [violationOfRun(due)] : [])];
    },
  };
}

/** Its miss adds up how far each concern is out, and its menders and its route are those of the furthest. */
export function violationOfRun(
  standards: readonly Pick<Standard, "ofRun">[],
  roomOf: (concern: Concern) => number = () => 1,
): Violation {
  const concerns = standards.flatMap(({ ofRun = [] }) => ofRun);
  let worst = concerns[0];
  return {
    isVital: true,
    measure(draft) {
      const misses = concerns.map((concern) => concern.measure(draft) / roomOf(concern));
      const most = Math.max(...misses);
      if (most > 1) worst = concerns[misses.indexOf(most)];
      return misses.reduce((sum, miss) => sum + Math.max(0, miss - 1), 1);
    },
    menders: (draft) => worst?.menders?.(draft) ?? [],
    push: (draft) => worst?.push?.(draft),
    get route() {
      return worst?.route;
    },
  };
}

export function setStandards(baseline: Baseline): Standard[] {
  return CRITERIA.flatMap((criterion) => criterion(baseline) ?? []);
}
