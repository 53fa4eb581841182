import type { Need, Source } from "../../model/game.js";
import { appendTo } from "../../model/queries.js";
import type { Dump, Prototype } from "./dump.js";
import type { Effects } from "./effects.js";
import { readYield } from "./stacks.js";
import type { Surfaces } from "./surfaces.js";
import { fields, finite, list, sortedNames, text, textsUnder } from "./values.js";

/** Chunks that a platform collects. One that is not found above home needs a location where it is. */
export function asteroidSources(dump: Dump, surfaces: Surfaces, effects: Effects): Source[] {
  const { orbit, home } = surfaces;
  if (!orbit) return [];
  const locations = locationsByChunk(dump, home.name);
  const machines = dump.all("asteroid-collector").map(({ name }) => name);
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
