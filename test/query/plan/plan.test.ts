import { describe, expect, test } from "vitest";
import { compileFormula } from "../../../src/query/plan/formula.js";
import { planOverview, planRoute } from "../../../src/query/plan/plan.js";
import { resourcesFor } from "../../../src/query/plan/resources.js";
import { readShipped } from "../../support/read.js";
import { world } from "../../support/world.js";

const failing = (code: string) => expect.objectContaining({ code });

describe("a tree", () => {
  const game = world(`
    recipes: { cart: {} }
    technologies:
      carts: { cost: 40, prerequisites: [axles, wheel], unlocks: cart }
      wheel: { cost: 10 }
      fire: { cost: 5 }
      song: { cost: 5 }
      axles: { cost: 20, prerequisites: [fire] }
      roads: { cost: 80, prerequisites: [carts] }
  `);

  test("has an order, and a cheapest start, with ties in the order of the file", () => {
    expect(planOverview(game)).toMatchObject({
      available: ["wheel", "fire", "song"],
      cheapest: "fire",
      order: ["wheel", "fire", "song", "axles", "carts", "roads"],
      cost: 160,
    });
  });

  test("knowing a technology means knowing its prerequisites", () => {
    expect(planOverview(game, { known: ["axles", "wheel"] }).available).toEqual(["carts", "song"]);
    expect(planRoute(game, "carts", { known: ["axles"] })).toMatchObject({
      technologies: ["wheel", "carts"],
      cost: 50,
    });
    expect(planRoute(game, "carts", { known: ["roads"] })).toMatchObject({ technologies: [], cost: 0 });
  });

  test("the way to a goal leaves out what is beside it, and says what it unlocks", () => {
    expect(planRoute(game, "carts")).toMatchObject({
      technologies: ["wheel", "fire", "axles", "carts"],
      cost: 75,
      unlocks: { recipes: ["cart"], technologies: ["roads"] },
    });
  });

  test("starting technologies are known", () => {
    expect(planRoute(world("start: { technologies: axles }", game), "carts").cost).toBe(50);
  });

  test("unknown names get a hint", () => {
    expect(() => planRoute(game, "weel")).toThrow("did you mean wheel?");
    expect(() => planOverview(game, { known: ["constructor"] })).toThrow(failing("unknown-technology"));
  });
});

describe("levels", () => {
  const game = world(`
    technologies:
      basics: { cost: 7 }
      speed-6: { formula: 2^(L-6)*1000, maxLevel: infinite, prerequisites: basics }
      armour: { formula: 100(L-6)+900, level: 7, maxLevel: 9 }
      tank: { cost: 1, prerequisites: armour }
      lore: { constant: 15000 }
      free: { formula: "0" }
      refund: { formula: 2-L }
  `);

  test("are summed from the first, after the prerequisites", () => {
    expect(planRoute(game, "speed-6").cost).toBe(1007);
    expect(planRoute(game, "speed-6", { level: 9 }).cost).toBe(15_007);
    expect(planRoute(game, "speed-6", { level: 9, known: ["speed-6"] }).cost).toBe(14_000);
    expect(planRoute(game, "armour", { level: 8 }).cost).toBe(2100);
  });

  test("of a prerequisite are all needed", () => {
    expect(planRoute(game, "tank").cost).toBe(3301);
  });

  test.each([
    ["speed-6", 999, { level: 5, spent: 0, next: 1000 }],
    ["speed-6", 7000, { level: 8, spent: 7000, next: 8000 }],
    ["armour", 1e300, { level: 9, spent: 3300 }],
    ["lore", 1000, { level: expect.closeTo(0.258, 3), spent: 1000 }],
    ["lore", 40_000, { level: expect.closeTo(1.633, 3), spent: 40_000 }],
  ])("%s with a budget of %d", (technology, budget, reached) => {
    expect(planRoute(game, technology, { budget }).reached).toEqual({ technology, ...reached });
  });

  test("of continuous research may be fractional", () => {
    expect(planRoute(game, "lore", { level: 0.5 }).cost).toBe(3750);
  });

  test.each([
    ["speed-6", { level: 5 }, "bad-level"],
    ["speed-6", { level: 6.5 }, "bad-level"],
    ["armour", { level: 10 }, "bad-level"],
    ["basics", { budget: 10 }, "bad-level"],
    ["speed-6", { level: 1e15 }, "level-too-high"],
    ["free", { level: 1e300 }, "level-too-high"],
    ["free", { budget: 1 }, "level-too-high"],
    ["refund", { level: 3 }, "bad-formula"],
    ["lore", { budget: -1 }, "usage"],
    ["lore", { budget: 1, level: 1 }, "usage"],
  ])("%s with %j is refused", (goal, options, code) => {
    expect(() => planRoute(game, goal, options)).toThrow(failing(code));
  });
});

describe("a formula", () => {
  test.each([
    ["1000+3^(L-1)*1000", 10_000],
    ["(60) + 2^l*10", 140],
    ["L(L+1)/2", 6],
    ["2L - -1", 7],
    ["max(1, min(L, 2)) * log2(8) * abs(sign(-4))", 6],
    ["0x10 + 1e2", 116],
  ])("%s is %d at level 3", (text, units) => {
    expect(compileFormula(text, "t")(3)).toBe(units);
  });

  test.each([
    "",
    "2^",
    "x",
    "L=2",
    "L.constructor",
    "evaluate(1)",
    "constructor(1)",
    "L!",
    "1;2",
    "5 mod 2",
    "true",
    "abs()",
    "(".repeat(5000),
  ])("%j is refused", (text) => {
    expect(() => compileFormula(text, "t")).toThrow(failing("bad-formula"));
  });
});

describe("the bill of a plan", () => {
  test("in the base game, ten red packs are twenty iron and ten copper ore", async () => {
    const { game } = await readShipped("base-2.0.yaml");
    const { packs, steps } = planRoute(game, "automation");
    expect(packs).toEqual({ "automation-science-pack": 10 });
    expect(resourcesFor(game, steps)).toEqual({ resources: { "iron-ore": 20, "copper-ore": 10 }, unpriced: [] });
  });

  test("uses no recipe that comes later, and names what it leaves out", () => {
    const game = world(`
      resources: { ore: 1 }
      goods: { relic: {} }
      recipes:
        pack: { ingredients: { ore: 4 } }
        cheap-pack: { ingredients: { ore: 1 }, results: { pack: 1 } }
      technologies:
        a: { cost: 10, packs: { pack: 2 }, unlocks: cheap-pack }
        b: { cost: 1, packs: [relic] }
    `);
    expect(resourcesFor(game, planOverview(game).steps)).toEqual({ resources: { ore: 80 }, unpriced: ["b"] });
  });
});
