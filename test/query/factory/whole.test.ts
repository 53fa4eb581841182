import { describe, expect, it } from "vitest";
import { DEFAULT_SETTINGS } from "../../../src/model/settings/settings.js";
import { type FactoryRequest, Planner, parseRate } from "../../../src/query/factory/index.js";
import { busyText, loadOf } from "../../../src/query/factory/table.js";
import { world } from "../../support/world.js";
import { expectBalanced } from "./balance.js";
import { MILL, WORKS } from "./works.js";

function plannerOf(yaml: string, base?: string) {
  const planner = new Planner(world(yaml, base === undefined ? undefined : world(base)), DEFAULT_SETTINGS);
  return (goals: Record<string, number>, rest: Partial<FactoryRequest> = {}) => {
    const plan = planner.plan({ goals, ...rest });
    expectBalanced(plan);
    return plan;
  };
}
const mill = plannerOf(MILL);
const recipesOf = ({ steps }) => steps.map(({ recipe }) => recipe);

describe("fuel and power", () => {
  it("counts drills, fuel, boilers, pumps and engines, and the coal that all of them take", () => {
    const { steps, conversions, plants, resources, buildings } = mill({ gear: 60 });
    expect(steps).toMatchObject([{ power: 155 }, { machines: 2, fuel: { coal: 3 }, power: 0 }]);
    expect(conversions.find(({ name }) => name === "ore")).toMatchObject({ machine: "drill", machines: 4, power: 360 });
    const coal = (200 + 155 + 360) / (4000 / 60 - 90 / 30);
    expect(resources.coal).toBeCloseTo(coal);
    expect(plants).toMatchObject([{ machine: "engine", output: expect.closeTo(515 + 3 * coal) }]);
    expect(plants[0].fuel.steam).toBeCloseTo((plants[0].output * 60) / 30);
    expect(buildings).toEqual({ press: 1, oven: 2, drill: 5, boiler: 1, pump: 1, engine: 1 });
  });

  it("takes power from the grid, or from the plant that is asked for", () => {
    expect(mill({ gear: 60 }, { grid: true })).toMatchObject({
      plants: [],
      sites: [{ power: 524, fromOutside: ["power"] }],
      resources: { coal: 3 },
    });
    const [panels] = mill({ gear: 60 }, { machineFor: { power: "panel" } }).plants;
    expect(panels).toMatchObject({ machine: "panel", machines: expect.closeTo(524 / 30), built: 18 });
  });

  it("modules raise a machine's usage but not its drain, and are counted", () => {
    const { steps, moduleCount } = mill({ gear: 144 }, { module: "chip" });
    expect([steps[0].machines, steps[0].power, moduleCount]).toEqual([2, 2 * 305, 4]);
  });

  it("burns the fuel that is asked for, and lists what is left of it", () => {
    const { steps, surplus } = mill({ plate: 120 }, { fuel: "cell", grid: true });
    expect(steps[0]).toMatchObject({ fuel: { cell: 0.3 }, burnt: { husk: 0.3 } });
    expect(surplus).toEqual({ husk: 0.3 });
  });

  it("burns fuel for what it leaves, where that is the goal", () => {
    const { conversions } = mill({ husk: 3 }, { grid: true });
    expect(conversions).toContainEqual(expect.objectContaining({ name: "burn-cell", machine: "oven", machines: 20 }));
  });

  it("heats machines at a cold place", () => {
    const { sites, plants } = mill({ lens: 120 }, { grid: true });
    expect(sites).toMatchObject([{ place: "moon", heat: 100 }]);
    expect(plants).toMatchObject([{ machine: "stove", machines: 0.1, fuel: { coal: 0.75 } }]);
  });

  it("counts heat as a load where it warms machines, and not where it only makes the power", () => {
    const plan = plannerOf("machines: { boiler: { energy: heat } }", MILL);
    const [warm, cold] = [plan({ gear: 60 }), plan({ lens: 120 }, { grid: true })];
    expect(warm.sites[0].heat).toBeCloseTo(warm.sites[0].power);
    expect([warm, cold].map((one) => loadOf(one, one.sites[0], "heat"))).toEqual([0, 100]);
  });

  it("burns no belts of a weak fuel, however cheap it is", () => {
    const { resources } = plannerOf(
      "{ resources: { straw: 0.001 }, goods: { straw: { fuel: [solid], fuelValue: 250 } } }",
      MILL,
    )({ gear: 6000 });
    expect(Object.keys(resources)).toEqual(["ore", "coal", "water"]);
  });

  it("does not take a recipe for free where its machine's fuel costs more than it saves", () => {
    const nest = (usage: number) =>
      plannerOf(
        `{ machines: { nest: { categories: [laying], energy: { fuel: [solid] }, usage: ${usage}, builtFrom: oven } },
           recipes: { lay: { results: [gear], time: 1, category: laying } } }`,
        MILL,
      )({ gear: 600 }, { grid: true });
    expect(recipesOf(nest(100))).toEqual(["lay"]);
    expect(recipesOf(nest(100_000))).toEqual(["gear", "plate"]);
  });
});

describe("what a player would build", () => {
  const thrifty = plannerOf(`
    resources: { ore: 1 }
    recipes:
      plate: { ingredients: { ore: 2 } }
      dust: { ingredients: { ore: 1 } }
      paste: { ingredients: { dust: 1 } }
      fine-plate: { ingredients: { paste: 1 }, results: [plate] }`);

  it("takes further steps only where they save enough", () => {
    expect(recipesOf(thrifty({ plate: 10 }))).toEqual(["plate"]);
    expect(recipesOf(thrifty({ plate: 1000 }))).toEqual(["fine-plate", "paste", "dust"]);
  });

  it("builds nothing for what is brought in", () => {
    const plan = mill({ gear: 60 }, { bring: ["plate", "coal"] });
    expect([recipesOf(plan), Object.keys(plan.resources), plan.brought.plate]).toEqual([["gear"], ["water"], 120]);
  });

  it("names what a loop needs to start, and nothing that starts by itself", () => {
    const works = plannerOf(WORKS);
    expect(works({ seed: 10 }).starters).toEqual([{ good: "seed", place: "earth", amount: 4 }]);
    expect(works({ gear: 10 }).starters).toEqual([]);
  });

  it("starts a steam plant with water, since nobody can carry steam", () => {
    const thaw = plannerOf(
      `{ machines: { melter: { categories: [melting], energy: power, usage: 10, fluidOutputs: 1, builtFrom: oven } },
         recipes: { melt: { ingredients: { ore: 1 }, results: { water: 100 }, category: melting } } }`,
      MILL.replace(/^ {2}water: .*\n/m, "").replace("goods:", "goods:\n  water: { fluid: true }"),
    );
    expect(thaw({ gear: 60 }, { bring: ["coal"] }).starters.map(({ good }) => good)).toEqual(["water"]);
  });

  it("asks for power to start, where the steam itself takes power to make", () => {
    const vent = plannerOf(
      `{ machines: { vat: { categories: [venting], energy: power, usage: 10, fluidOutputs: 1, builtFrom: oven } },
         recipes: { vent: { ingredients: { ore: 1 }, results: { steam: { amount: 1000, temperature: 165 } }, category: venting } } }`,
      MILL,
    );
    expect(vent({ gear: 60 }, { bring: ["coal"] })).toMatchObject({
      starters: [],
      sites: [{ needsPowerToStart: true }],
    });
    expect(mill({ gear: 60 }).sites).toMatchObject([{ needsPowerToStart: false }]);
  });

  it("names a catalyst that the plan yields too slowly to wait for", () => {
    const enrich = plannerOf(`
      resources: { ore: 1 }
      recipes:
        sort: { ingredients: { ore: 10 }, results: { dull: 1, bright: 0.001 } }
        enrich: { ingredients: { bright: 40, dull: 3 }, results: { bright: 41 } }`);
    expect(enrich({ bright: 1 }).starters).toMatchObject([{ good: "bright", amount: 40 }]);
  });
});

describe("several places", () => {
  it("makes each goal where it can be, and ships it home by rockets that the plan builds", () => {
    const plan = mill({ gear: 60, lens: 100 });
    expect(plan).toMatchObject({ place: "earth", madeAt: { gear: "earth", lens: "moon" } });
    expect(plan.shipments).toEqual([{ good: "lens", from: "moon", to: "earth", amount: 100, rockets: 1 }]);
    expect(plan.steps).toContainEqual(expect.objectContaining({ recipe: "part", place: "moon", runs: 50 }));
  });

  it("ships goals to the place that is asked for, and leaves them where imports are forbidden", () => {
    expect(mill({ lens: 1 }, { place: "earth" }).shipments).toMatchObject([{ good: "lens", to: "earth" }]);
    expect(mill({ gear: 1, lens: 1 }, { imports: false })).toMatchObject({ madeAt: { lens: "moon" }, shipments: [] });
  });

  it("lists imports, or plans their suppliers too", () => {
    expect(mill({ glass: 5 })).toMatchObject({ imports: { sand: 10 }, shipments: [], sites: [{ place: "earth" }] });
    const whole = mill({ glass: 5 }, { suppliers: true });
    expect([whole.imports, whole.shipments]).toEqual([
      {},
      [{ good: "sand", from: "moon", to: "earth", amount: 10, rockets: 1 }],
    ]);
  });

  it("does not import to save ore on what the place can make, unless the player brings the good", () => {
    const cast = plannerOf("recipes: { cast: { ingredients: { sand: 1 }, results: { gear: 1000 } } }", MILL);
    expect(recipesOf(cast({ gear: 6000, glass: 1 }))).not.toContain("cast");
    expect(recipesOf(cast({ gear: 6000 }, { bring: ["sand"] }))).toEqual(["cast"]);
  });
});

it("never shows fewer busy machines than are to be built", () => {
  expect([348.02, 348.2, 6.4, 10, 1.001, 0.0004].map(busyText)).toEqual([
    "348.1",
    "348.2",
    "6.4",
    "10",
    "1.01",
    "<0.01",
  ]);
});

it("reads a rate with grouped thousands, and no decimal comma", () => {
  expect(["1,000", "12 500.5", "1,000,000", "7.5", "1,5", "0,500", "1,00,000"].map(parseRate)).toEqual([
    1000,
    12500.5,
    1e6,
    7.5,
    undefined,
    undefined,
    undefined,
  ]);
});
