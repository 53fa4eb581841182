/** What entities run on and provide, and the speeds, fuel and power that a factory is planned by. */
import type { Energy, GoodId, Ingredient, Machine } from "../../model/game.js";
import type { Dump, Prototype } from "./dump.js";
import { fluidTerms } from "./stacks.js";
import { type Fields, fields, finite, flag, names, onlyIf, positive, text } from "./values.js";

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
export const TICKS_PER_SECOND = 60;
const PREFIXES: Record<string, number> = { k: 1e3, K: 1e3, M: 1e6, G: 1e9, T: 1e12 };
const DEFAULT_TEMPERATURE = 15;
const DEFAULT_HEAT_CAPACITY = 1;
/** Of its usage, what an electric crafting machine drains unless it says otherwise. */
const DEFAULT_DRAIN = 1 / 30;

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
  if (type === "fusion-generator") return filteredFluids(dump, entity, data.input_fluid_box);
  if (type === "thruster") return filteredFluids(dump, entity, ...THRUSTER_BOXES.map((box) => data[box]));
  const source = fields(data.energy_source);
  if (source.type === "fluid") return fluidEnergy(dump, entity, source);
  if (source.type === "heat") return { kind: "heat" };
  return source.type === "electric" && !POWER_PLANTS.includes(type) ? { kind: "power" } : undefined;
}

function fluidEnergy(dump: Dump, entity: Prototype, source: Fields): Energy | undefined {
  const box = fields(source.fluid_box);
  if (box.filter !== undefined) return filteredFluids(dump, entity, box);
  if (flag(source.burns_fluid)) return { kind: "fuel", categories: [FLUID_FUEL] };
  // It takes the heat of any fluid, and the one that every game heats is steam.
  return dump.fluids.has("steam") ? filteredFluids(dump, entity, { ...box, filter: "steam" }) : undefined;
}

function filteredFluids(dump: Dump, entity: Prototype, ...boxes: unknown[]): Energy | undefined {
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
  return feeds || kilojoules(data.energy_production) > 0 ? "power" : undefined;
}

/** Of an energy such as `4MJ`; 0 where there is none. */
export function kilojoules(value: unknown): number {
  const [, size, prefix] = /^([\d.]+(?:e[+-]?\d+)?)\s*([a-z]?)[JW]$/i.exec(text(value) ?? "") ?? [];
  return ((finite(size) ?? 0) * (PREFIXES[prefix] ?? 1)) / 1000;
}

/** A power that is written in joules is so many a tick. */
export function kilowatts(value: unknown): number {
  return kilojoules(value) * (/J$/i.test(text(value) ?? "") ? TICKS_PER_SECOND : 1);
}

export function heatCapacityOf(fluid: Prototype | undefined): number {
  return kilojoules(fluid?.data.heat_capacity) || DEFAULT_HEAT_CAPACITY;
}

export function temperatureOf(fluid: Prototype | undefined): number {
  return finite(fluid?.data.default_temperature) ?? DEFAULT_TEMPERATURE;
}

export function machineRates(dump: Dump, entity: Prototype, hasColdPlaces: boolean): Partial<Machine> {
  const { usage, drain, output, ratedTemperature } = energyRates(dump, entity);
  return {
    usage: energyOf(dump, entity) && positive(usage),
    drain: positive(drain),
    heating: hasColdPlaces ? positive(kilowatts(entity.data.heating_energy)) : undefined,
    output: providedBy(entity) && positive(output),
    solar: onlyIf(entity.type === "solar-panel"),
    ratedTemperature,
    sourceSpeed: positive(sourceSpeedOf(entity)),
  };
}

function energyRates(dump: Dump, entity: Prototype): Partial<Machine> {
  const { type, data } = entity;
  const source = burnerOf(entity) ?? fields(data.energy_source);
  const fuelled = (power: number): number => power / (positive(source.effectivity) ?? 1);
  const plant = (output: number): Partial<Machine> => ({ usage: fuelled(output), output });
  switch (type) {
    case "solar-panel":
      return { output: kilowatts(data.production) };
    case "electric-energy-interface":
      return { output: kilowatts(data.energy_production) };
    case "burner-generator":
      return plant(kilowatts(data.max_power_output));
    case "reactor":
      return plant(kilowatts(data.consumption));
    case "generator":
      return generatorRates(dump, data);
    case "fusion-generator":
      return plant(plasmaPower(dump, data, data.input_fluid_box));
    case "fusion-reactor":
      return { usage: fuelled(plasmaPower(dump, data, data.output_fluid_box)), drain: kilowatts(data.power_input) };
    default: {
      const usage = kilowatts(data.energy_usage ?? data.energy_consumption);
      const unstated = data.crafting_speed === undefined ? 0 : DEFAULT_DRAIN * usage;
      const drain = source.drain === undefined ? unstated : kilowatts(source.drain);
      return { usage: fuelled(usage), drain: energyOf(dump, entity)?.kind === "power" ? drain : undefined };
    }
  }
}

function generatorRates(dump: Dump, data: Fields): Partial<Machine> {
  const filter = text(fields(data.fluid_box).filter);
  const burns = flag(data.burns_fluid);
  const fluid = dump.get("fluid", filter ?? (burns ? undefined : "steam"));
  const ratedTemperature = burns ? undefined : finite(data.maximum_temperature);
  const perUnit = burns
    ? kilojoules(fluid?.data.fuel_value)
    : heatCapacityOf(fluid) * ((ratedTemperature ?? 0) - temperatureOf(fluid));
  const effectivity = positive(data.effectivity) ?? 1;
  const most = TICKS_PER_SECOND * (positive(data.fluid_usage_per_tick) ?? 0) * perUnit * effectivity;
  const output = Math.min(most || Infinity, kilowatts(data.max_power_output) || Infinity);
  return { usage: output / effectivity, output, ratedTemperature };
}

/** Plasma holds all of its heat from zero degrees. */
function plasmaPower(dump: Dump, data: Fields, box: unknown): number {
  const plasma = dump.get("fluid", text(fields(box).filter));
  return TICKS_PER_SECOND * (positive(data.max_fluid_usage) ?? 0) * heatCapacityOf(plasma) * temperatureOf(plasma);
}

function sourceSpeedOf({ type, data }: Prototype): number | undefined {
  if (type === "mining-drill") return positive(data.mining_speed);
  if (type === "offshore-pump") return TICKS_PER_SECOND * (positive(data.pumping_speed) ?? 0);
  // A square of plots, less its own and one for the belts to get out by.
  return type === "agricultural-tower" ? (2 * Math.floor(positive(data.radius) ?? 0) + 1) ** 2 - 2 : undefined;
}

/** The fuel of the vehicle, inserter or piece of equipment that an item places. */
export function burnsOf(dump: Dump, item: Prototype, machines: ReadonlyMap<string, unknown>): string[] | undefined {
  const placed = dump.entity(text(item.data.place_result)) ?? dump.equipmentOf(item);
  const supply = placed && !machines.has(placed.name) && burnerOf(placed) && energyOf(dump, placed);
  return supply && supply.kind === "fuel" ? supply.categories : undefined;
}
