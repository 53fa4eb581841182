import type { Problem } from "./errors.js";
import type { Game, GoodId } from "./game.js";
import type { Settings } from "./settings/settings.js";

/** Rises whenever any seed's recipes change. */
export const GENERATOR = 2;

/** A randomized game that has passed the verifier. */
export interface Roll {
  seed: string;
  settings: Settings;
  original: Game;
  /** The same game with its new recipes. A recipe that stayed is the same object in both. */
  game: Game;
  /** One for every recipe. */
  decisions: Map<string, Decision>;
  /** One for every good that a recipe within reach makes, filled barrels aside. */
  costs: CostChange[];
  /** Raw resources for all finite research and one rocket, dearest first. */
  bill: BillLine[];
  verified: Coverage;
  warnings: Problem[];
}

export type Decision =
  /** Results and time are `batch` times the original's, before any random factor on time. */
  | { kind: "rolled"; batch: number; candidates: number; kept: KeptIngredient[] }
  | { kind: "fixed" }
  /** A recycling recipe, rewritten because the recipe that it reverses changed. */
  | { kind: "reversed" }
  /** Its ingredients stayed. Its time may still differ where times are random. */
  | { kind: "stayed"; reason: StayReason };

export interface KeptIngredient {
  good: GoodId;
  reason: KeepReason;
}

/** Each completes "It stays because …". */
export const STAY_REASONS = {
  kept: "the settings keep it",
  unreachable: "it is out of reach in the original game",
  hidden: "players never see it",
  "no-ingredients": "it takes no ingredients",
  void: "it only destroys what it takes",
  barrel: "it packs or unpacks a good, which must come back whole",
  unpriced: "its ingredients cannot be made without end, so they have no cost to match",
  recycling: "it is recycling, and what it reverses stayed",
  hub: "hundreds of goods share its by-products or its cost, and would all move with it",
  kit: "it has to be made from the starting items, which could run out",
  "all-needed": "each of its ingredients has to stay",
  "no-candidates": "no other good is within reach before it",
  "no-fit": "no other ingredients within reach match its cost, resources and complexity",
  "free-loop": "its new ingredients let a loop make something from nothing",
  outlier: "its new ingredients moved other goods' costs too far",
} as const;
export type StayReason = keyof typeof STAY_REASONS;

/** Each completes "It is still taken because …". */
export const KEEP_REASONS = {
  kept: "the settings keep it",
  catalyst: "the recipe gives it back",
  filtered: "a machine's fluid box accepts nothing else",
  gate: "it holds the recipe back, which would otherwise come early and undercut other routes",
  "by-product": "it is a by-product, and the recipe is what uses it up",
  recycled: "some place gets it only by recycling this recipe's product",
} as const;
export type KeepReason = keyof typeof KEEP_REASONS;

export interface BeforeAndAfter {
  before: number;
  after: number;
}

export interface CostChange {
  good: GoodId;
  unlocked: BeforeAndAfter;
  final: BeforeAndAfter;
}

/** A resource below this share of a run's cost is held only as closely as one of this share would be. */
export const MINOR_SHARE = 0.02;

/** Amounts are units of the resource. */
export interface BillLine extends BeforeAndAfter {
  resource: GoodId;
  /** Of the original bill's cost. */
  share: number;
}

/** What the verifier played. */
export interface Coverage {
  researchStates: number;
  technologies: number;
  recipes: number;
  places: number;
}

/** Called often from long work, on the same thread. */
export type Progress = (stage: string, done: number, total: number) => void;
