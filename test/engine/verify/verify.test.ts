import { describe, expect, it } from "vitest";
import { verify } from "../../../src/engine/verify/verify.js";
import type { Game, Recipe } from "../../../src/model/game.js";
import { DEFAULT_SETTINGS, type Settings } from "../../../src/model/settings/settings.js";
import { world } from "../../support/world.js";

const GAME = world(`
  factorio: "2.0"
  handCategories: [crafting, tinkering]
  places: { home: {}, moon: { needs: { technology: flight } } }
  resources:
    ore: 1
    sand: 1
    clay: { places: home }
    wood: { manual: true }
    water: { price: 0.01, fluid: true }
  goods: { armour: { single: true } }
  machines:
    kiln: { categories: smelting, furnace: true, builtFrom: ore }
    vat: { categories: [crafting, tinkering, mixing], fluidInputs: 1, builtFrom: ore }
    cup: { categories: mixing, slots: 2, builtFrom: ore }
    shredder: { categories: recycling, furnace: true, builtFrom: ore }
  recipes:
    plate: { ingredients: [ore], category: smelting }
    glass: { ingredients: [sand], category: smelting }
    gear: { ingredients: { plate: 2 } }
    toy: { ingredients: { plate: 1 }, category: tinkering }
    paste: { ingredients: [sand], category: mixing }
    armour: { ingredients: { plate: 4 } }
    flask: { ingredients: [glass] }
    lens: { ingredients: [glass] }
    wing: { ingredients: [plate] }
    cart: { ingredients: { gear: 4 } }
    cart-recycling: { ingredients: [cart], results: [gear], category: recycling, reverses: cart }
    melt: { ingredients: [gear], results: { plate: 2 } }
  technologies:
    optics: { cost: 1, packs: [flask], unlocks: lens }
    flight: { cost: 1, packs: [flask], unlocks: wing }`);

const stacks = (amounts: Record<string, number>) => Object.entries(amounts).map(([good, amount]) => ({ good, amount }));
const takes = (amounts: Record<string, number>) => ({ ingredients: stacks(amounts) });

function faultsOf(
  changes: Record<string, Partial<Recipe> | null>,
  settings: Partial<Settings> = {},
  game: Game = GAME,
) {
  const recipes = new Map(game.recipes);
  for (const [name, change] of Object.entries(changes)) {
    if (change)
      recipes.set(name, { ...(game.recipes.get(name) ?? (game.recipes.get("gear") as Recipe)), name, ...change });
    else recipes.delete(name);
  }
  return verify(game, { ...game, recipes }, { ...DEFAULT_SETTINGS, ...settings }).faults;
}

const codesOf = (...args: Parameters<typeof faultsOf>) => [...new Set(faultsOf(...args).map(({ code }) => code))];

describe("the verifier", () => {
  it("passes the original, and says what it played", () => {
    const { faults, checks, coverage } = verify(GAME, GAME, DEFAULT_SETTINGS);
    expect(faults).toEqual([]);
    expect(coverage).toEqual({ researchStates: 6, technologies: 2, recipes: 12, places: 2 });
    expect(checks.map(({ name, status }) => `${name}: ${status}`)).toEqual([
      "recipes: pass",
      "reach: pass",
      "recycling: pass",
      "free-loops: pass",
    ]);
  });

  it("passes sound changes", () => {
    const changes = {
      lens: takes({ flask: 1, armour: 1 }),
      cart: takes({ plate: 8 }),
      "cart-recycling": { results: stacks({ plate: 2 }) },
    };
    expect(faultsOf(changes)).toEqual([]);
  });

  it.each<[string, string, string, Partial<Recipe> | null]>([
    ["missing-recipe", "a recipe is gone", "toy", null],
    ["unknown-recipe", "a recipe is added", "wand", {}],
    ["unknown-good", "an ingredient does not exist", "toy", takes({ myth: 1 })],
    ["softlock", "a pack needs what it unlocks", "flask", takes({ lens: 1 })],
    ["softlock", "a good needs itself", "toy", takes({ toy: 1 })],
    ["late", "an open recipe needs research", "toy", takes({ lens: 1 })],
    ["late", "a recipe needs another branch", "wing", takes({ lens: 1 })],
    ["unautomated", "a recipe comes to need gathering", "toy", takes({ wood: 1 })],
    ["stranded", "a place comes to need imports", "toy", takes({ clay: 1 })],
    ["misfit", "one of its machines lacks the slots", "paste", takes({ sand: 1, ore: 1, gear: 1 })],
    ["misfit", "one of its machines lacks a fluid box", "paste", takes({ water: 10 })],
    ["misfit", "hands can no longer craft it", "toy", takes({ water: 10 })],
    ["furnace-clash", "two furnace recipes take one input", "glass", takes({ ore: 1 })],
    ["other-products", "it makes something else", "toy", { results: stacks({ paste: 1 }) }],
    ["unloadable", "an amount is zero", "toy", takes({ ore: 1, plate: 0 })],
    ["unloadable", "an amount is negative", "toy", takes({ ore: 1, plate: -1 })],
    ["unloadable", "an amount is no number", "toy", takes({ ore: 1, plate: Number.NaN })],
    ["unloadable", "an item is split", "toy", takes({ plate: 1.5 })],
    ["unloadable", "an amount is too large", "toy", takes({ plate: 65536 })],
    ["unloadable", "an ingredient comes twice", "toy", { ingredients: [...stacks({ ore: 1 }), ...stacks({ ore: 2 })] }],
    ["unloadable", "it takes two of what does not stack", "toy", takes({ armour: 2 })],
    ["unloadable", "it makes two of what does not stack", "armour", { results: stacks({ armour: 2 }) }],
    ["unloadable", "it makes none", "toy", { results: stacks({ toy: 0 }) }],
    ["unloadable", "its time is too short", "toy", { time: 0.001 }],
    ["stale-recycling", "recycling returns the old ingredients", "cart", takes({ plate: 8 })],
    ["stale-recycling", "recycling returns too much", "cart-recycling", { results: stacks({ gear: 2 }) }],
    ["free-loop", "a loop comes to gain", "gear", takes({ plate: 1 })],
  ])("finds %s where %s", (code, _, name, change) => {
    const faults = faultsOf({ [name]: change });
    expect([...new Set(faults.map((fault) => fault.code))]).toEqual([code]);
    expect(faults.map(({ message }) => message).join()).toContain(name);
  });

  it("refuses a fluid in the category that Factorio keeps dry", () => {
    expect(codesOf({ lens: takes({ water: 10 }) })).toContain("unloadable");
  });

  it("finds a recipe that works after one of its two unlocks only", () => {
    const game = world(
      "recipes: { kite: { ingredients: [plate], unlockedBy: [optics, flight], autoRecycle: false } }",
      GAME,
    );
    for (const good of ["lens", "wing"]) expect(codesOf({ kite: takes({ [good]: 1 }) }, {}, game)).toEqual(["late"]);
  });

  it("finds a recipe that is late only where two branches meet", () => {
    const game = world(
      `
      recipes:
        rim: { ingredients: [plate], unlockedBy: rims }
        hoop: { ingredients: [plate], results: [rim], unlockedBy: hoops }
        scope: { ingredients: [lens, rim], autoRecycle: false }
        tyre: { ingredients: [plate], unlockedBy: [rims] }
        hub: { ingredients: [plate], unlockedBy: [hoops] }
      technologies: { rims: {}, hoops: {} }`,
      GAME,
    );
    for (const good of ["tyre", "hub"]) {
      expect(codesOf({ scope: takes({ lens: 1, [good]: 1 }) }, {}, game), good).toEqual(["late"]);
    }
  });

  it("lets pass just what a looser setting gives up", () => {
    expect(codesOf({ toy: takes({ clay: 1 }) }, { imports: true })).toEqual([]);
    expect(codesOf({ toy: takes({ wood: 1 }) }, { gathered: "anywhere" })).toEqual([]);
    const crossings = [{ wing: takes({ lens: 1 }) }, { lens: takes({ wing: 1 }) }];
    expect(crossings.flatMap((change) => codesOf(change, { reach: "order" }))).toEqual(["late"]);
    const loosest = { imports: true, gathered: "anywhere", reach: "order" } as const;
    expect(codesOf({ flask: takes({ lens: 1 }) }, loosest)).toEqual(["softlock"]);
  });

  it("does not blame a run for a free loop that the original has", () => {
    const game = world("recipes: { melt: { results: { plate: 3 } } }", GAME);
    expect(codesOf({ toy: takes({ glass: 1 }) }, {}, game)).toEqual([]);
  });
});

describe("a setback that spreads", () => {
  it("names the edited recipe and its new ingredient first, and counts the rest", () => {
    const users = Array.from({ length: 30 }, (_, i) => `a${i}: { ingredients: [gear] }`).join(", ");
    const set = (ingredient: string) =>
      world(`
        resources: { ore: 1 }
        recipes: { ${users}, gear: { ingredients: [${ingredient}] }, alloy: { ingredients: [ore] } }
        technologies: { alloys: { unlocks: [alloy] } }`);
    const { faults } = verify(set("ore"), set("alloy"), DEFAULT_SETTINGS);
    expect(faults[0]).toMatchObject({
      code: "late",
      message: expect.stringMatching(/^gear /),
      hint: expect.stringContaining("alloy"),
    });
    expect(faults).toHaveLength(12);
    expect(faults.at(-1)?.message).toBe("20 more are set back in turn");
  });
});
