import type { Problem } from "./errors.js";
import type { Game, GoodId } from "./game.js";
import type { Settings } from "./settings/settings.js";

/** A randomized game that has passed the verifier. */
export interface Roll {
  seed: string;
  settings: Settings;
  original: Game;
  /** The same game with its new recipes and prerequisites. A recipe that stayed is the same object in both. */
  game: Game;
  /** One for every recipe. */
  decisions: Map<string, Decision>;
  /** One for every good that a recipe within reach makes, filled barrels aside. */
  costs: CostChange[];
  /** Raw resources for all finite research and one rocket, dearest first. */
  bill: BillLine[];
  play: PlayFigures;
  card: Card;
  /** What the verifier found of each thing that a seed should hold. */
  checks: Check[];
  verified: Coverage;
  warnings: Problem[];
}

export type Decision =
  /** Results and time are `batch` times the original's, before any random factor on time. */
  | {
      kind: "rolled";
      batch: number;
      candidates: number;
      kept: { good: GoodId; reason: KeepReason }[];
      /** The recipe whose new ingredients it follows, being the same in bulk or in another machine. */
      twinOf?: string;
      /** It comes from the table that the roll started from. */
      carried?: true;
    }
  | { kind: "fixed" }
  /** A recycling recipe, rewritten because the recipe that it reverses changed. */
  | { kind: "reversed" }
  /** Its ingredients stayed. Its time may still differ where times are random. */
  | { kind: "stayed"; reason: StayReason };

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
  kit: "it has to be made from the starting items, which could run out",
  "all-needed": "each of its ingredients has to stay",
  "no-candidates": "no other good is within reach before it",
  "no-fit": "no other ingredients within reach match its cost, resources and complexity",
  "one-answer": "it has only one other answer, which would be the same in every seed",
  fault: "the verifier found a fault with its new ingredients",
  "free-loop": "its new ingredients let a loop make something from nothing",
  carried: "the stored seed left it as it was",
  outlier: "its new ingredients moved other goods' costs too far",
} as const;
export type StayReason = keyof typeof STAY_REASONS;

/** Each completes "It is still taken because …". */
export const KEEP_REASONS = {
  kept: "the settings keep it",
  catalyst: "it comes back, from this recipe or a later one",
  filtered: "it is tied to one of a machine's fluid boxes",
  gate: "it holds the recipe back, which would otherwise come early, or run at more places, and undercut other routes",
  "by-product": "it is a by-product, and the recipe is what uses it up",
  defining: "it is what sets the recipe apart from other ways to its product",
  signature: "it hatches, breeds or is pumped, which is a puzzle of its own",
  fluid: "the science lines would otherwise do without the fluid",
  upgrade: "it is the tier below, which would otherwise be junk",
  use: "no other recipe would have a use for it",
  recycled: "some place gets it only by recycling this recipe's product",
} as const;
export type KeepReason = keyof typeof KEEP_REASONS;

export interface BeforeAndAfter {
  before: number;
  after: number;
}

/** Costs are raw resources at their prices, and complexity is at unlock: the figures that `explain` shows. */
export interface CostChange {
  good: GoodId;
  unlocked: BeforeAndAfter;
  final: BeforeAndAfter;
  complexity: BeforeAndAfter;
}

/** A resource below this share of a run's cost is held only as closely as one of this share would be. */
export const MINOR_SHARE = 0.02;

/** Amounts are units of the resource. */
export interface BillLine extends BeforeAndAfter {
  resource: GoodId;
  /** Of the original bill's cost. */
  share: number;
  /** Resources that do the same job at the same cost, and are counted with it. */
  tiedWith?: GoodId[];
}

/** What tells one seed from another, with no recipe given away. A figure is absent where the game has no such thing. */
export interface PlayFigures {
  /** The share of recipes with a third of their cost in goods that their old production chain did not hold. */
  reallyNew: number;
  /** For 60 a minute of every science pack, as each unlocks: machines of speed 1, and the slowest belts. */
  scienceMachines?: BeforeAndAfter;
  scienceBelts?: BeforeAndAfter;
  /** To craft by hand one of each thing that can be built or used before the second science pack. */
  starterKitSeconds?: BeforeAndAfter;
  /** Imported for 1,000 of each science pack that its place cannot make alone. */
  rocketLoads?: BeforeAndAfter;
}

/** What kind of factory a seed is, with no recipe on it. */
export interface Card {
  /** The goods that the most recipes have come to take. */
  staples: GoodId[];
  /** The largest sub-factories that its science needs and the original's did not, and the other way round. */
  needs: GoodId[];
  skips: GoodId[];
  /** Its size: how many goods the science lines take. */
  goods: BeforeAndAfter;
}

export interface Check {
  name: string;
  status: "pass" | "fail" | "unchecked";
  /** What was measured, with no recipe given away. */
  finding: string;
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
