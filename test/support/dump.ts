// biome-ignore-all lint/suspicious/noExplicitAny: a dump is whatever mods wrote
import type { FactorioVersion } from "../../src/model/game.js";
import { readDump } from "../../src/read/dump/index.js";

export type Raw = Record<string, Record<string, any>>;
type Prototype = { type: string; name: string } & Record<string, any>;

export const proto = (type: string, name: string, rest: object = {}): Prototype => ({ type, name, ...rest });
export const item = (name: string, rest: object = {}) => proto("item", name, { stack_size: 100, ...rest });
export const items = (...names: string[]) => names.map((name) => item(name));
export const fluid = (name: string, rest: object = {}) => proto("fluid", name, { default_temperature: 15, ...rest });
export const some = (name: string, amount: unknown, rest: object = {}) => ({ type: "item", name, amount, ...rest });
export const liquid = (name: string, amount: unknown, rest: object = {}) =>
  some(name, amount, { type: "fluid", ...rest });

/** A recipe that makes one of its own name, unless `rest` says otherwise. */
export function recipe(name: string, ingredients: unknown, rest: object = {}) {
  return proto("recipe", name, { ingredients, results: [some(name, 1)], ...rest });
}

/** An entity with the item that builds it. */
export function built(type: string, name: string, rest: object = {}) {
  return [proto(type, name, { selection_box: [], ...rest }), item(name, { place_result: name })];
}

const CONSTANTS = { "1.1": {}, "2.0": { rocket_lift_weight: 1e6 }, "2.1": { default_rocket_lift_weight: 1e6 } };

/** A `data.raw` in which hands mine ore and make plate of it. A later prototype replaces one of its type and name. */
export function dumpOf(version: FactorioVersion, ...prototypes: (Prototype | Prototype[])[]): Raw {
  const all = [
    proto("utility-constants", "default", CONSTANTS[version]),
    proto("character", "character", { crafting_categories: ["crafting"], mining_categories: ["basic-solid"] }),
    proto("resource", "ore", { autoplace: {}, minable: { result: "ore" } }),
    ...items("ore", "plate"),
    recipe("plate", [some("ore", 1)]),
    ...prototypes.flat(),
  ];
  const groups = [...new Set(all.map(({ type }) => type))].map((type) => [
    type,
    Object.fromEntries(all.filter((one) => one.type === type).map((one) => [one.name, one])),
  ]);
  return JSON.parse(JSON.stringify(Object.fromEntries(groups)));
}

export const gameOf = (raw: Raw) => readDump(raw, "tiny.json").game;

export const planet = (name: string, entities: string[], rest: object = {}, tiles: string[] = []) => {
  const settings = (names: string[]) => ({ settings: Object.fromEntries(names.map((one) => [one, {}])) });
  const autoplace_settings = { entity: settings(entities), tile: settings(tiles) };
  return proto("planet", name, { map_gen_settings: { autoplace_settings }, ...rest });
};

export const discovery = (location: string) =>
  proto("technology", `find-${location}`, { effects: [{ type: "unlock-space-location", space_location: location }] });

/** Home, a platform and one cold planet. */
export const SPACE = [
  planet("nauvis", ["ore"]),
  planet("frost", [], { surface_properties: { pressure: 300 }, entities_require_heating: true }),
  proto("surface", "space-platform", { surface_properties: { pressure: 0 } }),
  proto("surface-property", "pressure", { default_value: 1000 }),
  proto("space-platform-starter-pack", "kit", { stack_size: 1 }),
  proto("space-platform-hub", "hub"),
  fluid("fuel"),
  fluid("oxidizer"),
  ...built("thruster", "thruster", { fuel_fluid_box: { filter: "fuel" }, oxidizer_fluid_box: { filter: "oxidizer" } }),
  proto("technology", "platforms", { effects: [{ type: "unlock-space-platforms" }] }),
  discovery("frost"),
];
