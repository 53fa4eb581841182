import { describe, expect, it } from "vitest";
import { buildLogic } from "../../../src/engine/logic/logic.js";
import { withScripts } from "../../../src/engine/logic/scripts.js";
import { faultsOf, guardOf } from "../../support/guard.js";
import { world } from "../../support/world.js";

/** Wax comes from sap at home. On the moon it could come only from `melting`, which each case puts out of reach. */
const MOON = world(`
  handCategories: [crafting]
  places: { home: {}, moon: { needs: { technology: flight } } }
  resources:
    sap: { price: 1, places: [home] }
    frost: { price: 1, places: [moon] }
  recipes:
    pitch: { ingredients: [sap] }
    wax: { ingredients: [sap] }
    seal: { ingredients: { wax: 2 } }
  technologies:
    flight: { cost: 1, packs: [pitch] }`);

const melting = (more: string) => `melting: { results: [wax], ${more} }`;

describe.each(
  Object.entries({
    "a machine that no item places": `
      machines: { wreck: { categories: [melting], builtFrom: [] } }
      recipes: { ${melting("ingredients: [frost], category: melting")} }`,
    "a machine that is made of its own product": `
      machines: { wreck: { categories: [melting] } }
      recipes:
        ${melting("ingredients: [frost], category: melting")}
        wreck: { ingredients: [frost], category: melting }`,
    "power that nothing provides there": `
      machines:
        stove: { categories: [melting], energy: power, places: [moon], builtFrom: frost }
        mill: { provides: power, places: [home], builtFrom: sap }
      recipes: { ${melting("ingredients: [frost], category: melting")} }`,
    "a good that nothing yields": `
      goods: { ember: {} }
      recipes: { ${melting("ingredients: [frost, ember]")} }`,
    "a good that is made only of itself": `
      recipes:
        ${melting("ingredients: [frost, ember]")}
        ember: { ingredients: { ember: 1, frost: 1 }, results: { ember: 2 } }`,
    "a recipe that nothing unlocks": `
      recipes: { ${melting("ingredients: [frost], open: false")} }`,
    "a technology that cannot be researched": `
      goods: { relic: {} }
      technologies: { lore: { cost: 1, packs: [relic] } }
      recipes: { ${melting("ingredients: [frost], unlockedBy: lore")} }`,
  }),
)("with %s", (_, yaml) => {
  const game = world(yaml, MOON);

  it("the guard keeps what the moon could make", () => {
    expect(guardOf(MOON).offers("seal")).toContain("pitch");
    expect(guardOf(game).offers("seal")).toEqual(["wax"]);
  });

  it("the verifier finds it lost", () => {
    expect(faultsOf(MOON, { seal: { pitch: 2 } })).toEqual([]);
    expect(faultsOf(game, { seal: { pitch: 2 } })).toEqual([
      expect.stringMatching(/^stranded: seal now needs imports at moon .*, if a script hands out/),
    ]);
  });
});

it("never draws on what only a script could bring sooner", () => {
  const game = world(`
    handCategories: [crafting]
    resources: { ore: 1 }
    machines: { wreck: { categories: [salvage], builtFrom: [] } }
    recipes:
      gear: { ingredients: [ore] }
      chip: { ingredients: [ore], unlockedBy: late }
      salvage: { ingredients: [ore], results: [chip], category: salvage }
    technologies: { late: {} }`);
  expect(guardOf(game).offers("gear")).toEqual(["ore"]);
});

it("supposes no script for the editor's machines and retired recipes", () => {
  const game = world(`
    handCategories: [crafting]
    resources: { ore: 1 }
    goods: { socket: { hidden: true } }
    machines:
      socket: { provides: power }
      mill: { provides: power, builtFrom: ore }
      press: { categories: [pressing], energy: power, builtFrom: ore }
    recipes:
      gear: { ingredients: [ore], category: pressing }
      old-gear: { ingredients: [ore], results: [gear], hidden: true, open: false }`);
  expect(withScripts(buildLogic(game))).toBeUndefined();
});
