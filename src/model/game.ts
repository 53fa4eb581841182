/**
 * The game-neutral model that every reader produces and every later stage reads.
 *
 * It is plain data. Optional fields are absent, never `false` or empty, so that equal games are equal values.
 * Power is in kilowatts and energy in kilojoules.
 * Maps keep the order of the file for `plan`; whatever decides a recipe sorts by name first.
 */
export interface Game {
  name: string;
  /** Absent for other games, which get tables and a report but no mod. */
  factorio?: FactorioTarget;
  goods: Map<GoodId, Good>;
  recipes: Map<string, Recipe>;
  machines: Map<string, Machine>;
  sources: Map<string, Source>;
  /** Never empty. Exactly one place is home. */
  places: Map<string, Place>;
  technologies: Map<string, Technology>;
  /** Recipe categories that a player crafts with no machine. */
  handCategories: string[];
  start: Start;
  /** Grams that a rocket lifts; heavier items stay where they were made. Absent where weight plays no part. */
  rocketLift?: number;
  /** How many times stronger a module is at the best quality. Absent where there is no quality. */
  qualityBoost?: number;
}

export type FactorioVersion = "1.1" | "2.0" | "2.1";

export interface FactorioTarget {
  version: FactorioVersion;
  /** The release that the data is from, such as `2.0.77`, where it is known. */
  patch?: string;
  /** Mods beside `base` that supply the recipes, official ones included. */
  mods: string[];
}

/** A good's name, or `fluid/NAME` for a fluid that shares its name with an item. */
export type GoodId = string;

export interface Good {
  name: GoodId;
  fluid?: true;
  /** Items in a stack. */
  stack?: number;
  /** Does not stack at all, like armour with a grid: a recipe takes or makes at most one. */
  single?: true;
  /** Not meant for players' hands, so never drawn as a new ingredient. */
  hidden?: true;
  /** Grams, whether the game states them or derives them from a recipe. */
  weight?: number;
  /** The recipe that the game derives the weight from, so that an add-on which changes it changes the weight. */
  weighedBy?: string;
  /** The share of its ingredients' weight that it then keeps; absent for a half. */
  weightCoefficient?: number;
  /** The fuel categories that it burns as. */
  fuel?: string[];
  /** Seconds until it spoils. What it spoils into is a source. */
  spoils?: number;
  /** Something alive comes out of it when it spoils. */
  hatches?: true;
  /** A weapon fires it. */
  ammunition?: true;
  /** Of a fluid whose maker states none. */
  temperature?: number;
  /** Of one unit taken from a source, in place of the default for that kind of source. */
  price?: number;
  /** Has a use of its own, with no recipe: it is placed, worn, fired, planted or the like. */
  usable?: true;
  /** Shared by the tiers of one thing, such as all belts. A recipe that takes one to make another is an upgrade. */
  family?: string;
  /** A fluid that ordinary pipes cannot bring to a machine. */
  unpiped?: true;
  /** Makes it a productivity module: what one adds to a machine's productivity, speed and usage, as shares. */
  module?: { productivity: number; speed?: number; consumption?: number };
  /** Makes it a belt: the items a second that it carries. */
  belt?: number;
  /** The energy in one unit, as a fuel. */
  fuelValue?: number;
  /** Of a fluid whose heat drives a machine: the energy in one unit for each degree above its own temperature. */
  heatCapacity?: number;
  /** The fuel categories that it runs on where it is no machine, as with a car or a burner inserter. */
  burns?: string[];
}

export interface Ingredient {
  good: GoodId;
  amount: number;
  minTemperature?: number;
  maxTemperature?: number;
  /** The machine's input box that the fluid is tied to, from 1. */
  box?: number;
}

export interface Result {
  good: GoodId;
  /** The mean count on the occasions that it comes. */
  amount: number;
  /** Above 0 and below 1; absent where it always comes. */
  chance?: number;
  /** The part of the amount that productivity does not multiply. */
  unboosted?: number;
  temperature?: number;
}

export interface Recipe {
  name: string;
  /** A machine or hand with any one of these can make it. */
  categories: string[];
  ingredients: Ingredient[];
  /** Empty for a recipe that destroys its ingredients. A good may be listed twice. */
  results: Result[];
  /** Seconds. */
  time: number;
  /** Needs no technology. A recipe that is neither open nor unlocked by one is out of reach. */
  open?: true;
  hidden?: true;
  /** Is not on the crafting screen, so hands cannot make it whatever its category. */
  machineOnly?: true;
  /** The only places where it runs. May be empty. */
  places?: string[];
  /** Set on a recycling recipe that the game derives from another, and that must follow when the other changes. */
  reverses?: Reversal;
  /** Takes productivity modules. A machine's own bonus applies without this. */
  productive?: true;
  /** The cap on its productivity, where the game has one. */
  mostProductivity?: number;
}

export interface Reversal {
  /** Makes the recycled item; its result count divides the returns. */
  recipe: string;
  /** Where another recipe's ingredients come back instead. */
  ingredientsOf?: string;
}

export interface Machine {
  name: string;
  /** Any one of these sets it up. */
  builtFrom: Placement[];
  energy?: Energy;
  /** The only places where it works. May be empty. */
  places?: string[];
  /** Recipe categories. */
  categories: string[];
  /** Most item ingredients. */
  slots?: number;
  /** Most distinct item results. */
  resultSlots?: number;
  /** One entry for each box: the fluid that it is filtered to, or null. */
  fluidInputs: (GoodId | null)[];
  fluidOutputs: (GoodId | null)[];
  /** Picks its recipe by what is put in, so it takes one item and one fluid at most. */
  furnace?: true;
  fixedRecipe?: string;
  /** Of crafting; absent for 1. */
  speed?: number;
  /** The share that it adds to every recipe's results by itself. */
  productivity?: number;
  /** The cap on that and its modules together, where it has one of its own. */
  mostProductivity?: number;
  /** How many productivity modules it holds. */
  moduleSlots?: number;
  /** What it gives other machines at its place while it runs. */
  provides?: "power" | "heat";
  /** Makes it a lab: the science packs that it accepts. */
  science?: GoodId[];
  /** Makes it a silo: the crafts of its recipe that complete a rocket. */
  rocketParts?: number;
  /** What it takes of its `energy` while it works, losses included. */
  usage?: number;
  /** Electric power that it takes beside that, which modules do not change. */
  drain?: number;
  /** The heat that it takes at a cold place. */
  heating?: number;
  /** How much it gives of what it `provides`. */
  output?: number;
  /** Its output follows the place's sunlight. */
  solar?: true;
  /** The temperature of fluid at which it works fully. Cooler fluid gives less output, and hotter gives no more. */
  ratedTemperature?: number;
  /** At sources: a drill's mining speed, a pump's units a second, a tower's plots. Absent where `speed` holds. */
  sourceSpeed?: number;
}

export interface Placement {
  item: GoodId;
  /** The only places where the item sets the machine up, as when a nest is captured. */
  places?: string[];
  /** The item places a placeholder, which a script swaps for the machine. Only the start settings add such a way. */
  swapped?: true;
}

export type Energy =
  | { kind: "power" }
  | { kind: "heat" }
  /** Any good that burns as any of the categories. */
  | { kind: "fuel"; categories: string[] }
  /** All of the fluids, as with an engine's steam or a thruster's fuel and oxidizer. Amounts play no part. */
  | { kind: "fluids"; fluids: Ingredient[] };

/**
 * `mined`, `pumped` and `grown` yield raw resources without end; `gathered` yields them to the player's hand only.
 * `converted` yields no resource: it is boiling, spoiling, burning or launching.
 */
export type SourceKind = "mined" | "pumped" | "grown" | "gathered" | "converted";

/** Any way in which goods appear that is not a recipe. Sources are never randomized. */
export interface Source {
  name: string;
  kind: SourceKind;
  ingredients: Ingredient[];
  results: Result[];
  /** Any one of these must run at the place. Absent where none is needed; empty where none can do it. */
  machines?: string[];
  /** The only places where it is found. */
  places?: string[];
  needs: Need[];
  /** Seconds that it takes once, at a speed of 1. */
  time?: number;
  /** The machines that work it where hands can too, so that it needs none. */
  automatedBy?: string[];
}

export interface Place {
  name: string;
  /** Where the player starts. */
  home?: true;
  /** A platform: nothing is crafted by hand, and items leave it with no rocket. Other places trade through it. */
  orbit?: true;
  /** Machines that run on power work only beside a source of heat. */
  cold?: true;
  /** What it takes to get there. */
  needs: Need[];
  /** The share of its output that a solar machine gives there, over a whole day. Absent for 1. */
  sunlight?: number;
}

/**
 * One condition of several that must all hold; any one of its names meets it.
 *
 * - `technology`: is researched. `place`: is reached.
 * - `good`: can be had. `launch`: the item can be had at a place that can launch a rocket.
 * - `machine`: can be built, running or not. `source`: can be worked.
 */
export interface Need {
  kind: "technology" | "place" | "good" | "launch" | "machine" | "source";
  anyOf: string[];
  /** The place where it must hold; absent for anywhere. */
  at?: string;
}

export interface Technology {
  name: string;
  title?: string;
  prerequisites: string[];
  /** Recipes. */
  unlocks: string[];
  /** Units of research; 0 where it has a trigger or a formula instead. */
  cost: number;
  /** Units as a function of the level `L`. */
  formula?: string;
  /** The first level that the formula prices, and the last. */
  level?: number;
  maxLevel?: number | "infinite";
  /** Research with no steps: the level is `sqrt(investment / constant)`. */
  constant?: number;
  /** Science packs in one unit. With any, it needs a lab that accepts them all, unless the game has no labs. */
  packs: Ingredient[];
  /** What each of its levels adds to the productivity of recipes. */
  productivity?: { recipe: string; bonus: number }[];
  /** Disabled in the data, and taken to be enabled by a script at a time that nobody knows. */
  scripted?: true;
  /** Its trigger. One that names nothing bars it: then only a script can finish it. */
  needs: Need[];
  /** What each of its levels adds to all that is mined. */
  miningProductivity?: number;
}

/** What the player has at home before doing anything. */
export interface Start {
  /** Enough to build a machine or start a loop, not to feed a factory. */
  items: GoodId[];
  /** How many there are, for those of the items whose count is known. */
  counts?: Record<GoodId, number>;
  machines: string[];
  /** Where those of the machines stand whose places are known. `startSites` answers for all of them. */
  sites?: Record<string, string[]>;
  technologies: string[];
  /** The names among these that are only a guess at what a script hands out. No set states any. */
  assumed?: Record<"items" | "machines" | "technologies", string[]>;
}
