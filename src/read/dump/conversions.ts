/** The sources that turn one good into another with no recipe. */
import type { GoodId, Ingredient, Machine, Recipe, Result, Source } from "../../model/game.js";
import type { Dump, Prototype } from "./dump.js";
import { burnerOf, filterOf, heatCapacityOf, kilowatts, TICKS_PER_SECOND, temperatureOf } from "./energy.js";
import { fuelOf } from "./goods.js";
import { readResults } from "./stacks.js";
import { compact, denoised, finite, positive, text } from "./values.js";

export function convertedSources(dump: Dump, machines: Machine[], recipes: Recipe[]): Source[] {
  return [
    ...boiling(dump),
    ...fusion(dump),
    ...spoiling(dump),
    ...burning(dump, machines),
    ...launches(dump, machines, recipes),
  ];
}

function conversion(
  name: string,
  ingredients: Ingredient[],
  results: Result[],
  machines?: string[],
  time?: number,
): Source {
  return compact({ name, kind: "converted", ingredients, results, time: positive(time), machines, needs: [] });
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
    return [conversion(`boil-in-${name}`, one(cold), [compact({ good, amount, temperature })], [name], time)];
  });
}

/** A reactor turns coolant into plasma, and a generator turns that into hot coolant. */
function fusion(dump: Dump): Source[] {
  return dump.all("fusion-reactor", "fusion-generator").flatMap((entity) => {
    const taken = filterOf(dump, entity, entity.data.input_fluid_box);
    const given = filterOf(dump, entity, entity.data.output_fluid_box);
    const time = 1 / (TICKS_PER_SECOND * (positive(entity.data.max_fluid_usage) ?? 0));
    return taken && given ? [conversion(`run-${entity.name}`, one(taken), one(given), [entity.name], time)] : [];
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
    return able.length > 0
      ? [conversion(`burn-${item.name}`, one(item.name), one(dump.item(remains, item)), able)]
      : [];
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
      .map(({ silo, parts }) => conversion(`launch-${item.name}`, [...one(item.name), parts], results, [silo]));
  });
}

/** Mods also build farms and the like on the silo's prototype; those leave the recipe open to choice. */
function rocketsOf(machines: Machine[], recipes: Recipe[]): { silo: string; parts: Ingredient }[] {
  const silos = machines.filter(({ rocketParts }) => rocketParts !== undefined);
  const fixed = silos.filter(({ fixedRecipe }) => fixedRecipe !== undefined);
  return (fixed.length > 0 ? fixed : silos).flatMap(({ name, fixedRecipe, categories, rocketParts = 1 }) =>
    recipes
      .filter((recipe) => (fixedRecipe ?? recipe.name) === recipe.name && recipe.results.length > 0)
      .filter((recipe) => recipe.categories.some((category) => categories.includes(category)))
      .map(({ results: [part] }) => ({ silo: name, parts: { good: part.good, amount: part.amount * rocketParts } })),
  );
}
