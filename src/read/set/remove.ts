import type { Game } from "../../model/game.js";
import { SECTIONS, type Section } from "../../model/references.js";
import type { SetSpec } from "./schema.js";

/** Comes before a set's additions, so that a thing removed and defined again starts from the defaults. */
export function removeThings(game: Game, { remove = {} }: SetSpec): void {
  for (const section of SECTIONS) {
    for (const name of remove[section] ?? []) game[section].delete(name);
  }
  const resources = new Set(remove.resources);
  for (const source of game.sources.values()) {
    if (source.kind === "converted" || !source.results.some(({ good }) => resources.has(good))) continue;
    source.results = source.results.filter(({ good }) => !resources.has(good));
    if (source.results.length === 0) game.sources.delete(source.name);
  }
}

/**
 * Takes what is gone out of the lists that only enumerate it. Any other mention stays, to be reported: a recipe
 * cannot lose an ingredient unnoticed.
 */
export function dropMentions(game: Game, { remove }: SetSpec, base: Game): void {
  if (!remove) return;
  const gone = (section: Section, name: string): boolean => base[section].has(name) && !game[section].has(name);
  for (const { name, reverses } of game.recipes.values()) {
    if (reverses && gone("recipes", reverses.recipe)) game.recipes.delete(name);
  }
  for (const technology of game.technologies.values()) {
    technology.unlocks = technology.unlocks.filter((recipe) => !gone("recipes", recipe));
    technology.productivity = technology.productivity?.filter(({ recipe }) => !gone("recipes", recipe));
    if (!technology.productivity?.length) delete technology.productivity;
    // A set grows as it is walked, so a removed prerequisite hands on its own.
    const prerequisites = new Set(technology.prerequisites);
    for (const name of prerequisites) {
      if (!gone("technologies", name)) continue;
      for (const earlier of base.technologies.get(name)?.prerequisites ?? []) prerequisites.add(earlier);
    }
    technology.prerequisites = [...prerequisites].filter((name) => !gone("technologies", name));
  }
  for (const source of game.sources.values()) {
    for (const key of ["machines", "automatedBy"] as const) {
      if (source[key]) source[key] = source[key].filter((name) => !gone("machines", name));
    }
  }
  for (const thing of [...game.recipes.values(), ...game.machines.values(), ...game.sources.values()]) {
    if (thing.places) thing.places = thing.places.filter((name) => !gone("places", name));
  }
  game.start.items = game.start.items.filter((name) => !gone("goods", name));
  game.start.machines = game.start.machines.filter((name) => !gone("machines", name));
  game.start.technologies = game.start.technologies.filter((name) => !gone("technologies", name));
}
