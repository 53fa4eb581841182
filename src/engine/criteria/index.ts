import type { Baseline } from "../value/baseline.js";
import { breadth } from "./breadth.js";
import { bulk } from "./bulk.js";
import { complexity } from "./complexity.js";
import { cost } from "./cost.js";
import type { Criterion, Standard } from "./criterion.js";
import { handCrafting } from "./hand-crafting.js";
import { kinds } from "./kinds.js";
import { machineTime } from "./machine-time.js";
import { mix } from "./mix.js";
import { modules } from "./modules.js";
import { novelty } from "./novelty.js";
import { places } from "./places.js";
import { run } from "./run.js";
import { runWithModules } from "./run-with-modules.js";
import { scienceLines } from "./science-lines.js";
import { shipping } from "./shipping.js";
import { ties } from "./ties.js";
import { upgrades } from "./upgrades.js";
import { uses } from "./uses.js";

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
  upgrades,
  uses,
  novelty,
  breadth,
  scienceLines,
  runWithModules,
  run,
];

export function setStandards(baseline: Baseline): Standard[] {
  return CRITERIA.flatMap((criterion) => criterion(baseline) ?? []);
}
