import { describe, expect, it } from "vitest";
import { analyse, roll } from "../../../src/engine/pipeline.js";
import type { Game } from "../../../src/model/game.js";
import { DEFAULT_SETTINGS } from "../../../src/model/settings/settings.js";
import { world } from "../../support/world.js";
import { amountIn, recipeIn, rollsOf, versionsOf, workshop } from "./bait.js";

/** Twelve parts that cost the same, and ten recipes with any number of equally good answers. */
const ENTRIES = [
  ...Array.from({ length: 12 }, (_, i) => `part-${i}: { ingredients: { ore: 2 } }`),
  ...Array.from({ length: 10 }, (_, i) => `tool-${i}: { ingredients: { part-${i}: 3, part-${i + 1}: 2 } }`),
];
const toolbox = (entries: string[]) => world(`{ resources: { ore: 1 }, recipes: { ${entries} } }`);

function recipesFor(game: Game, seed: string) {
  return Object.fromEntries(roll(analyse(game, DEFAULT_SETTINGS), seed).game.recipes);
}

describe("seeds", () => {
  it.each([
    ["1", "524289"],
    ["42", "4242"],
    ["1", "4294967297"],
    ["7", "07"],
    ["seed", "Seed"],
    ["a".repeat(300), `${"a".repeat(299)}b`],
    ["a", "š"],
  ])("that look alike to a weak generator differ (%#)", (one, other) => {
    expect(recipesFor(toolbox(ENTRIES), one)).not.toEqual(recipesFor(toolbox(ENTRIES), other));
  });

  it("give the same recipes where every choice is a tie and the keys come in another order", () => {
    for (const seed of ["1", "2", "3"]) {
      const recipes = recipesFor(toolbox(ENTRIES), seed);
      expect(recipes).not.toEqual(Object.fromEntries(toolbox(ENTRIES).recipes));
      expect(recipesFor(toolbox(ENTRIES.toReversed()), seed)).toEqual(recipes);
    }
  });

  it("vary every recipe that has many answers", () => {
    const game = toolbox(ENTRIES);
    const rolls = rollsOf(game, [...game.recipes.keys()]);
    for (const name of [...game.recipes.keys()].filter((key) => key.startsWith("tool"))) {
      const versions = new Set(rolls.map((rolled) => JSON.stringify(recipeIn(rolled, name).ingredients)));
      expect(versions.size, name).toBeGreaterThan(rolls.length / 3);
    }
  });
});

describe("a recipe that nothing fits", () => {
  it("stays, and says that no candidate matched", () => {
    const game = workshop("{ resources: { gem: 1 }, recipes: { target: { ingredients: { gem: 4 } } } }");
    for (const rolled of rollsOf(game, ["target"], { mixTolerance: 0.05 })) {
      expect(recipeIn(rolled)).toBe(game.recipes.get("target"));
      expect(rolled.decisions.get("target")).toEqual({ kind: "stayed", reason: "no-fit" });
    }
    versionsOf(game, { mixTolerance: "free", complexityTolerance: "free" });
  });

  it("stays, and says that there was no candidate", () => {
    const [{ decisions }] = rollsOf(world("{ resources: { ore: 1 }, recipes: { target: { ingredients: [ore] } } }"), [
      "target",
    ]);
    expect(decisions.get("target")).toEqual({ kind: "stayed", reason: "no-candidates" });
  });
});

describe("a pack that nobody prepared for", () => {
  it.each(["mod:part", "two words", 'say "hi"', "it's", "a*b[c]", "__proto__", "constructor", "007"])(
    "may call a good %s",
    (name) => {
      const game = workshop(
        `recipes: { ${JSON.stringify(name)}: { ingredients: { ore: 2 } }, target: { ingredients: { gear: 2 } } }`,
      );
      expect(versionsOf(game).some((recipe) => amountIn(recipe, name) > 0)).toBe(true);
      expect(rollsOf(game, [name]).some(({ decisions }) => decisions.get(name)?.kind === "rolled")).toBe(true);
    },
  );

  it("has its resources found and priced from their sources", () => {
    const game = world(`
      goods: { ichor: { fluid: true }, dew: { fluid: true } }
      sources:
        vein: { results: [zorium] }
        well: { results: { ichor: 10 } }
        pond: { kind: pumped, results: [dew] }
      recipes:
        shard: { ingredients: { zorium: 2, ichor: 5, dew: 10 } }
        prism: { ingredients: { zorium: 2, ichor: 5, dew: 10 } }
        target: { ingredients: { shard: 2 } }
      technologies:
        optics: { cost: 10, packs: [shard] }`);
    expect(versionsOf(game).some((recipe) => amountIn(recipe, "prism") > 0)).toBe(true);
    const [{ bill }] = rollsOf(game, ["target"]);
    const units = Object.fromEntries(bill.map(({ resource, before }) => [resource, Math.round(before)]));
    expect(units).toMatchObject({ zorium: 20, ichor: 50 });
    expect(bill.find(({ resource }) => resource === "ichor")?.share).toBeCloseTo(0.5, 1);
  });
});
