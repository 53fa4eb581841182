import { type Gauge, missOf } from "../criteria/gauge.js";
import type { Value } from "../value/value.js";
import type { Brief } from "./brief/brief.js";
import type { Influence } from "./influence.js";
import { type Room, SNUG } from "./search/task.js";

/** Science has the run's mix to steer, and nothing inherits its own. */
const SCIENCE_MARGIN = 1.5;
/** As a square root. */
const INFLUENCE_THAT_HALVES = 3;
/** The least share of their range that pooled gauges are left. */
const LEAST_ROOM = 0.4;
/** The share of that range that a recipe tries to stay within, and the same for one on no good's route. */
const AIM = { usual: 0.4, unused: 0.8 };
/** So many recipes, and such a share of all, may be further out than `SNUG`. */
const LOOSE = { least: 2, forTaste: 0.02, ratherThanStay: 0.09 };

/** Says how much of its tolerances each recipe may use. An error is worse the more goods inherit it. */
export class Leeway {
  private readonly influence: Influence;
  private readonly loose = new Set<Brief>();

  constructor(influence: Influence) {
    this.influence = influence;
  }

  /** `inherited` is the pooled miss that the recipe would have if it stayed, which a new one may have too. */
  of(brief: Brief, insists: boolean, inherited: number): Room {
    const influence = this.influence.get(brief);
    const margin = brief.isScience ? SCIENCE_MARGIN : 1 / (1 + Math.sqrt(influence ?? 0) / INFLUENCE_THAT_HALVES);
    const used = insists || influence === undefined ? 0 : (this.loose.size - LOOSE.least) / this.influence.size;
    const widest = Math.min(1, Math.max(LEAST_ROOM, margin * margin));
    const within = (share: number): number =>
      Math.min(1, Math.max(inherited, used < share ? widest : Math.min(widest, SNUG)));
    const aim = Math.max(inherited, influence === undefined ? AIM.unused : AIM.usual * margin);
    return { margin, aim, usual: within(LOOSE.forTaste), most: within(LOOSE.ratherThanStay) };
  }

  note(brief: Brief, isSnug: boolean): void {
    if (isSnug || !this.influence.has(brief)) this.loose.delete(brief);
    else this.loose.add(brief);
  }
}

/** The pooled miss of a recipe whose ingredients have moved like this. */
export function inheritedMiss(
  gauges: readonly Gauge[],
  parts: { amount: number; before: Value; now: Value }[],
): number {
  let miss = 0;
  for (const gauge of gauges) {
    if (!gauge.pooled) continue;
    let reading = gauge.aim;
    for (const { amount, before, now } of parts) reading += amount * (gauge.read(now, -1) - gauge.read(before, -1));
    miss += missOf(gauge, reading);
  }
  return miss;
}
