/** What a criterion is. `index.ts` lists them. */
import type { GoodId, Ingredient, Recipe } from "../../model/game.js";
import type { Check, KeepReason } from "../../model/roll.js";
import type { Baseline } from "../value/baseline.js";
import type { Conditions, Pricer } from "../value/pricer.js";
import type { RunItem } from "../value/run.js";
import type { Valuation } from "../value/valuation.js";
import type { Value } from "../value/value.js";
import type { Constraint } from "./constraint.js";

/** Sets a standard for one game, or none where the settings or the game leave nothing to hold. */
export type Criterion = (baseline: Baseline) => Standard | undefined;

export interface Standard {
  /** The conditions under which its terms read the recipe's value. */
  conditions?(original: Original): Conditions[];
  pins?(original: Original): Pin[];
  /** `candidates` are the commodities that it may newly take. */
  terms?(original: Original & { candidates: readonly number[] }, aims: Aims, draft: DraftView): Terms;
  /** Measures a whole game. Absent where the settings move the measure on purpose, as random times do. */
  judge?(outcome: Outcome): Judgement;
  /** What its check holds of the run as a whole. The repair mends all these together, since one cure may undo another. */
  ofRun?: Concern[];
}

/** A recipe of the original game that is to be rolled. */
export interface Original {
  recipe: Recipe;
  process: number;
  /** The commodity that it is made for. Its other results are by-products. */
  product: number;
  /** The smallest state of research in which it can be made. */
  state: number;
  /** It makes a science pack, a rocket part, or what a rocket is launched with. */
  isScience: boolean;
  /** The recipes that change with it. */
  twins?: readonly { recipe: Recipe }[];
}

/** What one craft, or one of a good, should come to under some conditions. */
export interface Aim {
  value: Value;
  /** The cost of which an error is a share. */
  whole: number;
}

/** Undefined where the recipe has no value under those conditions. */
export type Aims = (conditions: Conditions) => Aim | undefined;

/** An ingredient that has to stay. */
export interface Pin {
  ingredient: Ingredient;
  reason: KeepReason;
  /** The least that one craft takes. Absent where the amount stays too. */
  least?: number;
}

export function halfKept(ingredient: Ingredient, reason: KeepReason): Pin {
  return { ingredient, reason, least: ingredient.amount / 2 };
}

/** What new ingredients have to meet. */
export interface Terms {
  constraints?: Constraint[];
  /** Each test has to hold for some ingredient. */
  kinds?: ((commodity: number) => boolean)[];
  /** Whether a good, with this value at unlock, may be newly taken. */
  admits?: (commodity: number, value: Value) => boolean;
  /** What taking the good counts against a recipe, in points. A tolerance that is missed counts 500. */
  penalty?: (commodity: number, value: Value) => number;
  pins?: Pin[];
  /** The shares of the cost that each ingredient should lie between. With these, a shorter recipe is a worse one. */
  shares?: Shares;
  /** Leaving the recipe as it is would be a loss, so it is searched for longer. */
  insists?: boolean;
}

export interface Shares {
  least: number;
  most: number;
}

/** A game that is still being changed. */
export interface DraftView {
  recipes: ReadonlyMap<string, Recipe>;
  pricer: Pricer;
  /** Of one unit, as the game stands. Many concerns ask for the same few, so they are kept until it changes. */
  valueOfPack(item: RunItem, conditions: Conditions): Value | undefined;
  isDecided(recipe: string): boolean;
  /** How many recipes have come to take the good. */
  newUses(good: GoodId): number;
  /** From 0 to 1, and the same whenever the seed, the purpose and the name are. */
  chance(purpose: string, name: string): number;
}

/** A changed game, priced. */
export interface Outcome {
  recipes: ReadonlyMap<string, Recipe>;
  valuation: Valuation;
}

export interface Judgement {
  check: Check;
  /** Those of the run as a whole are not among them. */
  violations: Violation[];
}

/** A concern that is out, which the repair should try to mend. */
export interface Violation extends Concern {
  /** The check fails for as long as it lasts. */
  isVital: boolean;
  /** How far out it was when it was judged, where that has degrees. */
  miss?: number;
}

/** One thing that a standard holds, such as the cost of one good. */
export interface Concern {
  /** How far out it is in the game as it stands. At most 1 is within the standard. */
  measure(draft: DraftView): number;
  /** Recipes that can mend it by being rolled again or put back, the likeliest first. */
  menders?(draft: DraftView): string[];
  /** The demand whose route leads to the recipes to blame. */
  route?: { conditions: Conditions; items: readonly RunItem[] };
  /** How far one unit of a good pushes it the way that it is out, where that adds up over a route. */
  push?(draft: DraftView): ((value: Value) => number) | undefined;
  /** In tolerances: how far the parts may take it before science is rolled, where that is not the usual. */
  roomForParts?: number;
}
