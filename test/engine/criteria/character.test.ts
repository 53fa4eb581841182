import { describe, expect, it } from "vitest";
import { assess, referenceOf } from "../../../src/engine/pipeline.js";
import type { Recipe } from "../../../src/model/game.js";
import {
  amountIn,
  edited,
  expectRefused,
  MEASURED,
  recipeIn,
  rollsOf,
  statusOf,
  versionsOf,
  workshop,
} from "../pitfalls/bait.js";

const named = (prefix: string, count: number) => Array.from({ length: count }, (_, at) => `${prefix}-${at}`);
const PARTS = named("part", 8);
const PART_RECIPES = `recipes: { ${PARTS.map((part) => `${part}: { ingredients: { ore: 2 } }`)} }`;
const lacks = (good: string) => (recipe: Recipe) => amountIn(recipe, good) === 0;

function statusWith(check: string, worlds: string[], changes: Record<string, Record<string, number>>) {
  const game = workshop(...worlds);
  return statusOf(assess(referenceOf(game, MEASURED), edited(game, changes)), check);
}

describe("taste", () => {
  const tools = named("tool", 30);
  const game = workshop(PART_RECIPES, `recipes: { ${tools.map((tool) => `${tool}: { ingredients: { gear: 4 } }`)} }`);
  const rolls = rollsOf(game, tools, { ban: ["tool-*"] });

  it("gives each seed staples of its own, and goods that it shuns", () => {
    expect(new Set(rolls.map(({ card }) => card.staples[0])).size).toBeGreaterThan(5);
    for (const rolled of rolls) {
      const uses = PARTS.map((part) => tools.filter((tool) => amountIn(recipeIn(rolled, tool), part) > 0).length);
      expect(Math.max(...uses)).toBeGreaterThan(2 * Math.min(...uses));
      expect(Math.max(...uses)).toBeLessThan(22);
    }
  });

  it("leaves a recipe with only one other answer as it is, in most seeds", () => {
    const lone = workshop("recipes: { target: { ingredients: { gear: 4 } } }");
    const reasons = rollsOf(lone, ["target"]).map(({ decisions }) => decisions.get("target"));
    const stayed = reasons.filter((decision) => decision.kind === "stayed" && decision.reason === "one-answer");
    expect(stayed.length).toBeGreaterThan(reasons.length / 2);
    expect(stayed.length).toBeLessThan(reasons.length);
  });
});

describe("a recipe keeps", () => {
  const TARGET = "recipes: { target: { ingredients: { gear: 4, puzzle: 1 } } }";

  it("what hatches", () => {
    const egg = "recipes: { puzzle: { ingredients: { ore: 2 } } }\ngoods: { puzzle: { hatches: true } }";
    expectRefused(lacks("puzzle"), [PART_RECIPES, egg, TARGET], "goods: { puzzle: { hatches: false } }");
    expect(statusWith("kinds", [egg, TARGET], { target: { gear: 4, rod: 1 } })).toBe("fail");
  });

  it("what breeds from itself, unless it has a plain recipe too", () => {
    const bred = `
      recipes:
        sift: { ingredients: { ore: 3 }, results: [puzzle, grit] }
        breed: { ingredients: { puzzle: 1, ore: 2 }, results: { puzzle: 2 } }
        dump: { ingredients: [puzzle], results: {} }`;
    expectRefused(lacks("puzzle"), [PART_RECIPES, bred, TARGET], "recipes: { puzzle: { ingredients: { ore: 2 } } }");
  });

  it("what is pumped, in its very amount where that costs next to nothing", () => {
    const wet = `
      goods: { water: { fluid: true }, brine: { fluid: true } }
      sources: { pump: { kind: pumped, results: [water] } }
      machines: { vat: { categories: mixing, fluidInputs: 1, fluidOutputs: 1, builtFrom: ore } }
      recipes:
        brine: { ingredients: [ore], results: { brine: 10 }, category: mixing }
        target: { ingredients: { gear: 4, water: 100 }, category: mixing }`;
    for (const recipe of versionsOf(workshop(PART_RECIPES, wet)))
      expect(amountIn(recipe, "water")).toBe(100 * recipe.results[0].amount);
  });

  it("the full container whose empty one it gives back", () => {
    const kegs = `
      resources: { tonic: { price: 0.01, fluid: true } }
      machines: { vat: { categories: mixing, fluidInputs: 1, fluidOutputs: 1, builtFrom: ore } }
      recipes:
        keg: { ingredients: [ore] }
        fill: { ingredients: { keg: 1, tonic: 40 }, results: [full-keg], category: mixing }
        drain: { ingredients: [full-keg], results: { keg: 1, tonic: 40 }, category: mixing }
        target: { ingredients: { full-keg: 1, gear: 4 }, results: { target: 2, keg: 1 } }`;
    expect(versionsOf(workshop(PART_RECIPES, kegs)).filter(lacks("full-keg"))).toEqual([]);
  });

  it("a container that was filled two recipes ago", () => {
    const jars = `
      recipes:
        jar: { ingredients: [ore] }
        jam: { ingredients: { jar: 1, ore: 1 } }
        preserve: { ingredients: { jam: 1, ore: 1 } }
        target: { ingredients: { preserve: 1, gear: 8 }, results: { target: 2, jar: 1 } }`;
    expect(versionsOf(workshop(PART_RECIPES, jars)).filter(lacks("preserve"))).toEqual([]);
  });

  it("one container for each that it fills, where the empty ones come back", () => {
    const cans = `
      recipes:
        can: { ingredients: { ore: 4 } }
        target: { ingredients: { can: 1, gear: 4 } }
        stew: { ingredients: { target: 1, gear: 1 }, results: { stew: 1, can: { amount: 1, chance: 90% } } }`;
    for (const recipe of versionsOf(workshop(PART_RECIPES, cans)))
      expect(amountIn(recipe, "can")).toBe(recipe.results[0].amount);
  });
});

it.each([
  ["comes later", "technologies: { looms: { unlocks: [loom] } }"],
  ["never comes", "recipes: { loom: { open: false } }"],
])("nothing comes to need the work of hands whose machine %s", (_, when) => {
  const loft = `
    handCategories: [crafting, knotting]
    machines: { bench: { categories: crafting, builtFrom: ore }, loom: { categories: knotting, builtFrom: loom } }
    recipes:
      loom: { ingredients: { ore: 90 } }
      knot: { ingredients: { ore: 2 }, category: knotting }
      target: { ingredients: { gear: 2 } }`;
  const takesKnots = (...yaml: string[]) => versionsOf(workshop(...yaml)).some((one) => amountIn(one, "knot") > 0);
  expect([takesKnots(loft, when), takesKnots(loft)]).toEqual([false, true]);
});

it("nothing comes to take what is left of a fuel, unless a recipe makes it too", () => {
  const pile = `
    goods: { cell: { fuel: nuclear } }
    machines: { reactor: { builtFrom: ore } }
    sources: { burn: { kind: converted, ingredients: [cell], results: [spent], machines: reactor } }
    recipes: { cell: { ingredients: { ore: 2 } }, target: { ingredients: { gear: 2 } } }`;
  expectRefused("spent", pile, "recipes: { spent: { ingredients: { ore: 2 } } }");
});

it("a furnace takes nothing that is placed, worn or fired, unless the settings let it", () => {
  const kiln = `
    machines: { kiln: { categories: smelting, furnace: true, builtFrom: ore } }
    goods: { belt: { usable: true } }
    recipes: { belt: { ingredients: { ore: 2 } }, target: { ingredients: { gear: 2 }, category: smelting } }`;
  expectRefused("belt", kiln, { smeltAnything: true });
});

it("an alternative takes little beside the by-product that it is there to use", () => {
  const refinery = `
    recipes:
      refine: { ingredients: { ore: 12 }, results: { tar: 4, gas: 8 } }
      crack: { ingredients: [tar], results: [gas] }
      fuel: { ingredients: { gas: 2 } }
      plastic: { ingredients: { gas: 4 } }
      target: { ingredients: { tar: 4 }, results: [fuel] }`;
  const isDead = (recipe: Recipe) =>
    amountIn(recipe, "plastic") + amountIn(recipe, "gear") + amountIn(recipe, "rod") > 0;
  const settings = { batches: false, costTolerance: 0.25, complexityTolerance: "free" } as const;
  expect(
    rollsOf(workshop(refinery), ["target"], settings)
      .map((rolled) => recipeIn(rolled))
      .filter(isDead),
  ).toEqual([]);
  expect(versionsOf(workshop(refinery), { ...settings, kinds: false }).some(isDead)).toBe(true);
});

describe("the opening", () => {
  const start = `
    resources: { copper: 1 }
    machines: { kiln: { categories: smelting, furnace: true, builtFrom: ore } }
    goods: { target: { ammunition: true } }
    recipes:
      wire: { ingredients: { copper: 2 } }
      brick: { ingredients: { ore: 2 }, category: smelting }
      target: { ingredients: { gear: 10 } }
    technologies: { later: {} }`;

  it.each(["wire", "brick"])("gives the first ammunition no %s", (bait) => {
    expectRefused(bait, start, "goods: { target: { ammunition: false } }", { mixTolerance: 0.6 });
    expect(statusWith("opening", [start], { target: { gear: 9, [bait]: 1 } })).toBe("fail");
  });

  it("makes a dear building one at a time, and a cheap one in batches too", () => {
    const building = (ore: number) => `
      goods: { target: { usable: true, stack: 100 } }
      recipes:
        frame: { ingredients: { ore: ${ore} } }
        hull: { ingredients: { ore: ${2 * ore} } }
        target: { ingredients: [frame] }`;
    const batchesWith = (ore: number) =>
      rollsOf(workshop(building(ore)), ["target"]).map((rolled) => recipeIn(rolled).results[0].amount);
    expect(Math.max(...batchesWith(40))).toBe(1);
    expect(Math.max(...batchesWith(3))).toBeGreaterThan(1);
  });
});

it("a machine's fuel gains no need for what that machine makes", () => {
  const swamp = `
    machines: { vat: { categories: organic, energy: { fuel: feed }, builtFrom: ore } }
    goods: { target: { fuel: feed } }
    recipes:
      metal: { ingredients: { ore: 2 }, category: organic }
      target: { ingredients: { gear: 2 } }
      nut: { ingredients: { ore: 2 } }`;
  // Another fuel, from gears, keeps the vat within reach whatever the target takes.
  const other = "recipes: { mash: { ingredients: [gear] } }\ngoods: { mash: { fuel: feed } }";
  expectRefused("metal", [swamp, other], "goods: { ore: { fuel: feed } }");
  expect(statusWith("fuel", [swamp, other], { target: { metal: 2 } })).toBe("fail");
});

it("one place's science takes no token that would multiply a resource there", () => {
  const moon = `
    places: { moon: {} }
    rocketLift: 1000000
    machines: { assembler: { categories: crafting, builtFrom: ore } }
    resources: { tar: { price: 1, places: moon }, ore: { price: 1, places: [home, moon] } }
    recipes:
      bait: { ingredients: { ore: 2 }, places: home }
      moon-bait: { ingredients: { tar: 2 }, results: [bait], places: moon }
      target: { ingredients: { gear: 2 }, places: moon }
    technologies: { study: { cost: 100, packs: [target] } }`;
  const settings = { batches: false, mixTolerance: "free", runTolerance: "free", ores: false } as const;
  expectRefused("bait", moon, { placeTolerance: "free" }, settings);
  expect(statusWith("local-resources", [moon], { target: { bait: 1, gear: 1 } })).toBe("fail");
});

it("a good with productivity research keeps a quarter of its use in a run", () => {
  const study = `
    recipes: { target: { ingredients: { gear: 8, rod: 8 } }, cart: { ingredients: [gear, rod] } }
    technologies: { study: { cost: 100, packs: [target] }, gears: { productivity: { gear: 0.1 } } }`;
  const isShort = (recipe: Recipe) => amountIn(recipe, "gear") < 2;
  const settings = { uses: true, batches: false, ban: ["cart"] };
  expectRefused(isShort, [PART_RECIPES, study], "remove: { technologies: [gears] }", settings);
  expect(statusWith("productivity-research", [study], { target: { gear: 1, rod: 15 } })).toBe("fail");
});

describe("science is as deep as it was:", () => {
  const oil = `
    resources: { crude: { price: 0.01, fluid: true } }
    machines: { vat: { categories: mixing, fluidInputs: 1, builtFrom: ore } }
    recipes:
      motor: { ingredients: { ore: 2, crude: 1 }, category: mixing }
      target: { ingredients: { motor: 4, gear: 4, rod: 4 } }
    technologies: { study: { cost: 100, packs: [target] } }`;

  it("its lines keep their fluids", () => {
    expectRefused(lacks("motor"), [PART_RECIPES, oil], { lineTolerance: "free" }, { handTolerance: "free" });
    expect(statusWith("depth", [PART_RECIPES, oil], { target: { "part-0": 4, gear: 4, rod: 4 } })).toBe("fail");
  });

  it("and take as many goods, which the card names", () => {
    for (const rolled of rollsOf(workshop(PART_RECIPES, oil), ["target"])) {
      const taken = recipeIn(rolled).ingredients.map(({ good }) => good);
      expect(rolled.card.goods.after).toBeGreaterThanOrEqual(rolled.card.goods.before);
      expect(rolled.card.needs.toSorted()).toEqual(taken.filter((good) => PARTS.includes(good)).sort());
      expect(rolled.card.skips.toSorted()).toEqual(["gear", "rod"].filter((good) => !taken.includes(good)));
    }
  });
});

it("a run tolerance beyond the usual draws a resource mix for each seed", () => {
  const game = workshop(`
    resources: { sand: 1 }
    recipes:
      glass: { ingredients: { sand: 2 } }
      lens: { ingredients: { sand: 2 } }
      target: { ingredients: { gear: 20, glass: 20 } }
    technologies: { study: { cost: 100, packs: [target] } }`);
  const sandWith = (runTolerance: number) =>
    rollsOf(game, ["target"], { runTolerance, mixTolerance: "free" }).map(({ bill }) => {
      const { before, after } = bill.find(({ resource }) => resource === "sand");
      return after / before;
    });
  expect(Math.min(...sandWith(1.5))).toBeLessThan(0.6);
  expect(Math.max(...sandWith(1.5))).toBeGreaterThan(1.4);
  expect(sandWith(0.1).filter((ratio) => ratio < 0.9 || ratio > 1.1)).toEqual([]);
});
