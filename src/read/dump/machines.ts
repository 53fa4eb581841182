import type { GoodId, Machine, Placement } from "../../model/game.js";
import { appendTo, sortedByName } from "../../model/queries.js";
import type { Dump, Prototype } from "./dump.js";
import { entitiesNamedBy } from "./effects.js";
import { energyOf, filterOf, machineRates, POWER_PLANTS, providedBy } from "./energy.js";
import { machineBonuses, productivityModules } from "./productivity.js";
import { isCold, type Surfaces } from "./surfaces.js";
import { compact, fields, finite, list, names, onlyIf, positive, sortedNames, text, textsUnder } from "./values.js";

const CRAFTERS = ["assembling-machine", "furnace", "rocket-silo"];
const WORKERS = [
  "agricultural-tower",
  "asteroid-collector",
  "boiler",
  "fusion-generator",
  "fusion-reactor",
  "lab",
  "mining-drill",
  "offshore-pump",
  "reactor",
  "thruster",
];
const FREEPLAY_MACHINES = ["burner-mining-drill", "stone-furnace"];
/** Every game has it, for the map editor and scenarios. */
const ENGINE_PLANT = "hidden-electric-energy-interface";
const WRECK_PREFIX = "crash-site-";

export function readMachines(dump: Dump, surfaces: Surfaces): Machine[] {
  const placements = readPlacements(dump, surfaces);
  // A plant that no item places may still be a wreck, or stand behind a placeholder.
  const plants = dump.all(...POWER_PLANTS).filter((plant) => providedBy(plant) && plant.name !== ENGINE_PLANT);
  const entities = new Map([...dump.all(...CRAFTERS, ...WORKERS), ...plants].map((entity) => [entity.name, entity]));
  for (const name of entitiesNamedBy(dump, "build-entity")) {
    if (!entities.has(name)) entities.set(name, dump.entity(name) ?? { type: "entity", name, data: {} });
  }
  const modules = productivityModules(dump);
  const hasColdPlaces = surfaces.all.some(isCold);
  return sortedByName(entities.values()).map((entity) =>
    compact({
      name: entity.name,
      builtFrom: placements.get(entity.name) ?? [],
      energy: energyOf(dump, entity),
      places: surfaces.limit((surface) => worksOn(surfaces, surface, entity)),
      ...craftingOf(dump, entity),
      ...machineBonuses(modules, entity),
      ...machineRates(dump, entity, hasColdPlaces),
      provides: providedBy(entity),
      science: entity.type === "lab" ? names(entity.data.inputs).map((pack) => dump.item(pack, entity)) : undefined,
      rocketParts: entity.type === "rocket-silo" ? (positive(entity.data.rocket_parts_required) ?? 1) : undefined,
    }),
  );
}

/** Scripts hand these out, so the data does not say so: freeplay's kit, and the working wrecks of some packs. */
export function startingMachines(machines: Machine[]): string[] {
  return machines
    .map(({ name }) => name)
    .filter((name) => FREEPLAY_MACHINES.includes(name) || name.startsWith(WRECK_PREFIX));
}

function worksOn(surfaces: Surfaces, surface: Prototype, entity: Prototype): boolean {
  if (entity.type === "lightning-attractor" && surface.data.lightning_properties === undefined) return false;
  if (entity.type === "solar-panel" && surfaces.property(surface, "solar-power") === 0) return false;
  return surfaces.allows(surface, entity);
}

type Crafting = Pick<
  Machine,
  "categories" | "slots" | "resultSlots" | "fluidInputs" | "fluidOutputs" | "furnace" | "fixedRecipe"
>;

function craftingOf(dump: Dump, entity: Prototype): Crafting {
  const { type, data } = entity;
  if (!CRAFTERS.includes(type)) return { categories: [], fluidInputs: [], fluidOutputs: [] };
  const furnace = type === "furnace";
  const boxes = (...kinds: unknown[]): (GoodId | null)[] =>
    list(data.fluid_boxes)
      .filter((box) => kinds.includes(fields(box).production_type))
      .map((box) => filterOf(dump, entity, box) ?? null);
  return {
    categories: names(data.crafting_categories),
    slots: count(furnace ? data.source_inventory_size : data.ingredient_count),
    resultSlots: count(furnace ? data.result_inventory_size : data.max_item_product_count),
    fluidInputs: boxes("input", "input-output"),
    fluidOutputs: boxes("output"),
    furnace: onlyIf(furnace),
    fixedRecipe: text(data.fixed_recipe),
  };
}

function count(value: unknown): number | undefined {
  const parsed = finite(value);
  return parsed !== undefined && parsed >= 0 ? Math.floor(parsed) : undefined;
}

function readPlacements(dump: Dump, surfaces: Surfaces): Map<string, Placement[]> {
  const placements = new Map<string, Placement[]>();
  for (const { name, data } of dump.items.values()) {
    const entity = text(data.place_result);
    if (entity !== undefined) appendTo(placements, entity, { item: name });
  }
  for (const { name, data } of dump.where(({ type, data }) => type !== "tile" && data.placeable_by !== undefined)) {
    const listed = [data.placeable_by, ...list(data.placeable_by)].map((entry) => text(fields(entry).item));
    for (const item of sortedNames(listed).filter((item) => dump.items.has(item))) {
      if (!placements.get(name)?.some((known) => known.item === item)) appendTo(placements, name, { item });
    }
  }
  const nests = dump.all("unit-spawner");
  for (const captive of sortedNames(nests.map(({ data }) => text(data.captured_spawner_entity)))) {
    const wild = nests.filter(({ data }) => data.captured_spawner_entity === captive);
    const places = surfaces.having(...wild);
    for (const item of captureItems(dump)) appendTo(placements, captive, compact({ item, places }));
  }
  return placements;
}

/** The ammunition and capsules that release a capture robot, at once or from a projectile. */
export function captureItems(dump: Dump): GoodId[] {
  const releasers = new Set(dump.namesOf("capture-robot"));
  const releases = ({ data }: Prototype): boolean =>
    textsUnder(data, "entity_name", "projectile").some((name) => releasers.has(name));
  for (const { name } of dump.all("projectile").filter(releases)) releasers.add(name);
  return dump
    .all("ammo", "capsule")
    .filter((item) => dump.items.has(item.name) && releases(item))
    .map(({ name }) => name);
}
