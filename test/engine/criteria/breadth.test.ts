import { describe, expect, it } from "vitest";
import type { Recipe } from "../../../src/model/game.js";
import { amountIn, recipeIn, rollsOf, versionsOf, workshop } from "../pitfalls/bait.js";

const PARTS = ["axle", "bolt", "cam", "disc", "eye", "flange", "gasket", "hinge", "inlet", "joint"];
const parts = PARTS.map((part) => `${part}: { ingredients: { ore: 2 } }`);
const SETTINGS = { ores: false, batches: false };

describe("a science pack", () => {
  const game = workshop(`{
    recipes: { ${parts}, target: { ingredients: { axle: 18, bolt: 1, cam: 1 } } },
    technologies: { study: { cost: 100, packs: [target] } } }`);
  const isBroad = ({ ingredients }: Recipe) =>
    ingredients.length >= 3 && ingredients.every(({ amount }) => amount >= 2 && amount <= 10);

  it("takes as many goods as it did, and seldom a token or nearly all of one", () => {
    const shareBroad = (lineTolerance: number | "free") => {
      const versions = versionsOf(game, { ...SETTINGS, lineTolerance });
      return versions.filter(isBroad).length / versions.length;
    };
    expect(shareBroad(0.25)).toBeGreaterThan(0.85);
    expect(shareBroad("free")).toBeLessThan(0.6);
  });

  it("tends to leave to another pack what that takes", () => {
    const two = workshop(`{
      recipes: {
        ${parts},
        red: { ingredients: { gear: 10, rod: 10 } },
        target: { ingredients: { gear: 10, rod: 10 } } },
      technologies: { study: { cost: 100, packs: [red, target] } } }`);
    const taken = PARTS.slice(0, 5);
    const fixed = { red: { ingredients: Object.fromEntries(taken.map((part) => [part, 4])) } };
    const repeats = (lineTolerance: number | "free") =>
      rollsOf(two, ["target"], { ...SETTINGS, fixed, lineTolerance }).flatMap((rolled) =>
        taken.filter((part) => amountIn(recipeIn(rolled), part) > 0),
      ).length;
    expect(repeats(0.25)).toBeLessThan(0.8 * repeats("free"));
  });
});
