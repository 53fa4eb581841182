import type { Game, Good, GoodId, Recipe } from "../../model/game.js";
import { appendTo, goodsOf, sortedByName } from "../../model/queries.js";
import { referencesOf } from "../../model/references.js";
import type { Dump, Prototype } from "./dump.js";
import {
  burnsOf,
  FLUID_FUEL,
  filterOf,
  fuelCategories,
  heatCapacityOf,
  kilojoules,
  TICKS_PER_SECOND,
  temperatureOf,
} from "./energy.js";
import { moduleOf } from "./productivity.js";
import { readFamilies, usableItems } from "./uses.js";
import {
  compact,
  denoised,
  type Fields,
  fields,
  flag,
  isFields,
  list,
  names,
  onlyIf,
  positive,
  text,
} from "./values.js";
import type { Weight } from "./weights.js";

const ITEMS_PER_TILE = 8;
const NEVER_STACKING_TYPES = [
  "blueprint",
  "blueprint-book",
  "copy-paste-tool",
  "deconstruction-item",
  "item-with-inventory",
  "spidertron-remote",
  "upgrade-item",
];
/** Armour, vehicles and tools that select, of which the engine stacks some and not others without any flag to say so. */
const UNIQUE_TYPES = ["armor", "item-with-entity-data", "selection-tool"];
const ORDINARY = "default";
const CONDUITS = ["pipe", "pipe-to-ground", "pump", "storage-tank", "valve"];

/** The goods that the rest of the game mentions. */
export function readGoods(dump: Dump, game: Game, weights: Map<GoodId, Weight>): Good[] {
  const mentioned = new Set(referencesOf(game).flatMap(({ to, name }) => (to === "goods" ? name : [])));
  const stacking = goodsInPlural(game.recipes.values());
  const prototypes = [...dump.items.values()].filter(({ name }) => mentioned.has(name));
  const usable = usableItems(dump, game);
  const families = readFamilies(dump, prototypes);
  const unpiped = unpipedFluids(dump, game);
  const items = prototypes.map((item) =>
    compact({
      ...readItem(dump, item, stacking.has(item.name)),
      ...weights.get(item.name),
      usable: onlyIf(usable.has(item.name)),
      family: families.get(item.name),
      burns: burnsOf(dump, item, game.machines),
    }),
  );
  const supplies = [...game.machines.values()].flatMap(({ energy }) =>
    energy?.kind === "fluids" ? energy.fluids : [],
  );
  const driving = new Set(goodsOf(supplies));
  const fluids = [...dump.fluids.values()]
    .map((fluid) => readFluid(dump, fluid, driving))
    .filter(({ name }) => mentioned.has(name))
    .map((fluid) => compact({ ...fluid, unpiped: onlyIf(unpiped.has(fluid.name)) }));
  return sortedByName<Good>([...items, ...fluids]);
}

export function fuelOf({ data }: Prototype): string[] | undefined {
  const categories = kilojoules(data.fuel_value) > 0 ? fuelCategories(data) : [];
  return categories.length > 0 ? categories : undefined;
}

function readItem(dump: Dump, item: Prototype, provenToStack: boolean): Good {
  const { type, name, data } = item;
  const flags = names(data.flags);
  const neverStacks =
    flags.includes("not-stackable") ||
    NEVER_STACKING_TYPES.includes(type) ||
    (type === "armor" && data.equipment_grid !== undefined);
  const tilesPerTick = positive(dump.get("transport-belt", text(data.place_result))?.data.speed);
  const ticks = positive(data.spoil_ticks);
  return compact({
    name,
    stack: positive(data.stack_size),
    single: onlyIf(neverStacks || (UNIQUE_TYPES.includes(type) && !provenToStack)),
    hidden: onlyIf(
      flag(data.hidden) || flag(data.parameter) || flags.includes("hidden") || flags.includes("only-in-cursor"),
    ),
    fuel: fuelOf(item),
    fuelValue: fuelOf(item) && positive(kilojoules(data.fuel_value)),
    spoils: ticks && ticks / TICKS_PER_SECOND,
    hatches: onlyIf(ticks !== undefined && data.spoil_to_trigger_result !== undefined),
    ammunition: onlyIf(type === "ammo"),
    module: moduleOf(item),
    belt: tilesPerTick && denoised(tilesPerTick * TICKS_PER_SECOND * ITEMS_PER_TILE),
  });
}

function readFluid(dump: Dump, fluid: Prototype, driving: Set<GoodId>): Good {
  const name = dump.fluid(fluid.name, fluid);
  return compact({
    name,
    fluid: true,
    hidden: onlyIf(flag(fluid.data.hidden) || flag(fluid.data.parameter)),
    fuel: kilojoules(fluid.data.fuel_value) > 0 ? [FLUID_FUEL] : undefined,
    fuelValue: positive(kilojoules(fluid.data.fuel_value)),
    temperature: temperatureOf(fluid),
    heatCapacity: driving.has(name) ? positive(heatCapacityOf(fluid)) : undefined,
  });
}

/** The game loaded with these recipes, so whatever they take or make several of does stack. */
function goodsInPlural(recipes: Iterable<Recipe>): Set<GoodId> {
  const stacks = [...recipes].flatMap(({ ingredients, results }) => [...ingredients, ...results]);
  return new Set(stacks.filter(({ amount }) => amount > 1).map(({ good }) => good));
}

/**
 * The fluids that come only out of boxes which no pipes join to an ordinary machine. A box joins only boxes that share
 * one of its connection categories.
 */
function unpipedFluids(dump: Dump, game: Game): Set<GoodId> {
  const joined = joinedCategories(dump);
  const isPiped = (box: Fields): boolean => categoriesOf(box).some((category) => joined.has(category));
  const [sealed, piped] = [new Set<GoodId>(), new Set<GoodId>()];
  const outletsByCategory = new Map<string, boolean[]>();
  for (const machine of game.machines.values()) {
    const entity = dump.entity(machine.name);
    if (!entity) continue;
    for (const box of [...list(entity.data.fluid_boxes), entity.data.output_fluid_box].filter(isFields)) {
      if (box.production_type !== "output") continue;
      for (const category of machine.categories) appendTo(outletsByCategory, category, isPiped(box));
      const fluid = filterOf(dump, entity, box);
      if (fluid !== undefined) (isPiped(box) ? piped : sealed).add(fluid);
    }
  }
  for (const { categories, results } of game.recipes.values()) {
    const outlets = categories.flatMap((category) => outletsByCategory.get(category) ?? []);
    if (outlets.length > 0) for (const { good } of results) (outlets.includes(true) ? piped : sealed).add(good);
  }
  for (const { kind, results } of game.sources.values()) {
    if (kind !== "converted") for (const { good } of results) piped.add(good);
  }
  return new Set([...sealed].filter((fluid) => !piped.has(fluid)));
}

function joinedCategories(dump: Dump): Set<string> {
  const conduits = dump.all(...CONDUITS).map(({ data }) => categoriesOf(fields(data.fluid_box)));
  const joined = new Set([ORDINARY]);
  for (const category of joined) {
    for (const next of conduits.filter((conduit) => conduit.includes(category)).flat()) joined.add(next);
  }
  return joined;
}

function categoriesOf(box: Fields): string[] {
  const categories = list(box.pipe_connections).flatMap((connection) => {
    const stated = fields(connection).connection_category ?? ORDINARY;
    return text(stated) ?? names(stated);
  });
  return categories.length > 0 ? categories : [ORDINARY];
}
