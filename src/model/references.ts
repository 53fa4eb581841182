import type { Game, Machine, Need, Recipe, Source, Start, Technology } from "./game.js";
import { goodsOf } from "./queries.js";

/** The parts of a game that hold named things; a set has a key of the same name for each. */
export const SECTIONS = ["goods", "recipes", "machines", "sources", "places", "technologies"] as const;
export type Section = (typeof SECTIONS)[number];

export const SINGULAR: Record<Section, string> = {
  goods: "good",
  recipes: "recipe",
  machines: "machine",
  sources: "source",
  places: "place",
  technologies: "technology",
};

export interface NameReference {
  to: Section;
  name: string;
  /** Of the key in a set that holds the name. */
  path: string[];
}

const NEEDED: Record<Need["kind"], Section> = {
  technology: "technologies",
  place: "places",
  good: "goods",
  launch: "goods",
  machine: "machines",
  source: "sources",
};

/** A key, the section that it refers to, and the names under it. */
type Mentions = [string, Section, readonly (string | null | undefined)[] | undefined][];

/** Every place where one thing names another. */
export function referencesOf(game: Game): NameReference[] {
  const references: NameReference[] = [];
  const add = (owner: string[], mentions: Mentions): void => {
    for (const [key, to, names = []] of mentions) {
      for (const name of names) if (typeof name === "string") references.push({ to, name, path: [...owner, key] });
    }
  };
  for (const [name, recipe] of game.recipes) add(["recipes", name], inRecipe(recipe));
  for (const [name, source] of game.sources) add(["sources", name], inSource(source));
  for (const [name, technology] of game.technologies) add(["technologies", name], inTechnology(technology));
  for (const [name, good] of game.goods) add(["goods", name], [["weighedBy", "recipes", [good.weighedBy]]]);
  for (const [name, machine] of game.machines) add(["machines", name], inMachine(machine));
  for (const [name, place] of game.places) add(["places", name], neededBy(place.needs));
  add(["start"], inStart(game.start));
  return references;
}

function inRecipe({ ingredients, results, places, reverses }: Recipe): Mentions {
  return [
    ["ingredients", "goods", goodsOf(ingredients)],
    ["results", "goods", goodsOf(results)],
    ["places", "places", places],
    ["reverses", "recipes", [reverses?.recipe, reverses?.ingredientsOf]],
  ];
}

function inSource({ ingredients, results, machines, automatedBy, places, needs }: Source): Mentions {
  return [
    ["ingredients", "goods", goodsOf(ingredients)],
    ["results", "goods", goodsOf(results)],
    ["machines", "machines", machines],
    ["automatedBy", "machines", automatedBy],
    ["places", "places", places],
    ...neededBy(needs),
  ];
}

function inTechnology({ prerequisites, unlocks, packs, productivity, needs }: Technology): Mentions {
  return [
    ["prerequisites", "technologies", prerequisites],
    ["unlocks", "recipes", unlocks],
    ["productivity", "recipes", productivity?.map(({ recipe }) => recipe)],
    ["packs", "goods", goodsOf(packs)],
    ...neededBy(needs),
  ];
}

function inMachine({ builtFrom, energy, ...machine }: Machine): Mentions {
  return [
    ["builtFrom", "goods", builtFrom.map(({ item }) => item)],
    ["builtFrom", "places", builtFrom.flatMap(({ places }) => places ?? [])],
    ["energy", "goods", energy?.kind === "fluids" ? goodsOf(energy.fluids) : []],
    ["places", "places", machine.places],
    ["fluidInputs", "goods", machine.fluidInputs],
    ["fluidOutputs", "goods", machine.fluidOutputs],
    ["fixedRecipe", "recipes", [machine.fixedRecipe]],
    ["science", "goods", machine.science],
  ];
}

function inStart({ items, machines, sites = {}, technologies }: Start): Mentions {
  return [
    ["items", "goods", items],
    ["machines", "machines", machines],
    ["machines", "places", Object.values(sites).flat()],
    ["technologies", "technologies", technologies],
  ];
}

function neededBy(needs: Need[]): Mentions {
  return needs.flatMap<Mentions[number]>(({ kind, anyOf, at }) => [
    ["needs", NEEDED[kind], anyOf],
    ["needs", "places", [at]],
  ]);
}
