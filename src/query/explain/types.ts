// All of this is plain data, which survives JSON and a worker's messages.
import type { GoodId, SourceKind } from "../../model/game.js";
import type { Decision } from "../../model/roll.js";

/** Expected amounts, with chances multiplied in. */
export type Amounts = Record<GoodId, number>;

/** What something takes, by its cheapest route in one state of research. */
export interface Value {
  /** Units of each raw resource, dearest first. */
  resources: Amounts;
  /** Those at their prices, without machine time. */
  cost: number;
  /** Machine time. */
  seconds: number;
  complexity: number;
  chain: Chain;
  /** What is burnt for its recipes that no machine makes without fuel. That is no part of `cost`. */
  fuel?: { goods: Amounts; cost: number };
}

/** Something as it is made at one place, with all research. */
export interface LocalValue {
  place: string;
  /** With no imports. Null where the place cannot make it alone. */
  value: Value | null;
  /** The lightest imports that make it there: none where it needs none, and null where it cannot be had there at all. */
  imports: Amounts | null;
  rocketLoads: number;
  /** From those imports, where it needs some. */
  route?: Chain;
}

/** A route with its loops merged, so it has no cycle. */
export interface Chain {
  /** The goal is first, and each node comes before all that supply it. A node's `id` is its position. */
  nodes: ChainNode[];
  edges: ChainEdge[];
  /** By-products that nothing on the route takes. */
  surplus: Amounts;
}

export interface ChainNode {
  id: number;
  /** `upkeep` is in a factory alone: the fuel and the rocket parts that it uses up. */
  kind: "goal" | "upkeep" | "recipe" | "merged" | "imported" | SourceKind;
  /** Of the good, recipe or source; a merged recipe goes by the step in it that takes most machine time. */
  name: string;
  runs: number;
  /** For all its runs together. */
  ingredients: Amounts;
  results: Amounts;
  merged?: MergedRecipe;
}

/** From the node that makes a good to one that takes it. */
export interface ChainEdge {
  from: number;
  to: number;
  good: GoodId;
  amount: number;
}

/** A loop as one recipe, with what circulates cancelled. */
export interface MergedRecipe {
  ingredients: Amounts;
  results: Amounts;
  /** Of each recipe in it. A source in it is listed as `NAME (KIND)`. */
  runs: Record<string, number>;
  /** Whether those are the smallest whole numbers. Otherwise they are what one unit of the goal needs. */
  exact: boolean;
  /** Goods that it both takes and yields. */
  circulating: GoodId[];
  /** Raw resources that it mines or grows itself. */
  resources: Amounts;
  seconds: number;
}

/** A good, or the ingredients of a recipe, in one game. */
export interface Appraisal {
  /** When it is first within reach, and with all research. Null where it is out of reach or has no cost. */
  unlocked: Value | null;
  final: Value | null;
  /** Where a place was asked for. */
  local?: LocalValue;
  /** Every merged recipe on either route. */
  merged: MergedRecipe[];
  /** The last research on the first way to it: one, or one for each branch that meets there. None at the start. */
  technologies: string[];
  /** Why it is out of reach, from the nearest cause to the deepest. Empty where it is within reach. */
  obstacles: string[];
}

/** A recipe in one game. Its values are those of one craft's ingredients, less what it gives back. */
export interface RecipeAppraisal extends Appraisal {
  ingredients: Amounts;
  results: Amounts;
  time: number;
}

export interface RecipeExplanation extends RecipeAppraisal {
  /** With a seed: the recipe before, what was decided, and that in sentences. */
  original?: RecipeAppraisal;
  decision?: Decision;
  why?: string[];
}

/** The good of that name, or else the recipe; with a seed, as they are in the randomized game. */
export interface Explanation extends Appraisal {
  name: string;
  kind: "good" | "recipe";
  seed?: string;
  /** With a seed: the same before. */
  original?: Appraisal;
  /** Where the name is a recipe's, or a recipe's too. */
  recipe?: RecipeExplanation;
}
