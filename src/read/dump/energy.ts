import type { Energy, GoodId, Ingredient, Machine } from "../../model/game.js";
import type { Dump, Prototype } from "./dump.js";
import { fluidTerms } from "./stacks.js";
import { energy, type Fields, fields, flag, names, text } from "./values.js";

/** The fuel category of every fluid that has a fuel value. */
export const FLUID_FUEL = "fluid";
export const THRUSTER_BOXES = ["fuel_fluid_box", "oxidizer_fluid_box"];
export const POWER_PLANTS = [
  "burner-generator",
  "electric-energy-interface",
  "fusion-generator",
  "generator",
  "lightning-attractor",
  "solar-panel",
];

export function filterOf(dump: Dump, owner: Prototype, box: unknown): GoodId | undefined {
  const name = text(fields(box).filter);
  return name === undefined ? undefined : dump.fluid(name, owner);
}

export function fuelCategories(holder: Fields): string[] {
  return names(holder.fuel_categories ?? [holder.fuel_category]);
}

export function burnerOf({ data }: Prototype): Fields | undefined {
  if (data.burner !== undefined) return fields(data.burner);
  const source = fields(data.energy_source);
  return source.type === "burner" ? source : undefined;
}

/** What an entity runs on; undefined where it needs nothing. */
export function energyOf(dump: Dump, entity: Prototype): Energy | undefined {
  const { type, data } = entity;
  const burner = burnerOf(entity);
  if (burner) {
    const categories = fuelCategories(burner);
    return { kind: "fuel", categories: categories.length > 0 ? categories : ["chemical"] };
  }
  if (type === "generator") return fluidEnergy(dump, entity, data);
  if (type === "fusion-generator") return filteredFluids(dump, entity, [data.input_fluid_box]);
  if (type === "thruster") {
    const boxes = THRUSTER_BOXES.map((box) => data[box]);
    return filteredFluids(dump, entity, boxes);
  }
  const source = fields(data.energy_source);
  if (source.type === "fluid") return fluidEnergy(dump, entity, source);
  if (source.type === "heat") return { kind: "heat" };
  return source.type === "electric" && !POWER_PLANTS.includes(type) ? { kind: "power" } : undefined;
}

function fluidEnergy(dump: Dump, entity: Prototype, source: Fields): Energy | undefined {
  const box = fields(source.fluid_box);
  if (box.filter !== undefined) return filteredFluids(dump, entity, [box]);
  if (flag(source.burns_fluid)) return { kind: "fuel", categories: [FLUID_FUEL] };
  // It takes the heat of any fluid, and the one that every game heats is steam.
  return dump.fluids.has("steam") ? filteredFluids(dump, entity, [{ ...box, filter: "steam" }]) : undefined;
}

function filteredFluids(dump: Dump, entity: Prototype, boxes: unknown[]): Energy | undefined {
  const fluids = boxes.flatMap((box): Ingredient[] => {
    const good = filterOf(dump, entity, box);
    return good === undefined ? [] : [{ good, amount: 1, ...fluidTerms(fields(box)) }];
  });
  return fluids.length > 0 ? { kind: "fluids", fluids } : undefined;
}

export function providedBy({ type, data }: Prototype): Machine["provides"] {
  if (type === "reactor") return "heat";
  if (!POWER_PLANTS.includes(type) || data.energy_source === undefined) return undefined;
  if (type !== "electric-energy-interface") return "power";
  // Mods use these to draw power too, and some set their output by script.
  const feeds = text(fields(data.energy_source).usage_priority)?.endsWith("output");
  return feeds || energy(data.energy_production) > 0 ? "power" : undefined;
}
