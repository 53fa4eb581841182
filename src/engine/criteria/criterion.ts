/** What a criterion is. Each file beside this one is one thing that a seed should hold; `index.ts` lists them. */
import type { Ingredient, Recipe } from "../../model/game.js";
import type { Check, KeepReason } from "../../model/roll.js";
import type { Baseline } from "../value/baseline.js";
import type { Conditions, PriceBook } from "../value/price-book.js";
import type { Valuation } from "../value/valuation.js";
import type { Value } from "../value/value.js";
import type { Gauge } from "./gauge.js";

/** Sets a standard for one game, or none where the settings or the game leave nothing to hold. */
export type Criterion = (baseline: Baseline) => Standard | undefined;

export interface Standard {
  /** The conditions under which its terms read the recipe's value. */
  conditions?(subject: Subject): Conditions[];
  pins?(subject: Subject): Pin[];
  /** `candidates` are the commodities that it may newly take. */
  terms?(subject: Subject & { candidates: readonly number[] }, aims: Aims, draft: DraftView): Terms;
  /** Measures a whole game. Absent where the settings move the measure on purpose, as random times do. */
  judge?(outcome: Outcome): Judgement;
}

/** A recipe of the original game that is to be rolled. */
export interface Subject {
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
  /** Where another route makes the product for less, what it makes as much for. */
  rival?: number;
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

/** What new ingredients have to meet. */
export interface Terms {
  gauges?: Gauge[];
  /** For what does not add up over ingredients: how far a value at unlock is from its aim, where 1 is the limit. */
  limits?: ((value: Value) => number)[];
  /** Each test has to hold for some ingredient. */
  kinds?: ((commodity: number) => boolean)[];
  /** What taking the good counts against a recipe, in the points of a gauge's weight. */
  penalty?: (commodity: number) => number;
  pins?: Pin[];
  /** The shares of the cost that each ingredient should lie between. With these, a shorter recipe is a worse one. */
  shares?: Shares;
}

export interface Shares {
  least: number;
  most: number;
}

/** A game that is still being changed. */
export interface DraftView {
  recipes: ReadonlyMap<string, Recipe>;
  book: PriceBook;
  isDecided(recipe: string): boolean;
  /** From 0 to 1, and the same whenever the seed and the names are. */
  chance(...names: string[]): number;
}

/** A changed game, priced. */
export interface Outcome {
  recipes: ReadonlyMap<string, Recipe>;
  valuation: Valuation;
}

export interface Judgement {
  check: Check;
  flaws: Flaw[];
}

/** Something that the repair should try to mend. */
export interface Flaw {
  /** How far out it was when it was judged. At most 1 is within the standard. */
  miss: number;
  /** The same for the game as it stands. */
  measure(draft: DraftView): number;
  /** Recipes that can mend it by being rolled again, the likeliest first. */
  menders?(draft: DraftView): string[];
  /** Up to this miss it is not worth giving up any of the recipes on its route. */
  bearable?: number;
  /** The demand whose route leads to the recipes to blame. */
  route?: { conditions: Conditions; items: { commodity: number; amount: number; state: number }[] };
}
