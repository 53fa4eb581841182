import type { Game, Ingredient, Recipe } from "../../../model/game.js";
import type { Settings } from "../../../model/settings/settings.js";
import type { Pin, Terms } from "../../criteria/criterion.js";
import type { Effort } from "../../effort.js";
import type { Random } from "../../random.js";
import type { Conditions } from "../../value/price-book.js";
import type { Value } from "../../value/value.js";
import type { RecipeAim } from "../brief/aims.js";
import type { Shape } from "../brief/shape.js";
import type { Candidate } from "../candidates.js";

/** A pooled miss up to this is in the inner half of its range, with a little to spare. */
export const SNUG = 0.47;

/** How much of its tolerances a recipe may use. */
export interface Room {
  /** From 0 to 1: the share of the usual room for each gauge. Less, the more goods inherit its errors. */
  margin: number;
  /** Pooled misses: what it tries to stay within, what it passes only rather than stay as it is, and its limit. */
  aim: number;
  usual: number;
  most: number;
}

/** All that the search knows of one recipe. */
export interface Task {
  game: Game;
  recipe: Recipe;
  shape: Shape;
  pins: Pin[];
  /** One for each criterion. */
  terms: Terms[];
  aims: ReadonlyMap<Conditions, RecipeAim>;
  length: Settings["ingredients"];
  candidates: Candidate[];
  /** Staying would miss too, so that the nearest answer is worth having even where none matches. */
  takesNearest: boolean;
  /** It goes on to the last resorts for the sake of its soft limits too. */
  insists: boolean;
  /** Even its first attempts go by `current`. */
  isCurrent: boolean;
  room: Room;
  effort: Effort;
  random: Random;
  commodityOf(ingredient: Ingredient): number;
  /** Of one unit, roughly, in the original game. The search fits these, and then asks for the true value of its best answers. */
  estimate(commodity: number, conditions: Conditions): Value | undefined;
  /** The same in the game as it stands, which moves with other recipes. */
  current(commodity: number, conditions: Conditions): Value | undefined;
  /** The same by the price book, which may have to ask its solver. */
  exact(commodity: number, conditions: Conditions): Value | undefined;
  /** Of one unit when it unlocks in the original game. */
  firstValue(commodity: number): Value | undefined;
  /** Of one run, in the game as it stands. */
  price(recipe: Recipe, conditions: Conditions): Value | undefined;
  /** Whether it is free of the faults that a search over values cannot see. */
  allows(recipe: Recipe, batch: number): boolean;
}

export interface Proposal {
  recipe: Recipe;
  batch: number;
  /** The largest share of any tolerance that it uses up. At most 1 is a match. */
  miss: number;
  /** Lower is better. */
  score: number;
  /** Of one craft, under each of the conditions that it was priced under. */
  values: Map<Conditions, Value>;
  /** Its pooled gauges are in the inner half of their range. */
  isSnug: boolean;
  /** They are within its usual room. */
  isUsual: boolean;
  /** It meets every soft limit too. */
  satisfies: boolean;
}
