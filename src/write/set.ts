import { DEFAULT_CATEGORY, DEFAULT_TIME } from "../model/factorio.js";
import type {
  Energy,
  Game,
  GoodId,
  Ingredient,
  Machine,
  Need,
  Recipe,
  Result,
  Source,
  Technology,
} from "../model/game.js";
import { compareText, unlockedRecipes } from "../model/queries.js";
import { ANY_FLUID, defaultCapOf, FLUID_PREFIX, SET_FORMAT } from "../read/set/things.js";
import { yamlOf } from "./text.js";

/** A set's content before it is put in YAML or JSON. */
type Outline = string | number | boolean | Outline[] | Mapping;
type Mapping = Map<string, Outline>;

/** A game as the shortest recipe set that reads back as the same game. */
export function writeSet(game: Game, syntax: "yaml" | "json" = "yaml"): string {
  const outline = outlineOf(game);
  return syntax === "yaml" ? yamlOf(outline) : `${JSON.stringify(outline, keepingOrder, 2)}\n`;
}

/** A plain object would move names such as 42 to the front. */
function keepingOrder(_: string, value: unknown): unknown {
  return value instanceof Map ? new Proxy(Object.fromEntries(value), { ownKeys: () => [...value.keys()] }) : value;
}

function outlineOf(game: Game): Mapping {
  const unlocked = unlockedRecipes(game);
  const { counts, sites, technologies } = game.start;
  const [items, machines] = [detailed(game.start.items, counts), detailed(game.start.machines, sites)];
  return mapping({
    format: SET_FORMAT,
    name: game.name,
    factorio: game.factorio?.version,
    patch: game.factorio?.patch,
    mods: filled(game.factorio?.mods ?? []),
    handCategories: game.handCategories,
    rocketLift: game.rocketLift,
    qualityBoost: game.qualityBoost,
    start: filled(mapping({ items: filled(items), machines: filled(machines), technologies: filled(technologies) })),
    places: section(game.places, ({ name: _, needs, ...flags }) =>
      mapping({ ...sorted(flags), needs: needsOf(needs) }),
    ),
    sources: section(game.sources, sourceOf),
    machines: section(game.machines, machineOf),
    recipes: section(game.recipes, (recipe) => recipeOf(recipe, unlocked.has(recipe.name), defaultCapOf(game))),
    technologies: section(game.technologies, technologyOf),
    goods: section(game.goods, ({ name: _, module, ...details }) =>
      mapping({ ...sorted(details), module: module && mapping(sorted(module)) }),
    ),
  });
}

function mapping(fields: Record<string, Outline | undefined>): Mapping {
  return new Map(Object.entries(fields).filter((entry): entry is [string, Outline] => entry[1] !== undefined));
}

/** So that equal games give equal files, whichever reader set their fields. */
function sorted<T extends object>(fields: T): T {
  return Object.fromEntries(Object.entries(fields).sort(([a], [b]) => compareText(a, b))) as T;
}

function filled<T extends Outline[] | Mapping>(values: T): T | undefined {
  return (Array.isArray(values) ? values.length : values.size) > 0 ? values : undefined;
}

function detailed(names: string[], details: Record<string, Outline> = {}): Outline[] {
  return names.map((name) => (Object.hasOwn(details, name) ? new Map([[name, details[name]]]) : name));
}

function section<T>(things: Map<string, T>, outline: (thing: T) => Mapping): Mapping | undefined {
  return filled(new Map([...things].map(([name, thing]) => [name, outline(thing)])));
}

function recipeOf(recipe: Recipe, unlocked: boolean, defaultCap: number | undefined): Mapping {
  const { name, categories, time, open = false, reverses } = recipe;
  const single = categories.length === 1;
  return mapping({
    ingredients: filled(stacksOf(recipe.ingredients)),
    results: resultsOf(name, recipe.results),
    time: time === DEFAULT_TIME ? undefined : time,
    category: single && categories[0] !== DEFAULT_CATEGORY ? categories[0] : undefined,
    categories: single ? undefined : categories,
    places: recipe.places,
    open: open === unlocked ? open : undefined,
    hidden: recipe.hidden,
    machineOnly: recipe.machineOnly,
    productive: recipe.productive,
    mostProductivity: recipe.mostProductivity === defaultCap ? undefined : recipe.mostProductivity,
    reverses:
      reverses?.ingredientsOf === undefined
        ? reverses?.recipe
        : mapping({ recipe: reverses.recipe, ingredientsOf: reverses.ingredientsOf }),
  });
}

function sourceOf({ name, kind, ingredients, results, time, machines, automatedBy, places, needs }: Source): Mapping {
  return mapping({
    kind,
    ingredients: filled(stacksOf(ingredients)),
    results: resultsOf(name, results),
    time,
    machines,
    automatedBy,
    places,
    needs: needsOf(needs),
  });
}

function machineOf({ name, categories, builtFrom, energy, fluidInputs, fluidOutputs, ...rest }: Machine): Mapping {
  const placements = builtFrom.map(({ item, places }) => (places ? mapping({ item, places }) : item));
  return mapping({
    categories: filled(categories),
    builtFrom: placements.length === 1 && placements[0] === name ? undefined : placements,
    energy: energy && energyOf(energy),
    fluidInputs: boxesOf(fluidInputs),
    fluidOutputs: boxesOf(fluidOutputs),
    ...sorted(rest),
  });
}

function technologyOf(technology: Technology): Mapping {
  const { name: _, title, prerequisites, cost, packs, needs, unlocks, productivity, ...levels } = technology;
  return mapping({
    title,
    prerequisites: filled(prerequisites),
    cost: cost || undefined,
    ...sorted(levels),
    packs: filled(packs.every(isPlainOne) ? packs.map(({ good }) => good) : stacksOf(packs)),
    needs: needsOf(needs),
    unlocks: filled(unlocks),
    productivity: productivity && new Map(productivity.map(({ recipe, bonus }) => [recipe, bonus])),
  });
}

function isPlainOne(stack: Ingredient | Result): boolean {
  return stack.amount === 1 && Object.keys(stack).length === 2;
}

function resultsOf(name: string, results: Result[]): Outline | undefined {
  return results.length === 1 && results[0].good === name && isPlainOne(results[0]) ? undefined : stacksOf(results);
}

function stacksOf(stacks: (Ingredient | Result)[]): Mapping | Outline[] {
  const byGood: Mapping = new Map();
  for (const { good, amount, ...details } of stacks) {
    byGood.set(good, Object.keys(details).length === 0 ? amount : mapping({ amount, ...sorted(details) }));
  }
  return byGood.size === stacks.length ? byGood : stacks.map(({ good, ...rest }) => mapping({ good, ...sorted(rest) }));
}

function energyOf(energy: Energy): Outline {
  if (energy.kind === "fuel") return mapping({ fuel: energy.categories });
  return energy.kind === "fluids" ? mapping({ fluids: stacksOf(energy.fluids) }) : energy.kind;
}

function boxesOf(boxes: (GoodId | null)[]): Outline | undefined {
  if (boxes.every((box) => box === null)) return boxes.length || undefined;
  return boxes.map((box) => (box === ANY_FLUID ? FLUID_PREFIX + box : (box ?? ANY_FLUID)));
}

function needsOf(needs: Need[]): Outline | undefined {
  const conditions = needs.map(({ kind, anyOf, at }) => mapping({ [kind]: anyOf.length === 1 ? anyOf[0] : anyOf, at }));
  return conditions.length === 1 ? conditions[0] : filled(conditions);
}
