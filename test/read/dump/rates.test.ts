import { expect, it } from "vitest";
import { withoutRates } from "../../../src/model/idle.js";
import { fingerprint } from "../../../src/table/fingerprint.js";
import { writeSet } from "../../../src/write/set.js";
import { built, dumpOf, fluid, gameOf, item, proto, recipe, SPACE, some } from "../../support/dump.js";
import { read } from "../../support/read.js";

const electric = { type: "electric" };
const burner = (effectivity = 1) => ({ type: "burner", fuel_categories: ["chemical"], effectivity });
const made = (...names: string[]) => names.map((name) => recipe(name, [some("plate", 1)]));

const game = gameOf(
  dumpOf(
    "2.0",
    SPACE,
    proto("resource", "ore", { autoplace: {}, minable: { result: "ore", mining_time: 2 } }),
    item("coal", { fuel_category: "chemical", fuel_value: "4MJ" }),
    proto("module", "chip", { stack_size: 1, effect: { productivity: 0.1, consumption: 0.8 } }),
    fluid("water", { heat_capacity: "2kJ" }),
    fluid("steam", { heat_capacity: "0.2kJ" }),
    built("mining-drill", "drill", {
      resource_categories: ["basic-solid"],
      mining_speed: 0.5,
      energy_usage: "1.5kJ",
      energy_source: electric,
    }),
    built("assembling-machine", "mill", {
      crafting_speed: 1,
      energy_usage: "150kW",
      heating_energy: "100kW",
      energy_source: electric,
    }),
    built("boiler", "boiler", {
      mode: "output-to-separate-pipe",
      target_temperature: 165,
      energy_consumption: "1.8MW",
      energy_source: burner(0.5),
      fluid_box: { filter: "water" },
      output_fluid_box: { filter: "steam" },
    }),
    built("generator", "engine", {
      fluid_usage_per_tick: 0.5,
      maximum_temperature: 165,
      fluid_box: { filter: "steam" },
      energy_source: electric,
    }),
    built("reactor", "tower", { consumption: "40MW", energy_source: burner(2.5) }),
    built("solar-panel", "panel", { production: "60kW", energy_source: electric }),
    built("offshore-pump", "pump", { pumping_speed: 20 }),
    built("car", "car", { energy_source: burner() }),
    made("coal", "chip", "car"),
    proto("technology", "deep", { effects: [{ type: "mining-drill-productivity-bonus", modifier: 0.1 }] }),
  ),
);

it("reads what machines take and give, in kilowatts", () => {
  expect(Object.fromEntries(game.machines)).toMatchObject({
    drill: { usage: 90, sourceSpeed: 0.5 },
    mill: { usage: 150, drain: 5, heating: 100 },
    boiler: { usage: 3600 },
    engine: { usage: 900, output: 900, ratedTemperature: 165 },
    tower: { usage: 16000, output: 40000 },
    panel: { output: 60, solar: true },
    pump: { sourceSpeed: 1200 },
  });
  expect(game.machines.get("drill")).not.toHaveProperty("drain");
});

it("reads the rates of goods, sources, places and research", () => {
  expect(Object.fromEntries(game.goods)).toMatchObject({
    coal: { fuelValue: 4000 },
    steam: { heatCapacity: 0.2 },
    chip: { module: { consumption: 0.8 } },
    car: { burns: ["chemical"] },
  });
  expect(game.goods.get("boiler")).not.toHaveProperty("burns");
  expect(game.sources.get("mine-ore")).toMatchObject({ time: 2, automatedBy: ["drill"] });
  expect(game.sources.get("boil-in-boiler")?.time).toBe(1 / 6);
  expect(game.places.get("nauvis")?.sunlight).toBe(0.7);
  expect(game.technologies.get("deep")?.miningProductivity).toBe(0.1);
});

it("keeps them in a written set, and out of its fingerprint", async () => {
  expect((await read(writeSet(game), "set.yaml")).game).toEqual(game);
  const bare = withoutRates(game);
  expect(writeSet(bare)).not.toMatch(/usage|output:|fuelValue|automatedBy|sunlight|consumption|burns|sourceSpeed/);
  expect(fingerprint(bare)).toBe(fingerprint(game));
});
