import { describe, expect, it } from "vitest";
import { amountIn, recipeIn, rollsOf, versionsOf, workshop } from "../pitfalls/bait.js";

describe("a rolled recipe", () => {
  it("keeps its catalyst as it was, and changes the rest", () => {
    const game = workshop(`
      recipes:
        sieve: { ingredients: { ore: 9 } }
        target: { ingredients: { sieve: 3, gear: 2 }, results: { target: 1, sieve: 3 } }`);
    for (const recipe of versionsOf(game)) {
      expect(amountIn(recipe, "sieve")).toBe(recipe.results.find(({ good }) => good === "sieve")?.amount);
    }
  });

  it("keeps several products in their proportions and chances", () => {
    const game = workshop(
      "recipes: { target: { ingredients: { gear: 4 }, results: { slag: 3, gem: { amount: 1, chance: 5% } } } }",
    );
    for (const { results, time } of versionsOf(game)) {
      expect(results.map((result) => ({ ...result, amount: result.amount / (2 * time) }))).toEqual(
        game.recipes.get("target")?.results,
      );
    }
  });

  it("matches the original's cost within the tolerance", () => {
    const game = workshop(
      "recipes: { block: { ingredients: { ore: 7 } }, target: { ingredients: { gear: 9, ore: 5 } } }",
    );
    const ore = { ore: 1, gear: 2, rod: 2, block: 7 };
    for (const recipe of versionsOf(game, { costTolerance: 0.05 })) {
      const used = Object.entries(ore).reduce((sum, [good, each]) => sum + each * amountIn(recipe, good), 0);
      expect(Math.abs(used / recipe.results[0].amount / 23 - 1)).toBeLessThan(0.06);
    }
  });

  it("takes no good that is as cheap but far slower to make", () => {
    const game = workshop(
      "recipes: { wine: { ingredients: { ore: 2 }, time: 10 }, target: { ingredients: { gear: 2 } } }",
    );
    const takesWine = (settings = {}) =>
      versionsOf(game, { costTolerance: 0.3, ...settings }).some((recipe) => amountIn(recipe, "wine") > 0);
    expect([takesWine(), takesWine({ complexityTolerance: "free" })]).toEqual([false, true]);
  });
});

describe("a recipe that stays", () => {
  const game = workshop(`
    resources: { oil: { fluid: true } }
    machines: { tap: { categories: filling, fluidInputs: 1, fluidOutputs: 1, builtFrom: ore } }
    recipes:
      keg: { ingredients: { gear: 1 } }
      fill: { ingredients: { keg: 1, oil: 50 }, results: [oil-keg], category: filling }
      empty: { ingredients: [oil-keg], results: { keg: 1, oil: 50 }, category: filling }
      burn: { ingredients: { gear: 2 }, results: {} }
      air: {}
      secret: { ingredients: { gear: 2 }, hidden: true }
      lost: { ingredients: { gear: 2 }, open: false }`);

  it.each(
    Object.entries({
      fill: "barrel",
      empty: "barrel",
      burn: "void",
      air: "no-ingredients",
      secret: "hidden",
      lost: "unreachable",
    }),
  )("%s, with the reason %s", (name, reason) => {
    const [rolled] = rollsOf(game, [name]);
    expect(rolled.decisions.get(name)).toEqual({ kind: "stayed", reason });
    expect(recipeIn(rolled, name)).toBe(game.recipes.get(name));
  });
});
