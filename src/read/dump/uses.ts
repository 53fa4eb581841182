/** What an item is good for beside recipes, and which items are tiers of one thing. */
import type { Game, GoodId } from "../../model/game.js";
import { appendTo, compareText } from "../../model/queries.js";
import type { Dump, Prototype } from "./dump.js";
import { kilojoules } from "./energy.js";
import { fields, list, names, positive, text } from "./values.js";

/** The item types that are no more than stuff, unless a key gives them a use. */
const PLAIN_TYPES = ["item", "item-with-label", "item-with-tags", "tool"];
const USE_KEYS = [
  "place_result",
  "place_as_tile",
  "place_as_equipment_result",
  "placed_as_equipment_result",
  "plant_result",
];
/** These types do nothing that one entity could do better than another. */
const SCENERY = ["plant", "simple-entity", "simple-entity-with-force", "simple-entity-with-owner", "tree"];
/** Entity types that differ in the engine, though one is a better kind of the other. */
const KIND_OF_TYPE = new Map([["logistic-container", "container"]]);

export function usableItems(dump: Dump, game: Game): Set<GoodId> {
  const crafts = [...game.recipes.values()].filter(
    ({ hidden, categories }) => !hidden && !categories.includes("recycling"),
  );
  const taken = new Set(crafts.flatMap(({ ingredients }) => ingredients.map(({ good }) => good)));
  const usable = new Set<GoodId>();
  for (const { builtFrom, science = [] } of game.machines.values()) {
    for (const item of [...builtFrom.map(({ item }) => item), ...science]) usable.add(item);
  }
  for (const item of dump.items.values()) {
    if (hasMainUse(item) || (hasSideUse(item) && !taken.has(item.name))) usable.add(item.name);
  }
  return usable;
}

function hasMainUse(item: Prototype): boolean {
  return USE_KEYS.some((key) => item.data[key]) || !(PLAIN_TYPES.includes(item.type) || isEdible(item));
}

/** Much that can be burnt, eaten, strung up or launched is an intermediate first of all. */
function hasSideUse(item: Prototype): boolean {
  const { fuel_value, wire_count, rocket_launch_product, rocket_launch_products } = item.data;
  const launched = rocket_launch_product !== undefined || list(rocket_launch_products).length > 0;
  return launched || isEdible(item) || kilojoules(fuel_value) > 0 || positive(wire_count) !== undefined;
}

function isEdible({ data }: Prototype): boolean {
  return fields(data.capsule_action).type === "use-on-self";
}

/** The family of each item that has a relative. Items are related by any trait that they share, also through others. */
export function readFamilies(dump: Dump, items: Prototype[]): Map<GoodId, string> {
  const traits = new Map(items.map((item) => [item.name, traitsOf(dump, item)]));
  const bearers = new Map<string, GoodId[]>();
  for (const [item, own] of traits) for (const trait of own) appendTo(bearers, trait, item);
  const families = new Map<GoodId, string>();
  // An item's first trait is its plainest, and so the best name.
  const plainest = [...traits.values()].flatMap((own) => own.slice(0, 1));
  for (const family of plainest.sort((a, b) => a.length - b.length || compareText(a, b))) {
    const members = new Set<GoodId>();
    const reached = new Set([family]);
    for (const trait of reached) {
      for (const item of bearers.get(trait) ?? []) {
        members.add(item);
        for (const next of traits.get(item) ?? []) reached.add(next);
      }
      bearers.delete(trait);
    }
    if (members.size > 1) for (const item of members) families.set(item, family);
  }
  return families;
}

function traitsOf(dump: Dump, item: Prototype): string[] {
  const { type, data } = item;
  const suffixed = (category: unknown): string[] => (text(category) ? [`${category}-${type}`] : []);
  if (type === "armor" || type === "gun" || type === "repair-tool") return [type];
  if (type === "module") return suffixed(data.category);
  if (type === "ammo")
    return suffixed(data.ammo_category ?? fields(list(data.ammo_type)[0] ?? data.ammo_type).category);
  if (type === "capsule") {
    const action = fields(data.capsule_action);
    const attack = fields(action.attack_parameters);
    return action.type === "throw" ? suffixed(attack.ammo_category ?? fields(attack.ammo_type).category) : [];
  }
  const equipment = dump.equipmentOf(item);
  if (equipment) return [equipment.type];
  const entity = dump.entity(text(data.place_result));
  return entity && !SCENERY.includes(entity.type) ? entityTraits(entity) : [];
}

function entityTraits({ type, name, data }: Prototype): string[] {
  const chain = [name, text(data.next_upgrade)].flatMap((link) => (link ? `upgrade ${link}` : []));
  // Belts and splitters replace each other in place and are no tiers, so the type says more than the group does.
  if (data.crafting_categories === undefined) return [KIND_OF_TYPE.get(type) ?? type, ...chain];
  // But nearly every building of a large pack has the type of an assembler.
  const group = text(data.fast_replaceable_group);
  const categories = names(data.crafting_categories);
  return [group ?? name, `crafts ${categories.join(" ")}`, ...chain];
}
