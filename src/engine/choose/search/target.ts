import type { GoodId } from "../../../model/game.js";
import type { Settings } from "../../../model/settings/settings.js";
import { PRICE_OF_A_SECOND } from "../../value/activities.js";
import { type Bill, mixDistance } from "../../value/bill.js";
import type { Brief } from "../brief/brief.js";
import type { AtUnlockAndEnd } from "../pricing.js";

/** The search aims well inside each tolerance: a miss of this share of one costs a point. */
const POINT = { cost: 0.28, finalCost: 0.4, mix: 0.075, resource: 2.6, seconds: 0.35, steps: 0.3, run: 0.2 };
/** Costs at the end are matched more loosely: late routes differ far more from good to good than early ones. */
const FINAL_SLACK = 1.1;
const TRACE = 0.02;
/** A route of one quick step would otherwise have no room to move at all. */
const SPARE = { steps: 1, seconds: 1 };

/** How a recipe bears on the bill of a whole run. */
export interface Stake {
  /** Runs of the original recipe in a whole run. */
  crafts: number;
  /** For each resource, the amount against which its error is judged, and the error so far. */
  scale: (resource: GoodId) => number;
  drift: Map<GoodId, number>;
}

/** What one batch of a recipe should cost, and how near a bill comes. */
export class Target {
  readonly resources: GoodId[];
  /** The cost of the batch with its own crafting time, against which errors are shares. */
  readonly whole: number;
  readonly seconds: number;
  readonly steps: number;
  /** Times the original's ingredients. */
  readonly scale: number;
  readonly aim: AtUnlockAndEnd;
  private readonly wholeAtEnd: number;
  readonly batch: number;
  private readonly settings: Settings;
  private readonly stake: Stake | undefined;

  constructor({ aim, recipe }: Brief, batch: number, settings: Settings, stake: Stake | undefined) {
    this.aim = aim;
    this.batch = batch;
    this.settings = settings;
    this.stake = stake;
    this.scale = batch * settings.costMultiplier;
    this.resources = [...aim.unlocked.spent.keys()];
    this.whole = this.scale * (aim.unlocked.total + PRICE_OF_A_SECOND * recipe.time);
    this.wholeAtEnd = this.scale * (aim.final.total + PRICE_OF_A_SECOND * recipe.time);
    this.seconds = this.scale * (aim.unlocked.seconds + recipe.time + SPARE.seconds);
    this.steps = aim.unlocked.recipes + 1;
  }

  /** How much may move between resources. */
  get mixRoom(): number {
    return limit(this.settings.mixTolerance) * this.whole;
  }

  get complexityRoom(): number {
    return 1 + limit(this.settings.complexityTolerance);
  }

  /** The bills to aim at: the original's, less what would take back the run's drift so far. */
  get goal(): AtUnlockAndEnd {
    const { aim, scale, stake, batch } = this;
    const scaled = (bill: Bill): Bill => ({ ...bill, total: scale * bill.total, seconds: scale * bill.seconds });
    const spent = new Map<GoodId, number>();
    for (const [resource, amount] of aim.unlocked.spent) {
      const excess = stake ? (batch * (stake.drift.get(resource) ?? 0)) / stake.crafts : 0;
      const most = Math.min(scale * amount, this.mixRoom / 2) / 2;
      spent.set(resource, scale * amount - Math.max(-most, Math.min(most, excess)));
    }
    return { unlocked: { ...scaled(aim.unlocked), spent }, final: scaled(aim.final) };
  }

  /** Gives the measures of a pair of bills, weighted so that a squared difference is in points. */
  measurer(resources: GoodId[]): (bills: AtUnlockAndEnd) => Float64Array {
    const { costTolerance, complexityTolerance } = this.settings;
    const columns = new Map(resources.map((resource, index) => [resource, 3 + index]));
    const weights = [
      1 / (POINT.cost * costTolerance * this.whole),
      1 / (POINT.finalCost * costTolerance * this.wholeAtEnd),
      1 / (POINT.seconds * limit(complexityTolerance) * this.seconds),
      ...resources.map((resource) => this.weightOf(resource)),
    ];
    return ({ unlocked, final }) => {
      const measures = new Float64Array(weights.length);
      measures[0] = unlocked.total * weights[0];
      measures[1] = final.total * weights[1];
      measures[2] = unlocked.seconds * weights[2];
      unlocked.spent.forEach((amount, resource) => {
        const column = columns.get(resource);
        if (column !== undefined) measures[column] = amount * weights[column];
      });
      return measures;
    };
  }

  /** `steps` leaves out the recipe itself. */
  stepsPenalty(steps: number): number {
    const excess = (steps + 1 - this.steps) / (this.steps + 1);
    // A shorter route is less of a burden than a longer one.
    const points = (excess > 0 ? excess : excess / 2) / (POINT.steps * limit(this.settings.complexityTolerance));
    return points * points;
  }

  /** The largest share of any tolerance that the bills use up: at most 1 is a match. */
  strain({ unlocked, final }: AtUnlockAndEnd): number {
    const { aim, scale, settings } = this;
    const complexity = limit(settings.complexityTolerance);
    return Math.max(
      Math.abs(unlocked.total - scale * aim.unlocked.total) / this.whole / settings.costTolerance,
      Math.abs(final.total - scale * aim.final.total) / this.wholeAtEnd / (FINAL_SLACK * settings.costTolerance),
      mixDistance(unlocked.spent, aim.unlocked.spent, scale) / this.mixRoom,
      Math.abs(unlocked.seconds - scale * aim.unlocked.seconds) / this.seconds / complexity,
      (unlocked.recipes + 1 - this.steps) / Math.max(SPARE.steps, this.steps * complexity),
      this.runStrain(unlocked),
    );
  }

  weightOf(resource: GoodId): number {
    const inRecipe = 1 / (POINT.mix * this.mixRoom);
    // The coal in plastic is little of its cost, but without it a run would need almost none.
    const spent = this.scale * (this.aim.unlocked.spent.get(resource) ?? 0);
    const inItself = spent > TRACE * this.whole ? 1 / (POINT.resource * limit(this.settings.mixTolerance) * spent) : 0;
    const { stake } = this;
    const inRun = stake
      ? stake.crafts / this.batch / (POINT.run * runTolerance(this.settings) * stake.scale(resource))
      : 0;
    return Math.sqrt(inRecipe * inRecipe + inItself * inItself + inRun * inRun);
  }

  private runStrain({ spent }: Bill): number {
    if (!this.stake) return 0;
    const { crafts, scale, drift } = this.stake;
    let worst = 0;
    for (const resource of new Set([...spent.keys(), ...this.resources])) {
      const error =
        ((spent.get(resource) ?? 0) - this.scale * (this.aim.unlocked.spent.get(resource) ?? 0)) / this.batch;
      const before = drift.get(resource) ?? 0;
      const after = Math.abs(before + crafts * error);
      if (after > Math.abs(before)) worst = Math.max(worst, after / (runTolerance(this.settings) * scale(resource)));
    }
    return worst;
  }
}

/** How far any one resource of a whole run may move. */
export function runTolerance({ mixTolerance }: Settings): number {
  return limit(mixTolerance) * 0.4;
}

function limit(tolerance: number | "free"): number {
  return tolerance === "free" ? Infinity : tolerance;
}
