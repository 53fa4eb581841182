import type { Game, Ingredient, Recipe } from "../../../model/game.js";
import type { Settings } from "../../../model/settings/settings.js";
import type { Pin, Terms } from "../../criteria/criterion.js";
import type { Effort } from "../../effort.js";
import type { Random } from "../../random.js";
import type { Conditions } from "../../value/pricer.js";
import type { Value } from "../../value/value.js";
import type { Candidate } from "../candidates.js";
import type { RecipeAim } from "../spec/aims.js";
import type { Shape } from "../spec/shape.js";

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
  /** Each with a rough value at unlock. */
  candidates: { candidate: Candidate; value: Value }[];
  /** Such a candidate is left out of the first half of the attempts. */
  isWithheld(candidate: Candidate): boolean;
  effort: Effort;
  random: Random;
  commodityOf(ingredient: Ingredient): number;
  /** Of one unit. The search fits these, and then asks for the true value of its best answer. */
  unitOf(commodity: number, conditions: Conditions): Value | undefined;
  /** Makes `unitOf` ask the pricer again. */
  doubt(commodity: number, conditions: Conditions): void;
  /** Of one run, in the game as it stands. */
  price(recipe: Recipe, conditions: Conditions): Value | undefined;
  /** Whether it is free of the faults that a search over values cannot see. */
  allows(recipe: Recipe, batch: number): boolean;
}
