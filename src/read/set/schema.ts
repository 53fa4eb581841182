import * as z from "zod";
import {
  anyNumber,
  boxCount,
  byName,
  chance,
  count,
  countFromOne,
  type FieldSchemas,
  fields,
  flag,
  listOf,
  name,
  names,
  oneOf,
  oneOrMore,
  positive,
  type StatedFields,
  shared,
  text,
  zeroOrMore,
} from "./values.js";

type StackSpec<S extends FieldSchemas> = { good: string; amount: number } & StatedFields<S>;

/** `{ wood: 2 }`, `{ wood: { amount: 2 } }`, `[wood]` or `[{ good: wood, amount: 2 }]`. */
function stacks<S extends FieldSchemas>(id: string, details: S): z.ZodType<StackSpec<S>[]> {
  const amount = positive.describe("How many; 1 by default.");
  const asNumber = positive.transform((value) => ({ amount: value }));
  const inMapping = z.union([asNumber, z.preprocess((data) => data ?? "", fields({ amount, ...details }))]);
  const inList = z.union([
    name.transform((good) => ({ good })),
    fields({ good: name, amount, ...details }).refine((stack) => "good" in stack, {
      error: "a name, or a mapping such as { good: wood, amount: 2 }",
    }),
  ]);
  const either = z
    .union([
      byName(inMapping).transform((map) => [...map].map(([good, stack]) => ({ good, ...stack }))),
      listOf(inList),
    ])
    .transform((list) => list.map((stack) => ({ amount: 1, ...stack }) as StackSpec<S>));
  return shared(id, either);
}

const ingredients = stacks("ingredients", {
  minTemperature: anyNumber.describe("The coldest that the fluid may be."),
  maxTemperature: anyNumber.describe("The hottest that the fluid may be."),
  box: countFromOne.describe("The machine's input box that the fluid is tied to, from 1."),
});

const results = stacks("results", {
  chance: chance.describe("How often it comes, such as 0.07 or 7%."),
  unboosted: positive.describe("The part of the amount that productivity does not multiply."),
  temperature: anyNumber.describe("The fluid's temperature."),
});

const places = names.describe("The only places for it; anywhere by default.");

const need = fields({
  technology: names.describe("Any one of these is researched."),
  good: names.describe("Any one of these can be had."),
  machine: names.describe("Any one of these can be built."),
  source: names.describe("Any one of these can be worked."),
  place: names.describe("Any one of these is reached."),
  launch: names.describe("Any one of these items can be launched in a rocket."),
  at: name.describe("The place where it must hold; anywhere by default."),
});

const needs = shared("needs", oneOrMore(need)).describe("Conditions that must all hold.");
const price = zeroOrMore.describe("What one unit costs, beside 1 for a common ore.");
const workedBy = names.describe("Any one of these machines works it; none is needed by default.");

const sourceRates = {
  time: positive.describe("Seconds that it takes once, at a speed of 1. Without it, a plan counts no machines for it."),
  automatedBy: names.describe("The machines that work it where hands can too."),
};

const resource = fields({
  price,
  fluid: flag.describe("It is a fluid."),
  manual: flag.describe("It is gathered by hand and cannot be automated."),
  machines: workedBy,
  ...sourceRates,
  ingredients: ingredients.describe("What taking one unit uses up."),
  places,
  needs,
});

const good = fields({
  fluid: flag.describe("It is a fluid."),
  stack: positive.describe("Items in a stack."),
  single: flag.describe("It does not stack at all: a recipe takes or makes at most one."),
  hidden: flag.describe("It is never drawn as a new ingredient."),
  weight: zeroOrMore.describe("Grams."),
  weighedBy: name.describe("The recipe that Factorio derives its weight from."),
  weightCoefficient: zeroOrMore.describe("The share of its ingredients' weight that it then keeps; 0.5 by default."),
  fuel: names.describe("The fuel categories that it burns as."),
  fuelValue: positive.describe("Kilojoules in one unit, as a fuel."),
  heatCapacity: positive.describe("Kilojoules in one unit of a fluid for each degree above its own temperature."),
  burns: names.describe("The fuel categories that it runs on where it is no machine, as with a vehicle."),
  spoils: positive.describe("Seconds until it spoils."),
  temperature: anyNumber.describe("Of a fluid whose maker states none."),
  price,
  usable: flag.describe("It has a use of its own: it is placed, worn, fired, planted or the like."),
  family: name.describe("Shared by the tiers of one thing, such as all belts."),
  hatches: flag.describe("Something alive comes out when it spoils, so recipes that take it keep it."),
  ammunition: flag.describe("A weapon fires it."),
  unpiped: flag.describe("A fluid that ordinary pipes cannot bring to a machine."),
  module: fields({ productivity: positive, speed: anyNumber, consumption: anyNumber })
    .refine(({ productivity }) => productivity !== undefined, {
      error: "a mapping such as { productivity: 4%, speed: -5% }",
    })
    .describe("Makes it a productivity module: what one adds to a machine's productivity, speed and usage."),
  belt: positive.describe("Makes it a belt: the items a second that it carries."),
});

const recipe = fields({
  ingredients: ingredients.describe("What one craft takes."),
  results: results.describe("What one craft gives; one of the recipe's own name by default."),
  time: positive.describe("Seconds; 0.5 by default."),
  category: name.describe("What kind of machine crafts it; crafting by default."),
  categories: names.describe("Several categories, of which any one will do."),
  unlockedBy: names.describe("Technologies that unlock it, beside those that list it themselves."),
  open: flag.describe("It needs no technology. By default, true if none unlocks it."),
  hidden: flag.describe("Players never see it, so it is not randomized."),
  machineOnly: flag.describe("Hands cannot make it, whatever its category."),
  places,
  productive: flag.describe("It takes productivity modules."),
  mostProductivity: zeroOrMore.describe("The cap on its productivity; 300% by default from Factorio 2.0, else none."),
  autoRecycle: flag.describe("Whether Factorio generates recycling from it; by the game's rules by default."),
  reverses: z
    .union([
      name.transform((reversed) => ({ recipe: reversed })),
      fields({ recipe: name, ingredientsOf: name }).refine(({ recipe: reversed }) => reversed !== undefined, {
        error: "a recipe's name, or a mapping with recipe and ingredientsOf",
      }),
    ])
    .describe("It recycles that recipe's product, and follows when that recipe changes."),
});

const placement = z.union([
  name.transform((item) => ({ item })),
  fields({ item: name, places }).refine(({ item }) => item !== undefined, {
    error: "an item's name, or a mapping with item and places",
  }),
]);

const energy = z.union([
  oneOf("power", "heat", "none"),
  fields({
    fuel: names.describe("It burns any good of these fuel categories."),
    fluids: ingredients.describe("It runs on all of these fluids."),
  }).refine(({ fuel, fluids }) => !fuel !== !fluids, { error: "a mapping with either fuel or fluids" }),
]);

const boxes = z.union([boxCount, listOf(name)]);

const machine = fields({
  categories: names.describe("The recipe categories that it crafts."),
  builtFrom: oneOrMore(placement).describe("Any one of these items sets it up; its own name by default."),
  energy: energy.describe("What it runs on; nothing by default."),
  provides: oneOf("power", "heat").describe("What it gives other machines while it runs."),
  usage: positive.describe("Kilowatts that it takes of its energy while it works, losses included."),
  drain: positive.describe("Kilowatts of electric power that it takes beside that."),
  heating: positive.describe("Kilowatts of heat that it takes at a cold place."),
  output: positive.describe("Kilowatts of what it provides."),
  solar: flag.describe("Its output follows the place's sunlight."),
  ratedTemperature: anyNumber.describe("The temperature of fluid at which it gives its full output."),
  sourceSpeed: positive.describe("How fast it works a source; its speed by default."),
  fluidInputs: boxes.describe("A count of boxes, or a list with a fluid or the word any for each."),
  fluidOutputs: boxes.describe("A count of boxes, or a list with a fluid or the word any for each."),
  slots: count.describe("Most item ingredients."),
  resultSlots: count.describe("Most distinct item results."),
  furnace: flag.describe("It picks its recipe by what is put in."),
  fixedRecipe: name.describe("The only recipe that it runs."),
  speed: positive.describe("How fast it crafts; 1 by default."),
  productivity: zeroOrMore.describe("The share that it adds to every recipe's results by itself."),
  mostProductivity: zeroOrMore.describe("The cap on that and its modules together; none by default."),
  moduleSlots: count.describe("How many productivity modules it holds."),
  science: names.describe("Makes it a lab: the science packs that it accepts."),
  rocketParts: positive.describe("Makes it a silo: the crafts that complete a rocket."),
  places,
});

const source = fields({
  kind: oneOf("mined", "pumped", "grown", "gathered", "converted").describe("mined by default."),
  ingredients: ingredients.describe("What it uses up."),
  results: results.describe("What it gives; one of its own name by default."),
  machines: workedBy,
  ...sourceRates,
  places,
  needs,
});

const place = fields({
  home: flag.describe("The player starts here; the first place by default."),
  orbit: flag.describe("A platform: nothing is crafted by hand, and other places trade through it."),
  cold: flag.describe("Powered machines also need heat."),
  sunlight: positive.describe("The share of its output that a solar machine gives over a whole day; 1 by default."),
  needs,
});

const technology = fields({
  title: text.describe("A name for people."),
  prerequisites: names.describe("Technologies that come first."),
  cost: zeroOrMore.describe("Units of research; 0 by default."),
  packs: ingredients.describe("The science packs in one unit."),
  unlocks: names.describe("Recipes."),
  formula: text.describe("Units of research as a function of the level L, such as 2^L*1000."),
  level: count.describe("The first level that the formula prices."),
  maxLevel: z.union([count, oneOf("infinite")]).describe("The last level, or infinite."),
  constant: positive.describe("Research with no steps: the level is sqrt(investment / constant)."),
  productivity: byName(positive).describe("Recipes, each with the productivity that one level adds to it."),
  miningProductivity: positive.describe("What one level adds to all that is mined."),
  scripted: flag.describe("A script enables it, so it never becomes a prerequisite of more than it was."),
  needs,
});

/** Names, each of which may have a detail: `[gear, pipe: 2]` or `{ gear:, pipe: 2 }`. */
function detailed<T>(detail: z.ZodType<T>): z.ZodType<Map<string, T | null>> {
  const entry = z.union([name.transform((one) => new Map([[one, null]])), byName(z.union([detail, z.null()]))]);
  return oneOrMore<Map<string, T | null>>(entry).transform((entries) => new Map(entries.flatMap((map) => [...map])));
}

const start = fields({
  items: detailed(countFromOne).describe("Items, with counts where they are known: [gear, pipe: 2]."),
  machines: detailed(names).describe("Machines that stand ready, with places where not at home: [lab, ruin: moon]."),
  technologies: names.describe("Technologies that are researched already."),
});

export const setSchema = fields({
  $schema: text.describe("For editors: where the JSON Schema is."),
  format: countFromOne.describe("The version of this format."),
  name: name.describe("The file's name by default."),
  extends: name.describe("A built-in set, or a path from this file to a set or a dump."),
  factorio: z
    .preprocess((data) => (data === "2" ? "2.0" : data), oneOf("1.1", "2.0", "2.1"))
    .describe("The version of Factorio to write a mod for; other games leave it out."),
  patch: text
    .regex(/^\d+\.\d+\.\d+$/, { error: "three numbers, such as 2.0.77" })
    .describe("The release of Factorio that the recipes are from."),
  mods: names.describe("The Factorio mods that supply this set's recipes."),
  remove: fields({
    goods: names,
    resources: names,
    recipes: names,
    machines: names,
    sources: names,
    places: names,
    technologies: names,
  }).describe("What to take out of the extended set."),
  handCategories: names.describe("Categories crafted with no machine; crafting by default."),
  rocketLift: positive.describe("Grams that a rocket lifts."),
  start: start.describe("What the player starts with."),
  qualityBoost: positive.describe("How many times stronger a module is at the best quality."),
  places: byName(place).describe("Planets, platforms or regions."),
  resources: byName(z.union([price.transform((value) => ({ price: value })), resource])).describe(
    "Raw resources, each with its price.",
  ),
  goods: byName(good).describe("Details of items and fluids. What a recipe makes need not be listed."),
  sources: byName(source).describe("Ways in which goods appear that are not recipes."),
  machines: byName(machine).describe("Without any, everything is crafted by hand."),
  recipes: byName(recipe).describe("What is randomized."),
  technologies: byName(technology).describe("What unlocks recipes."),
});

/** A recipe set as written: well formed, but with no defaults filled in and no names checked. */
export type SetSpec = z.output<typeof setSchema>;
export type ResourceSpec = z.output<typeof resource>;
export type GoodSpec = z.output<typeof good>;
export type RecipeSpec = z.output<typeof recipe>;
export type MachineSpec = z.output<typeof machine>;
export type SourceSpec = z.output<typeof source>;
export type PlaceSpec = z.output<typeof place>;
export type TechnologySpec = z.output<typeof technology>;
export type NeedSpec = z.output<typeof need>;
