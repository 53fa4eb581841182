/** The one definition of every setting. Its type, its flag, `--help`, the docs and the web form come from it. */
import type { GoodId } from "../game.js";
import type { Bounds, FixedRecipe, SettingShape } from "./values.js";

/** What a setting may hold, and what it holds unless it is stated. */
export interface Values<T> {
  default: T;
  shape: SettingShape;
}

/** The guarantee that looser values give up. */
export interface Loosening {
  values: string;
  applies(value: unknown): boolean;
  /** Completes "It is no longer sure that …". */
  what: string;
}

export const BALANCE = {
  costTolerance: {
    label: "Cost tolerance",
    help: "how far a recipe's total cost may move, as a share of the original",
    ...number(0.25, { min: 0.01, max: 1, step: 0.01 }),
    loosens: { ...looseAbove(0.25, "goods cost about what they did"), values: "more than 0.25" },
  },
  mixTolerance: {
    label: "Resource mix tolerance",
    help: "how much of that cost may move from one raw resource to another",
    ...tolerance(0.6, { max: 1 }),
    loosens: looseAbove(0.6, "each good takes about the same mix of raw resources"),
  },
  complexityTolerance: {
    label: "Complexity tolerance",
    help: "how far the complexity and the machine time behind a recipe may move",
    ...tolerance(1, { max: 4 }),
    loosens: looseAbove(1, "simple goods stay simple to make"),
  },
  runTolerance: {
    label: "Whole-run tolerance",
    help: "how far each main raw resource of a whole run may move; above the default, each seed draws a mix of its own",
    ...tolerance(0.1, { max: 3 }),
    loosens: looseAbove(0.25, "a run takes about as much of each raw resource as it did"),
  },
  moduleTolerance: {
    label: "Cost with modules",
    help: "how far a good's cost with productivity modules may move; a whole run gets a quarter of this",
    ...tolerance(0.5, { max: 4 }),
    loosens: looseAbove(1, "productivity saves about as much as it did"),
  },
  placeTolerance: {
    label: "Cost on each planet",
    help: "how far a good's cost may move at a place that makes it with no imports",
    ...tolerance(0.7, { max: 4 }),
    loosens: looseAbove(1, "goods cost about what they did on each planet"),
  },
  shippingTolerance: {
    label: "Shipping",
    help: "how many more rocket loads a place may import for what only it can make",
    ...tolerance(0.4, { max: 10 }),
    loosens: looseAbove(1, "planets need about as much shipped to them as they did"),
  },
  costMultiplier: {
    label: "Cost multiplier",
    help: "the multiple of its original cost that each good aims at; it does not compound with depth",
    ...number(1, { min: 0.25, max: 10, step: 0.05 }),
  },
  prices: {
    label: "Resource prices",
    help: "what one unit of a raw resource counts for, where an ore is 1",
    ...values<Record<GoodId, number>>({}, { kind: "prices", min: 0, max: 1000000 }),
  },
};

export const HOW_IT_PLAYS = {
  novelty: {
    label: "Really new share",
    help: "the share of a recipe's cost that should lie in goods from outside its old production chain",
    ...number(0.34, { min: 0, max: 0.9, step: 0.01 }),
  },
  lineTolerance: {
    label: "Science line size",
    help: "how far the machines, belts and distinct recipes of a science pack's line may move; free also lets a pack take fewer goods",
    ...tolerance(0.3, { max: 4 }),
  },
  handTolerance: {
    label: "Hand-crafting time",
    help: "how much longer an early item may take to craft by hand, with its parts",
    ...tolerance(0.8, { max: 10 }),
  },
  bulkTolerance: {
    label: "Heaps",
    help: "how many more items or inventory slots a recipe may take, as a share of the original's",
    ...tolerance(1.8, { max: 10 }),
  },
  kinds: {
    label: "Keep each recipe's puzzle",
    help: "whether a recipe that took a fluid or a perishable still does, and one of several ways to a product keeps its defining input",
    ...onOrOff(true),
    loosens: looseAt(false, "each way to a product keeps the input that it is there to use"),
  },
  ties: {
    label: "Keep planets' resources",
    help: "whether a good that needed another planet's resource still needs it",
    ...onOrOff(true),
    loosens: looseAt(false, "a good that needed a planet's resource still does"),
  },
  upgrades: {
    label: "Keep upgrade chains",
    help: "whether an upgrade that took the tier below still does",
    ...onOrOff(true),
  },
  uses: {
    label: "Keep every intermediate",
    help: "whether every intermediate keeps a real use in some recipe",
    ...onOrOff(true),
  },
  batches: {
    label: "Batches",
    help: "whether a recipe may make several crafts' worth at once, so that whole amounts can match",
    ...onOrOff(true),
  },
};

export const WHAT_CHANGES = {
  prerequisites: {
    label: "New prerequisites",
    help: "whether a science pack's technology may gain the prerequisites that its new ingredients need; auto is on for Factorio alone",
    ...choice("auto", ["auto", "on", "off"]),
  },
  scope: {
    label: "Recipes to roll",
    help: "every recipe, or only science packs, rocket parts and what a rocket is launched with",
    ...choice("all", ["all", "science"]),
  },
  ingredients: {
    label: "Number of ingredients",
    help: "how many ingredients recipes take on average, against the original; with fewer, none takes more",
    ...choice("same", ["fewer", "same", "more"]),
  },
  times: {
    label: "Random crafting times",
    help: "the lowest and highest random factor on crafting times",
    ...values<"off" | [number, number]>("off", { kind: "range", min: 0.1, max: 10 }),
    loosens: {
      values: "a range",
      applies: (value: unknown) => value !== "off",
      what: "a factory needs about as many machines, and hand-crafting as much time, as it did",
    },
  },
  keep: {
    label: "Keep recipes",
    help: "recipes that stay as they are",
    ...listOf("glob"),
  },
  keepMostUsed: {
    label: "Keep the most used parts",
    help: "how many of the most used intermediates keep their recipes",
    ...number(0, { min: 0, max: 1000, step: 1, whole: true }),
  },
  keepCategories: {
    label: "Keep categories",
    help: "crafting categories whose recipes stay as they are",
    ...listOf("glob"),
  },
  keepIngredients: {
    label: "Keep ingredients",
    help: "goods that stay in every recipe that takes them",
    ...listOf("glob"),
  },
  fixed: {
    label: "Fixed recipes",
    help: "recipes written by hand, such as 'radar: pipe=4 + stone=2'; the rest are rolled around them",
    ...values<Record<string, FixedRecipe>>({}, { kind: "recipes" }),
    loosens: {
      values: "any recipe",
      applies: (value: object) => Object.keys(value).length > 0,
      what: "the goods of the fixed recipes cost about what they did",
    },
  },
};

export const WHAT_MAY_BE_DRAWN = {
  ban: {
    label: "Banned goods",
    help: "goods that never become a new ingredient",
    ...listOf("glob"),
  },
  ores: {
    label: "Raw resources",
    help: "whether raw resources may become new ingredients",
    ...onOrOff(true),
  },
  smeltAnything: {
    label: "Smelt finished goods",
    help: "whether a furnace may come to take things that are placed, worn or fired",
    ...onOrOff(false),
  },
  gathered: {
    label: "Hand-gathered goods",
    help: "where goods that need gathering by hand may be drawn; same is only into recipes that needed the same",
    ...choice("same", ["never", "same", "anywhere"]),
    loosens: looseAt("anywhere", "whatever could be automated still can"),
  },
  perishable: {
    label: "Perishable goods",
    help: "where goods that spoil may be drawn; same is only into recipes that took some",
    ...choice("same", ["never", "same", "anywhere"]),
    loosens: looseAt("anywhere", "ingredients spoil only where they did before"),
  },
  reach: {
    label: "How far back",
    help: "what a recipe may draw on: its own branch of research, or all that is earlier in one order of research",
    ...choice("branch", ["branch", "order"]),
    loosens: looseAt("order", "in every order of research, a recipe can be made as early as it could"),
  },
  imports: {
    label: "New imports",
    help: "whether a planet or platform may come to need goods from elsewhere",
    ...onOrOff(false),
    loosens: looseAt(true, "whatever a planet made without imports, it still can, at about the same cost"),
  },
};

export const START = {
  startItems: {
    label: "Starting items",
    help: "items that a modpack's script hands the player, which its data does not show; pipe=2 gives a count",
    ...listOf("name"),
  },
  startTechnologies: {
    label: "Starting technologies",
    help: "technologies that a modpack's script researches",
    ...listOf("name"),
  },
  startCounts: {
    label: "Counts of starting items",
    help: "how many of each starting item there are; counts given with start-items are kept here",
    ...values<Record<GoodId, number>>({}, { kind: "prices", min: 1, max: 1000000000, whole: true }),
  },
  startMachines: {
    label: "Starting machines",
    help: "machines that a script places, as MACHINE or MACHINE@PLACE, or swaps in for an item, as MACHINE=ITEM",
    ...listOf("name"),
  },
  assumeStart: {
    label: "Assume the rest of the start",
    help: "whether to guess what else a script hands out, where the game cannot be finished otherwise",
    ...onOrOff(true),
  },
  assumed: {
    label: "Assumed start",
    help: "that guess, which the randomizer fills in and the seed keeps, as item:NAME, machine:NAME or technology:NAME",
    ...listOf("name"),
  },
};

function values<T>(value: T, shape: SettingShape): Values<T> {
  return { default: value, shape };
}

function number(value: number, bounds: Bounds & { step: number }): Values<number> {
  return values(value, { kind: "number", ...bounds });
}

function tolerance(value: number, { max }: Pick<Bounds, "max">): Values<number | "free"> {
  return values(value, { kind: "number", min: 0.01, max, step: 0.01, word: "free" });
}

function onOrOff(value: boolean): Values<boolean> {
  return values(value, { kind: "switch" });
}

function choice<const T extends string>(value: NoInfer<T>, choices: T[]): Values<T> {
  return values(value, { kind: "choice", choices });
}

function listOf(of: "glob" | "name"): Values<string[]> {
  return values([], { kind: "list", of });
}

function looseAbove(most: number, what: string): Loosening {
  return { values: `more than ${most}, or free`, applies: (value) => value === "free" || Number(value) > most, what };
}

function looseAt(loose: string | boolean, what: string): Loosening {
  return { values: String(loose), applies: (value) => value === loose, what };
}
