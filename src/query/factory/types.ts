// All of this is plain data, which survives JSON and a worker's messages. Amounts are per minute, and power is in kilowatts.
import type { GoodId, SourceKind } from "../../model/game.js";
import type { Amounts, Chain } from "../explain/types.js";

export interface FactoryRequest {
  goals: Amounts;
  /**
   * Technologies, whose prerequisites count too; or `all`. Where it is absent, the earliest research with which machines
   * make the goals is taken.
   */
  research?: readonly string[] | "all";
  /** Where the goals are wanted, and made if they can be. By default, the one place that they are made at, or else home. */
  place?: string;
  /** Where a goal is to be made. By default, at the first place that can: home, and by itself, if it can. */
  madeAt?: Record<GoodId, string>;
  /** False forbids bringing goods from other places. */
  imports?: boolean;
  /** Plans the imports too, at the places that they come from. */
  suppliers?: boolean;
  /** Goods that the player has from elsewhere, so that nothing is built for them. */
  bring?: readonly GoodId[];
  /** Power comes from plants that stand already. */
  grid?: boolean;
  /** A step takes the first of these that can run it, or else the best that is researched. */
  machines?: readonly string[];
  /** The machine for one recipe or source, or for `power` or `heat`. `NAME@PLACE` holds at that place alone. */
  machineFor?: Record<string, string>;
  /** What to burn, in every machine that takes it. By default, whatever comes cheapest. */
  fuel?: GoodId;
  /** Recipes to do without, so that the next cheapest route is taken. */
  without?: readonly string[];
  /** A productivity module, for every crafting machine's slot that takes it. */
  module?: GoodId;
  /** By default, the fastest that is researched. */
  belt?: GoodId;
}

export interface Factory {
  goals: Amounts;
  /** Where the goals end up, but for those that cannot be shipped. */
  place: string;
  madeAt: Record<GoodId, string>;
  /** All the research that it may use. */
  technologies: string[];
  /** Each place that it is built at. */
  sites: FactorySite[];
  /** Each before all that supply it, loops aside. */
  steps: FactoryStep[];
  /** What is no recipe: mining, pumping, planting, boiling, spoiling, burning and launching. */
  conversions: Conversion[];
  plants: Plant[];
  /** Mined, pumped, grown or gathered, dearest first. */
  resources: Amounts;
  /** Those of the resources that only a player's hands yield. */
  gathered: GoodId[];
  /** From places that the plan does not build at. */
  imports: Amounts;
  /** What it takes of the goods that the player brings. */
  brought: Amounts;
  /** Between the places that it builds at. */
  shipments: Shipment[];
  /** By-products that nothing in it takes. */
  surplus: Amounts;
  /** What has to be put in once, before its loops keep themselves going. These are no rates. */
  starters: Starter[];
  /** The sum of every row's `built`. */
  buildings: Record<string, number>;
  /** Absent where the game has no belts, or none is researched. */
  belt?: { name: GoodId; perMinute: number };
  module?: GoodId;
  /** How many of that module fill the buildings. */
  moduleCount: number;
  /** The same as a graph, with its loops merged. */
  chain: Chain;
}

export interface FactorySite {
  place: string;
  /** What its machines take. */
  power: number;
  heat: number;
  /** Those of the two that no plant in the plan gives. */
  fromOutside: Utility[];
  /** Its plants run only once they have had some power from elsewhere. */
  needsPowerToStart: boolean;
  /** For its shipments, and the parts that those take. */
  rockets: number;
  rocketParts: Amounts;
}

export type Utility = "power" | "heat";

/** One row of a plan: machines of one kind, doing one thing at one place. */
export interface Work {
  place: string;
  /** Null where hands do it, or it needs no machine. */
  machine: string | null;
  /** How many are kept busy; not rounded. Null where the game states no speed for it. */
  machines: number | null;
  /** Whole machines. */
  built: number;
  /** Every researched machine that could do it there, the best first. */
  alternatives: string[];
  ingredients: Amounts;
  results: Amounts;
  /** What its machines burn or are driven by, and what is left of that. */
  fuel: Amounts;
  burnt: Amounts;
  /** What its machines take. */
  power: number;
  heat: number;
  /** How many belts its items fill as they leave. Absent where there is no belt. */
  belts?: number;
}

export interface FactoryStep extends Work {
  recipe: string;
  machines: number;
  /** In each machine. */
  modules: number;
  /** The share that machine, modules and research add to its results. */
  productivity: number;
  runs: number;
}

export interface Conversion extends Work {
  name: string;
  /** Unless it is `converted`, its results are among the factory's resources too. */
  kind: SourceKind;
  productivity: number;
  runs: number;
}

export interface Plant extends Work {
  provides: Utility;
  output: number;
}

export interface Shipment {
  good: GoodId;
  from: string;
  to: string;
  amount: number;
  /** 0 where it leaves with no rocket, as from a platform. */
  rockets: number;
}

interface Starter {
  good: GoodId;
  place: string;
  /** Enough for the step that waits for it to run once. */
  amount: number;
}

/** A seed's factory, with what the same goals took in the original game, unless it could not make them. */
export interface Comparison extends Factory {
  original?: Factory;
}
