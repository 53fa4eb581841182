/** The sources that the map generator puts on a planet or in space. */
import type { GoodId, Need, Source } from "../../model/game.js";
import { appendTo } from "../../model/queries.js";
import type { Dump, Prototype } from "./dump.js";
import { type Effects, entitiesNamedBy } from "./effects.js";
import { filterOf, TICKS_PER_SECOND } from "./energy.js";
import { readLoot, readYield } from "./stacks.js";
import type { Surfaces } from "./surfaces.js";
import { compact, fields, finite, list, names, positive, sortedNames, text, textsUnder } from "./values.js";

/** A drill takes a resource's `fluid_amount` for this many rounds of mining. */
const ROUNDS_PER_FLUID_AMOUNT = 10;
const NOT_GATHERED = ["resource", "tile", "optimized-decorative"];

export function characterOf(dump: Dump): Prototype | undefined {
  return dump.get("character", "character") ?? dump.all("character")[0];
}

export function minedSources(dump: Dump, surfaces: Surfaces, effects: Effects): Source[] {
  const byHand = names(characterOf(dump)?.data.mining_categories);
  return dump.all("resource").flatMap((resource): Source[] => {
    const places = surfaces.limit((surface) => surfaces.generates(surface, resource));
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
    const source: Source = {
      name: `mine-${resource.name}`,
      kind: "mined",
      ingredients: fluid ? [{ good: dump.fluid(fluid, resource), amount }] : [],
      results,
      time: positive(minable.mining_time),
      machines: needsDrill ? drills : undefined,
      automatedBy: needsDrill || drills.length === 0 ? undefined : drills,
      places,
      needs: fluid ? effects.needs("mining-with-fluid") : [],
    };
    return results.length > 0 ? [compact(source)] : [];
  });
}

/** A pump gives the fluid of the tile that it stands by, unless it has one of its own, as all do in 1.1. */
export function pumpedSources(dump: Dump, surfaces: Surfaces): Source[] {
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
    const places = tiles && surfaces.limit((surface) => tiles.some((tile) => surfaces.generates(surface, tile)));
    if (!machines || places?.length === 0) return [];
    const results = [{ good, amount: 1 }];
    return [
      compact({ name: `pump-${good}`, kind: "pumped", ingredients: [], results, time: 1, machines, places, needs: [] }),
    ];
  };
  const shores = dump.version === "1.1" ? undefined : [...lakes.values()].flat();
  return [
    ...[...lakes].flatMap(([good, tiles]) => pumped(good, pumps.get(undefined), tiles)),
    ...sortedNames(pumps.keys()).flatMap((good) => pumped(good, pumps.get(good), shores)),
  ];
}

export function grownSources(dump: Dump, surfaces: Surfaces): Source[] {
  const machines = dump.namesOf("agricultural-tower");
  return [...dump.items.values()].flatMap((seed): Source[] => {
    const plant = dump.get("plant", text(seed.data.plant_result));
    if (!plant) return [];
    const places = surfaces.limit((surface) => growsOn(dump, surfaces, surface, plant));
    const ingredients = [{ good: seed.name, amount: 1 }];
    const results = readYield(dump, plant, fields(plant.data.minable));
    if (places?.length === 0 || results.length === 0) return [];
    const time = positive((positive(plant.data.growth_ticks) ?? 0) / TICKS_PER_SECOND);
    return [
      compact({ name: `grow-${seed.name}`, kind: "grown", ingredients, results, time, machines, places, needs: [] }),
    ];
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
export function gatheredSources(dump: Dump, surfaces: Surfaces): Source[] {
  const triggers = new Set(entitiesNamedBy(dump, "mine-entity"));
  const wild = dump.where(
    ({ type, data }) =>
      data.autoplace !== undefined && (data.minable ?? data.loot) !== undefined && !NOT_GATHERED.includes(type),
  );
  const seen = new Set<string>();
  const triggersFirst = wild.toSorted((a, b) => Number(triggers.has(b.name)) - Number(triggers.has(a.name)));
  return triggersFirst.flatMap((entity): Source[] => {
    const places = surfaces.limit((surface) => surfaces.generates(surface, entity));
    if (places?.length === 0) return [];
    const results = [...readYield(dump, entity, fields(entity.data.minable)), ...readLoot(dump, entity)];
    const likeness = JSON.stringify([places, sortedNames(results.map(({ good }) => good))]);
    if (!triggers.has(entity.name) && (results.length === 0 || seen.has(likeness))) return [];
    seen.add(likeness);
    return [compact({ name: `gather-${entity.name}`, kind: "gathered", ingredients: [], results, places, needs: [] })];
  });
}

/** Chunks that a platform collects. One that is not found above home needs a location where it is. */
export function asteroidSources(dump: Dump, surfaces: Surfaces, effects: Effects): Source[] {
  const { orbit, home } = surfaces;
  if (!orbit) return [];
  const locations = locationsByChunk(dump, home.name);
  const machines = dump.namesOf("asteroid-collector");
  return dump.all("asteroid-chunk").flatMap((chunk): Source[] => {
    const found = locations.get(chunk.name);
    const results = found ? readYield(dump, chunk, fields(chunk.data.minable)) : [];
    if (!found || results.length === 0) return [];
    const anyOf = sortedNames(found.flatMap((location) => effects.grantedBy("unlock-space-location", location)));
    const needs: Need[] = found.includes(home.name) ? [] : [{ kind: "technology", anyOf }];
    return [
      { name: `collect-${chunk.name}`, kind: "mined", ingredients: [], results, machines, places: [orbit.name], needs },
    ];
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
