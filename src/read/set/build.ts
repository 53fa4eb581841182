import { DEFAULT_CATEGORY } from "../../model/factorio.js";
import type { Game, GoodId, SourceKind, Start } from "../../model/game.js";
import { resourcesIn, union, unlockedRecipes } from "../../model/queries.js";
import { referencesOf, SECTIONS, type Section } from "../../model/references.js";
import type { Document } from "../document/tree.js";
import { deriveRecycling } from "./derived-recycling.js";
import { reweigh } from "./derived-weights.js";
import type { ResourceSpec, SetSpec } from "./schema.js";
import {
  defaultCapOf,
  goodFrom,
  machineFrom,
  modsIn,
  placeFrom,
  recipeFrom,
  sourceFrom,
  technologyFrom,
} from "./things.js";

/** What the checks look at: a set as written, the game that it extends, and the game that the two make. */
export interface BuiltSet {
  document: Document;
  spec: SetSpec;
  base: Game;
  game: Game;
  /** It was made from a sheet, so no key of a set can mend it. */
  isSheet: boolean;
}

export const DEFAULT_PLACE = "home";

/** A fluid below this price is as good as free, like water. */
const PUMPED_BELOW = 0.1;

export function emptyGame(name: string): Game {
  return {
    name,
    goods: new Map(),
    recipes: new Map(),
    machines: new Map(),
    sources: new Map(),
    places: new Map(),
    technologies: new Map(),
    handCategories: [DEFAULT_CATEGORY],
    start: { items: [], machines: [], technologies: [] },
  };
}

/** Lays a set over the game that it extends, which stays as it was. Names are not checked here. */
export function buildGame(name: string, spec: SetSpec, base: Game): Game {
  const game: Game = { ...structuredClone(base), name };
  removeThings(game, spec);
  layOver(game.goods, spec.goods, goodFrom);
  const inherited = resourcesIn(game);
  for (const [good, resource] of spec.resources ?? []) addResource(game, good, resource, inherited.has(good));
  layOver(game.sources, spec.sources, sourceFrom);
  layOver(game.machines, spec.machines, machineFrom);
  layOver(game.recipes, spec.recipes, recipeFrom);
  layOver(game.technologies, spec.technologies, technologyFrom);
  layOver(game.places, spec.places, placeFrom);
  dropMentions(game, spec, base);
  settleHome(game, spec);
  settleUnlocks(game, spec, base);
  settleHeader(game, spec);
  addImpliedGoods(game, spec);
  settleStartingMachines(game, spec, base);
  deriveRecycling(game, spec, base);
  reweigh(game, spec, base);
  return game;
}

function layOver<Spec, Thing>(
  things: Map<string, Thing>,
  specs: Map<string, Spec> | undefined,
  from: (name: string, spec: Spec, base?: Thing) => Thing,
): void {
  for (const [name, spec] of specs ?? []) things.set(name, from(name, spec, things.get(name)));
}

function addResource(game: Game, name: GoodId, spec: ResourceSpec, inherited: boolean): void {
  const { price, fluid, manual, ...rest } = spec;
  const good = goodFrom(name, { price, fluid }, game.goods.get(name));
  game.goods.set(name, good);
  // A new price for a resource of the extended set must not make it free to take.
  if (inherited && manual === undefined && Object.keys(rest).length === 0) return;
  const automated: SourceKind = good.fluid && (good.price ?? 1) < PUMPED_BELOW ? "pumped" : "mined";
  const base = game.sources.get(name);
  const kind = manual ? "gathered" : manual === undefined && base ? base.kind : automated;
  game.sources.set(name, sourceFrom(name, { ...rest, kind }, base));
}

function settleHome(game: Game, spec: SetSpec): void {
  if (game.places.size === 0) game.places.set(DEFAULT_PLACE, { name: DEFAULT_PLACE, needs: [] });
  const places = [...game.places.values()];
  const home = places.find(({ name }) => spec.places?.get(name)?.home) ?? places.find((place) => place.home);
  for (const place of places) delete place.home;
  (home ?? places[0]).home = true;
}

/** A recipe is open if nothing unlocks it, unless a set says otherwise. */
function settleUnlocks(game: Game, spec: SetSpec, base: Game): void {
  for (const [name, { unlockedBy = [] }] of spec.recipes ?? []) {
    for (const technology of unlockedBy) {
      const unlocks = game.technologies.get(technology)?.unlocks;
      if (unlocks && !unlocks.includes(name)) unlocks.push(name);
    }
  }
  const [before, now] = [unlockedRecipes(base), unlockedRecipes(game)];
  const removed = new Set(spec.remove?.recipes);
  for (const [name, recipe] of game.recipes) {
    const inherited = base.recipes.has(name) && !removed.has(name) && before.has(name) === now.has(name);
    if (spec.recipes?.get(name)?.open ?? (inherited ? recipe.open : !now.has(name))) recipe.open = true;
    else delete recipe.open;
  }
}

function settleHeader(game: Game, spec: SetSpec): void {
  const version = spec.factorio ?? game.factorio?.version;
  const patch = spec.patch ?? (version === game.factorio?.version ? game.factorio?.patch : undefined);
  const mods = union(game.factorio?.mods, spec.mods?.flatMap(modsIn));
  if (version) game.factorio = { version, ...(patch && { patch }), mods };
  const cap = defaultCapOf(game);
  if (cap !== undefined) for (const recipe of game.recipes.values()) recipe.mostProductivity ??= cap;
  if (spec.qualityBoost !== undefined) game.qualityBoost = spec.qualityBoost;
  if (spec.rocketLift !== undefined) game.rocketLift = spec.rocketLift;
  game.start = startFrom(game, spec);
  const byHand = game.machines.size === 0 ? [...game.recipes.values()].flatMap(({ categories }) => categories) : [];
  game.handCategories = spec.handCategories ?? union(game.handCategories, byHand);
}

/** A set's start, added to the one that the game has inherited. */
function startFrom(game: Game, { start = {} }: SetSpec): Start {
  const given = new Map([...(start.items ?? [])].map(([item, count]) => countedAsInFlags(game, item) ?? [item, count]));
  const items = union(game.start.items, given.keys());
  const machines = union(game.start.machines, start.machines?.keys());
  const counts = detailsOf(items, game.start.counts, given);
  const sites = detailsOf(machines, game.start.sites, start.machines);
  const technologies = union(game.start.technologies, start.technologies);
  return { items, ...(counts && { counts }), machines, ...(sites && { sites }), technologies };
}

/** `pipe=2`, unless the game has a good of that very name. */
function countedAsInFlags(game: Game, entry: string): [string, number] | undefined {
  const [, item, count] = /^(.+?) ?= ?([1-9]\d{0,14})$/.exec(entry) ?? [];
  if (item === undefined || game.goods.has(entry)) return undefined;
  return referencesOf(game).some(({ to, name }) => to === "goods" && name === entry)
    ? undefined
    : [item, Number(count)];
}

/** The counts or sites of those names that have any. */
function detailsOf<T>(
  names: string[],
  inherited: Record<string, T> = {},
  stated: Map<string, T | null> = new Map(),
): Record<string, T> | undefined {
  const details = [...Object.entries(inherited), ...stated].filter(
    (entry): entry is [string, T] => entry[1] !== null && names.includes(entry[0]),
  );
  return details.length > 0 ? Object.fromEntries(details) : undefined;
}

/** A machine that stands ready needs no item, so one of its name is not assumed. */
function settleStartingMachines(game: Game, spec: SetSpec, base: Game): void {
  for (const name of game.start.machines) {
    const machine = game.machines.get(name);
    const isStated = base.machines.has(name) || spec.machines?.get(name)?.builtFrom;
    if (machine && !isStated && !game.goods.has(name)) machine.builtFrom = [];
  }
}

/** Whatever is made exists, and so does a starting item that something uses. Any other name may be a slip. */
function addImpliedGoods(game: Game, spec: SetSpec): void {
  const [removed, given] = [new Set(spec.remove?.goods), new Set(game.start.items)];
  for (const { to, name, path } of referencesOf(game)) {
    if (to !== "goods" || game.goods.has(name) || removed.has(name)) continue;
    if (path[2] === "results" || (given.has(name) && path[0] !== "start")) game.goods.set(name, goodFrom(name, {}));
  }
}

/** Comes before a set's additions, so that a thing removed and defined again starts from the defaults. */
function removeThings(game: Game, { remove = {} }: SetSpec): void {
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
function dropMentions(game: Game, { remove }: SetSpec, base: Game): void {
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
