import type { Game, Good, GoodId, Ingredient, Need, Recipe } from "../../model/game.js";
import { sortedByName } from "../../model/queries.js";
import type { Dump, Prototype } from "./dump.js";
import { FLUID_FUEL, fuelCategories } from "./energy.js";
import { compact, energy, finite, flag, names, onlyIf, positive } from "./values.js";

const TICKS_PER_SECOND = 60;
const DEFAULT_TEMPERATURE = 15;
/** Armour and vehicles, of which the engine stacks some and not others without any flag to say so. */
const UNIQUE_TYPES = ["armor", "item-with-entity-data"];

/** The goods that the rest of the game mentions. */
export function readGoods(dump: Dump, game: Omit<Game, "goods">, weights: Map<GoodId, number>): Good[] {
  const mentioned = mentionedGoods(game);
  const stacking = goodsInPlural(game.recipes.values());
  const items = [...dump.items.values()].map((item) => readItem(item, stacking.has(item.name), weights.get(item.name)));
  const fluids = [...dump.fluids.values()].map((fluid) => readFluid(dump, fluid));
  return sortedByName([...items, ...fluids].filter(({ name }) => mentioned.has(name)));
}

export function fuelOf({ data }: Prototype): string[] | undefined {
  const categories = energy(data.fuel_value) > 0 ? fuelCategories(data) : [];
  return categories.length > 0 ? categories : undefined;
}

function readItem(item: Prototype, provenToStack: boolean, weight: number | undefined): Good {
  const { type, name, data } = item;
  const flags = names(data.flags);
  const neverStacks = flags.includes("not-stackable") || (type === "armor" && data.equipment_grid !== undefined);
  const ticks = positive(data.spoil_ticks);
  return compact({
    name,
    stack: positive(data.stack_size),
    single: onlyIf(neverStacks || (UNIQUE_TYPES.includes(type) && !provenToStack)),
    hidden: onlyIf(
      flag(data.hidden) || flag(data.parameter) || flags.includes("hidden") || flags.includes("only-in-cursor"),
    ),
    weight: weight || undefined,
    fuel: fuelOf(item),
    spoils: ticks && ticks / TICKS_PER_SECOND,
  });
}

function readFluid(dump: Dump, fluid: Prototype): Good {
  return compact({
    name: dump.fluid(fluid.name, fluid),
    fluid: true,
    hidden: onlyIf(flag(fluid.data.hidden) || flag(fluid.data.parameter)),
    fuel: energy(fluid.data.fuel_value) > 0 ? [FLUID_FUEL] : undefined,
    temperature: finite(fluid.data.default_temperature) ?? DEFAULT_TEMPERATURE,
  });
}

/** The game loaded with these recipes, so whatever they take or make several of does stack. */
function goodsInPlural(recipes: Iterable<Recipe>): Set<GoodId> {
  const stacks = [...recipes].flatMap(({ ingredients, results }) => [...ingredients, ...results]);
  return new Set(stacks.filter(({ amount }) => amount > 1).map(({ good }) => good));
}

function mentionedGoods(game: Omit<Game, "goods">): Set<GoodId | null> {
  const goods = new Set<GoodId | null>();
  const addAll = (ids: (GoodId | null)[]): void => {
    for (const id of ids) goods.add(id);
  };
  const addStacks = (stacks: Ingredient[]): void => addAll(stacks.map(({ good }) => good));
  const addNeeds = (needs: Need[]): void =>
    addAll(needs.filter(({ kind }) => kind === "good" || kind === "launch").flatMap(({ anyOf }) => anyOf));
  for (const { ingredients, results } of [...game.recipes.values(), ...game.sources.values()]) {
    addStacks([...ingredients, ...results]);
  }
  for (const { builtFrom, energy, fluidInputs, fluidOutputs, science = [] } of game.machines.values()) {
    addAll([...builtFrom.map(({ item }) => item), ...fluidInputs, ...fluidOutputs, ...science]);
    if (energy?.kind === "fluids") addStacks(energy.fluids);
  }
  for (const { packs } of game.technologies.values()) addStacks(packs);
  for (const { needs } of [...game.technologies.values(), ...game.places.values()]) addNeeds(needs);
  return goods;
}
