// All of this is plain data, which survives JSON and a worker's messages. Every amount is a rate per minute.
import type { GoodId, SourceKind } from "../../model/game.js";
import type { Amounts, Chain } from "../explain/types.js";

export interface FactoryRequest {
  goals: Amounts;
  /**
   * Technologies, whose prerequisites count too; or `all`. Where it is absent, the earliest research with which machines
   * make the goals is taken.
   */
  research?: readonly string[] | "all";
  /** Where it is absent, the first place that can make the goals is taken: home, and by itself, if it can. */
  place?: string;
  /** False forbids bringing goods from other places. */
  imports?: boolean;
  /** A step takes the first of these that can run it, or else the best that is researched. */
  machines?: readonly string[];
  /** Recipes to do without, so that the next cheapest route is taken. */
  without?: readonly string[];
  /** A productivity module, for every slot that takes it. */
  module?: GoodId;
  /** By default, the fastest that is researched. */
  belt?: GoodId;
}

export interface Factory {
  goals: Amounts;
  place: string;
  /** All the research that it may use. */
  technologies: string[];
  /** Each before all that supply it, loops aside. */
  steps: FactoryStep[];
  /** What takes goods and is no recipe: boiling, spoiling, burning, launching, planting and mining with a fluid. */
  conversions: Conversion[];
  /** Mined, pumped, grown or gathered there, dearest first. */
  resources: Amounts;
  /** Those of the resources that only a player's hands yield. */
  gathered: GoodId[];
  imports: Amounts;
  /** By-products that nothing in it takes. */
  surplus: Amounts;
  /** Whole machines, with each step rounded up. */
  buildings: Record<string, number>;
  /** Absent where the game has no belts, or none is researched. */
  belt?: { name: GoodId; perMinute: number };
  module?: GoodId;
  /** The same as a graph, with its loops merged. */
  chain: Chain;
}

/** A game states no speed for it, so it has no count of machines. */
export interface Conversion {
  name: string;
  /** Unless it is `converted`, its results are among the factory's resources too. */
  kind: SourceKind;
  runs: number;
  ingredients: Amounts;
  results: Amounts;
}

export interface FactoryStep {
  recipe: string;
  /** Null where it is made by hand, or the set has no machines. */
  machine: string | null;
  /** How many are kept busy; not rounded. */
  machines: number;
  /** Every researched machine that could run it there, the best first. */
  alternatives: string[];
  /** In each machine. */
  modules: number;
  /** The share that machine, modules and research add to its results. */
  productivity: number;
  runs: number;
  ingredients: Amounts;
  results: Amounts;
  /** How many belts its items fill as they leave. Absent where there is no belt. */
  belts?: number;
}

/** A seed's factory, with what the same goals took in the original game, unless it could not make them. */
export interface Comparison extends Factory {
  original?: Factory;
}
