import { describe, expect, it } from "vitest";
import type { Recipe } from "../../../src/model/game.js";
import { amountIn, expectRefused, rollsOf, workshop } from "../pitfalls/bait.js";

/** A defining input would stay in any case, and so hide the reason that is under test. */
const SETTINGS = { kinds: false };

function keptIn(yaml: string) {
  return rollsOf(workshop(yaml), ["target"], SETTINGS).flatMap(({ decisions }) => {
    const decision = decisions.get("target");
    return decision?.kind === "rolled" ? decision.kept : [];
  });
}

describe("an ingredient that has to stay", () => {
  it("holds back a cheaper route that unlocks early", () => {
    const trap = `
      recipes:
        plate: { ingredients: { ore: 10 } }
        flux: { ingredients: { ore: 2 } }
        target: { ingredients: { flux: 1, gear: 2 }, results: { plate: 4 } }
      technologies: { chemistry: { unlocks: [flux] } }`;
    const harmless = "technologies: { chemistry: { unlocks: [] } }\nrecipes: { flux: { open: true } }";
    expectRefused((recipe) => amountIn(recipe, "flux") === 0, trap, harmless, SETTINGS);
    expect(keptIn(trap)).toContainEqual({ good: "flux", reason: "gate" });
  });

  it("keeps the best way to a good from running at a place that has to do without", () => {
    const trap = `
      places: { moon: {} }
      machines: { assembler: { categories: crafting, builtFrom: ore } }
      resources: { flux: { price: 1, places: home } }
      recipes:
        plate: { ingredients: { ore: 20 } }
        target: { ingredients: { flux: 1, gear: 10 }, results: { plate: 4 } }`;
    const everywhere = "resources: { flux: { price: 1, places: [home, moon] } }";
    expectRefused((recipe) => amountIn(recipe, "flux") === 0, trap, everywhere, SETTINGS);
    expect(keptIn(trap)).toContainEqual({ good: "flux", reason: "gate" });
  });

  const refinery = `
    resources: { crude: 1 }
    recipes:
      refine: { ingredients: { crude: 10 }, results: { gas: 6, tar: 4 } }`;
  const noByProduct = "recipes: { refine: { results: { gas: 6 } }, tar: { ingredients: { crude: 1 } } }";

  it("lets cracking use up as much of a by-product as it did", () => {
    const trap = `${refinery}
      target: { ingredients: { tar: 8, gear: 1 }, results: { gas: 6 } }`;
    const takesLess = (recipe: Recipe) => amountIn(recipe, "tar") / recipe.results[0].amount < 8 / 6;
    expectRefused(takesLess, trap, noByProduct, { ...SETTINGS, mixTolerance: "free" });
    expect(keptIn(trap)).toContainEqual({ good: "tar", reason: "by-product" });
  });

  it("leaves alone what cools a coolant for nothing", () => {
    const trap = `
      resources: { frost: 1 }
      recipes:
        coolant: { ingredients: { frost: 1 } }
        quench: { ingredients: { coolant: 40, gear: 1 }, results: { blade: 1, warm: 40 } }
        target: { ingredients: { warm: 40 }, results: { coolant: 40 } }`;
    const settings = { ...SETTINGS, mixTolerance: "free" } as const;
    const decisionsIn = (...yaml: string[]) =>
      rollsOf(workshop(...yaml), ["target"], settings).map(({ decisions }) => decisions.get("target"));
    for (const decision of decisionsIn(trap)) expect(decision).toEqual({ kind: "stayed", reason: "all-needed" });
    const noLoop = "recipes: { target: { results: { slush: 40 } } }";
    expect(decisionsIn(trap, noLoop).map((decision) => decision?.kind)).toContain("rolled");
  });

  it("keeps a by-product's only outlet", () => {
    const trap = `${refinery}
      target: { ingredients: { tar: 4, gear: 4 } }`;
    const takesLittle = (recipe: Recipe) => amountIn(recipe, "tar") / recipe.results[0].amount < 2;
    const flare = "recipes: { flare: { ingredients: [tar], results: {} } }";
    expectRefused(takesLittle, trap, flare, { ...SETTINGS, mixTolerance: "free" });
  });
});
