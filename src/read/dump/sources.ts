/** Every way in which goods appear that is not a recipe. */
import type { GoodId, Ingredient, Machine, Need, Recipe, Result, Source, SourceKind } from "../../model/game.js";
import { appendTo, byName, sortedByName } from "../../model/queries.js";
import type { Dump, Prototype } from "./dump.js";
import { entitiesNamedBy, grantersOf, needOfAny } from "./effects.js";
import { burnerOf, filterOf, heatCapacityOf, kilowatts, TICKS_PER_SECOND, temperatureOf } from "./energy.js";
import { fuelOf } from "./goods.js";
import { readLoot, readResults, readYield } from "./stacks.js";
import type { Surfaces } from "./surfaces.js";
import { compact, denoised, fields, finite, list, names, positive, sortedNames, text, textsUnder } from "./values.js";

/** A drill takes a resource's `fluid_amount` for this many rounds of mining. */
const ROUNDS_PER_FLUID_AMOUNT = 10;
const NOT_GATHERED = ["resource", "tile", "optimized-decorative"];

export function characterOf(dump: Dump): Prototype | undefined {
  return dump.get("character", "character") ?? dump.all("character")[0];
}

export function readSources(
  dump: Dump,
  surfaces: Surfaces,
  enabled: Prototype[],
  machines: Machine[],
  recipes: Recipe[],
): Map<string, Source> {
  const sources = [
    ...minedSources(dump, surfaces, enabled),
    ...asteroidSources(dump, surfaces, enabled),
    ...pumpedSources(dump, surfaces),
    ...grownSources(dump, surfaces),
    ...gatheredSources(dump, surfaces),
    ...boiling(dump),
    ...fusion(dump),
    ...spoiling(dump),
    ...burning(dump, machines),
    ...launches(dump, machines, recipes),
  ];
  // A second source of one name, such as a launch from another silo, gets a number.
  const named = new Map<string, Source>();
  for (const source of sources.filter(({ places }) => places?.length !== 0)) {
    let name = source.name;
    for (let copy = 2; named.has(name); copy++) name = `${source.name} ${copy}`;
    named.set(name, { ...source, name });
  }
  return byName(sortedByName(named.values()));
}

function sourceOf(kind: SourceKind, name: string, details: Partial<Source>): Source {
  return compact({ name, kind, ingredients: [], results: [], needs: [], ...details, time: positive(details.time) });
}

function minedSources(dump: Dump, surfaces: Surfaces, enabled: Prototype[]): Source[] {
  const byHand = names(characterOf(dump)?.data.mining_categories);
  return dump.all("resource").flatMap((resource) => {
    const places = surfaces.having(resource);
    if (places?.length === 0) return [];
    const minable = fields(resource.data.minable);
    const results = readYield(dump, resource, minable);
    const category = text(resource.data.category) ?? "basic-solid";
    const amount = (positive(minable.fluid_amount) ?? 0) / ROUNDS_PER_FLUID_AMOUNT;
    const fluid = amount > 0 ? text(minable.required_fluid) : undefined;
    const drills = dump
      .all("mining-drill")
      .filter(({ data }) => names(data.resource_categories).includes(category) && (!fluid || data.input_fluid_box))
      .map(({ name }) => name);
    const needsDrill = fluid !== undefined || !byHand.includes(category);
    if (results.length === 0) return [];
    return sourceOf("mined", `mine-${resource.name}`, {
      ingredients: fluid ? [{ good: dump.fluid(fluid, resource), amount }] : [],
      results,
      time: positive(minable.mining_time),
      machines: needsDrill ? drills : undefined,
      automatedBy: needsDrill || drills.length === 0 ? undefined : drills,
      places,
      needs: fluid ? needOfAny(grantersOf(enabled, "mining-with-fluid")) : [],
    });
  });
}

/** A pump gives the fluid of the tile that it stands by, unless it has one of its own, as all do in 1.1. */
function pumpedSources(dump: Dump, surfaces: Surfaces): Source[] {
  const lakes = new Map<GoodId, Prototype[]>();
  for (const tile of dump.all("tile")) {
    const fluid = text(tile.data.fluid);
    if (fluid !== undefined) appendTo(lakes, dump.fluid(fluid, tile), tile);
  }
  const pumps = new Map<GoodId | undefined, string[]>();
  for (const pump of dump.all("offshore-pump")) {
    const own = dump.version === "1.1" ? text(pump.data.fluid) : undefined;
    appendTo(pumps, own ? dump.fluid(own, pump) : filterOf(dump, pump, pump.data.fluid_box), pump.name);
  }
  const pumped = (good: GoodId, machines: string[] | undefined, tiles: Prototype[] | undefined): Source[] => {
    const places = tiles && surfaces.having(...tiles);
    return machines ? [sourceOf("pumped", `pump-${good}`, { results: one(good), time: 1, machines, places })] : [];
  };
  const shores = dump.version === "1.1" ? undefined : [...lakes.values()].flat();
  return [
    ...[...lakes].flatMap(([good, tiles]) => pumped(good, pumps.get(undefined), tiles)),
    ...sortedNames(pumps.keys()).flatMap((good) => pumped(good, pumps.get(good), shores)),
  ];
}

function grownSources(dump: Dump, surfaces: Surfaces): Source[] {
  const machines = dump.namesOf("agricultural-tower");
  return [...dump.items.values()].flatMap((seed): Source[] => {
    const plant = dump.get("plant", text(seed.data.plant_result));
    if (!plant) return [];
    const places = surfaces.limit((surface) => growsOn(dump, surfaces, surface, plant));
    const results = readYield(dump, plant, fields(plant.data.minable));
    if (results.length === 0) return [];
    const time = (positive(plant.data.growth_ticks) ?? 0) / TICKS_PER_SECOND;
    return [sourceOf("grown", `grow-${seed.name}`, { ingredients: one(seed.name), results, time, machines, places })];
  });
}

function growsOn(dump: Dump, surfaces: Surfaces, surface: Prototype, plant: Prototype): boolean {
  if (surface === surfaces.orbit || !surfaces.allows(surface, plant)) return false;
  const soils = list(fields(plant.data.autoplace).tile_restriction).flatMap(
    (name) => dump.get("tile", text(name)) ?? [],
  );
  return soils.length === 0 || [plant, ...soils].some((sign) => surfaces.generates(surface, sign));
}

/** Trees, rocks, fish, ruins and loot. Of those that give the same goods at the same places, one stands for all. */
function gatheredSources(dump: Dump, surfaces: Surfaces): Source[] {
  const triggers = new Set(entitiesNamedBy(dump, "mine-entity"));
  const wild = dump.where(
    ({ type, data }) =>
      data.autoplace !== undefined && (data.minable ?? data.loot) !== undefined && !NOT_GATHERED.includes(type),
  );
  const seen = new Set<string>();
  const triggersFirst = wild.toSorted((a, b) => Number(triggers.has(b.name)) - Number(triggers.has(a.name)));
  return triggersFirst.flatMap((entity): Source[] => {
    const places = surfaces.having(entity);
    if (places?.length === 0) return [];
    const results = [...readYield(dump, entity, fields(entity.data.minable)), ...readLoot(dump, entity)];
    const likeness = JSON.stringify([places, sortedNames(results.map(({ good }) => good))]);
    if (!triggers.has(entity.name) && (results.length === 0 || seen.has(likeness))) return [];
    seen.add(likeness);
    return [sourceOf("gathered", `gather-${entity.name}`, { results, places })];
  });
}

/** Chunks that a platform collects. One that is not found above home needs a location where it is. */
function asteroidSources(dump: Dump, surfaces: Surfaces, enabled: Prototype[]): Source[] {
  const { orbit, home } = surfaces;
  if (!orbit) return [];
  const locations = locationsByChunk(dump, home.name);
  const machines = dump.namesOf("asteroid-collector");
  return dump.all("asteroid-chunk").flatMap((chunk): Source[] => {
    const found = locations.get(chunk.name);
    const results = found ? readYield(dump, chunk, fields(chunk.data.minable)) : [];
    if (!found || results.length === 0) return [];
    const granters = found.flatMap((location) => grantersOf(enabled, "unlock-space-location", location));
    const anyOf = sortedNames(granters.map(({ name }) => name));
    const needs: Need[] = found.includes(home.name) ? [] : [{ kind: "technology", anyOf }];
    return [sourceOf("mined", `collect-${chunk.name}`, { results, machines, places: [orbit.name], needs })];
  });
}

/** A route counts as the end that is unlocked later: the outer one, home aside. */
function locationsByChunk(dump: Dump, home: string): Map<string, string[]> {
  const stops = dump.all("planet", "space-location");
  const outermostFirst = stops.toSorted((a, b) => (finite(b.data.distance) ?? 0) - (finite(a.data.distance) ?? 0));
  const locations = new Map<string, string[]>();
  for (const stop of stops) for (const chunk of chunksAt(dump, stop)) appendTo(locations, chunk, stop.name);
  for (const route of dump.all("space-connection")) {
    const end = outermostFirst.find(
      ({ name }) => name !== home && (name === route.data.from || name === route.data.to),
    );
    if (end) for (const chunk of chunksAt(dump, route)) appendTo(locations, chunk, end.name);
  }
  return locations;
}

/** The chunks that drift there, and those that its asteroids break into. */
function chunksAt(dump: Dump, { data }: Prototype): Set<string> {
  const spawns = list(data.asteroid_spawn_definitions).map(
    (spawn) => text(fields(spawn).asteroid) ?? text(list(spawn)[0]),
  );
  const found = new Set(sortedNames(spawns));
  // A set's iterator also visits what is added on the way.
  for (const name of found) {
    const breakUp = dump.get("asteroid", name)?.data.dying_trigger_effect;
    for (const piece of textsUnder(breakUp, "entity_name", "asteroid_name")) found.add(piece);
  }
  return found;
}

function conversion(name: string, ingredients: Ingredient[], results: Result[], details?: Partial<Source>): Source {
  return sourceOf("converted", name, { ingredients, results, ...details });
}

function one(good: GoodId): Ingredient[] {
  return [{ good, amount: 1 }];
}

function fluidOf(dump: Dump, good: GoodId): Prototype | undefined {
  return dump.fluids.get(good) ?? dump.fluids.get(good.replace(/^fluid\//, ""));
}

function boiling(dump: Dump): Source[] {
  const capacity = (good: GoodId): number => heatCapacityOf(fluidOf(dump, good));
  return dump.all("boiler").flatMap((boiler) => {
    const { data, name } = boiler;
    const cold = filterOf(dump, boiler, data.fluid_box);
    if (cold === undefined) return [];
    const separate = data.mode === "output-to-separate-pipe";
    const good = (separate ? filterOf(dump, boiler, data.output_fluid_box) : undefined) ?? cold;
    const temperature = finite(separate ? data.target_temperature : fluidOf(dump, cold)?.data.max_temperature);
    // Since 2.0 a boiler keeps the heat capacity that passes through it, so one water gives ten steam.
    const amount = dump.version === "1.1" ? 1 : denoised(capacity(cold) / capacity(good));
    const heat = amount * capacity(good) * ((temperature ?? 0) - temperatureOf(fluidOf(dump, cold)));
    const time = heat / kilowatts(data.energy_consumption);
    return [
      conversion(`boil-in-${name}`, one(cold), [compact({ good, amount, temperature })], { machines: [name], time }),
    ];
  });
}

/** A reactor turns coolant into plasma, and a generator turns that into hot coolant. */
function fusion(dump: Dump): Source[] {
  return dump.all("fusion-reactor", "fusion-generator").flatMap((entity) => {
    const taken = filterOf(dump, entity, entity.data.input_fluid_box);
    const given = filterOf(dump, entity, entity.data.output_fluid_box);
    const time = 1 / (TICKS_PER_SECOND * (positive(entity.data.max_fluid_usage) ?? 0));
    const machines = [entity.name];
    return taken && given ? [conversion(`run-${entity.name}`, one(taken), one(given), { machines, time })] : [];
  });
}

function spoiling(dump: Dump): Source[] {
  return [...dump.items.values()].flatMap((item) => {
    const remains = positive(item.data.spoil_ticks) && text(item.data.spoil_result);
    return remains ? [conversion(`spoil-${item.name}`, one(item.name), one(dump.item(remains, item)))] : [];
  });
}

/** Only a burner with a slot for it hands back what is left of its fuel. */
function burning(dump: Dump, machines: Machine[]): Source[] {
  const slotted = dump.where((entity) => positive(burnerOf(entity)?.burnt_inventory_size) !== undefined);
  const burners = machines.filter((machine) => slotted.some(({ name }) => name === machine.name));
  return [...dump.items.values()].flatMap((item) => {
    const remains = text(item.data.burnt_result);
    if (remains === undefined) return [];
    const fuel = fuelOf(item) ?? [];
    const able = burners
      .filter(({ energy }) => energy?.kind === "fuel" && energy.categories.some((category) => fuel.includes(category)))
      .map(({ name }) => name);
    if (able.length === 0) return [];
    return [conversion(`burn-${item.name}`, one(item.name), one(dump.item(remains, item)), { machines: able })];
  });
}

function launches(dump: Dump, machines: Machine[], recipes: Recipe[]): Source[] {
  const rockets = rocketsOf(machines, recipes);
  return [...dump.items.values()].flatMap((item) => {
    const { rocket_launch_products, rocket_launch_product } = item.data;
    const results = readResults(dump, item, rocket_launch_products ?? [rocket_launch_product ?? null]);
    if (results.length === 0) return [];
    return rockets
      .filter(({ parts }) => parts.good !== item.name)
      .map(({ machines, parts }) =>
        conversion(`launch-${item.name}`, [...one(item.name), parts], results, { machines }),
      );
  });
}

/** Mods also build farms and the like on the silo's prototype; those leave the recipe open to choice. */
function rocketsOf(machines: Machine[], recipes: Recipe[]): { machines: string[]; parts: Ingredient }[] {
  const silos = machines.filter(({ rocketParts }) => rocketParts !== undefined);
  const fixed = silos.filter(({ fixedRecipe }) => fixedRecipe !== undefined);
  return (fixed.length > 0 ? fixed : silos).flatMap(({ name, fixedRecipe, categories, rocketParts = 1 }) =>
    recipes
      .filter((recipe) => (fixedRecipe ?? recipe.name) === recipe.name && recipe.results.length > 0)
      .filter((recipe) => recipe.categories.some((category) => categories.includes(category)))
      .map(({ results: [{ good, amount }] }) => ({ machines: [name], parts: { good, amount: amount * rocketParts } })),
  );
}
