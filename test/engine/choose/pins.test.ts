import { describe, expect, it } from "vitest";
import { analyse, roll } from "../../../src/engine/pipeline.js";
import { DEFAULT_SETTINGS } from "../../../src/model/settings/settings.js";
import { world } from "../../support/world.js";

const seeds = Array.from({ length: 12 }, (_, seed) => `${seed}`);
const takes = (game, recipe: string, good: string) =>
  game.recipes.get(recipe).ingredients.find((one) => one.good === good)?.amount ?? 0;

describe("an ingredient that has to stay", () => {
  it("holds back a cheaper route that unlocks early", () => {
    const game = world(`
      resources: { ore: 1 }
      recipes:
        bar: { ingredients: { ore: 2 } }
        rod: { ingredients: { ore: 1 } }
        plate: { ingredients: { ore: 10 } }
        flux: { ingredients: { ore: 2 } }
        casting: { ingredients: { flux: 1, bar: 2 }, results: { plate: 4 } }
      technologies: { chemistry: { unlocks: [flux] } }`);
    const analysis = analyse(game, DEFAULT_SETTINGS);
    const rolls = seeds.map((seed) => roll(analysis, seed));
    for (const { game } of rolls) expect(takes(game, "casting", "flux")).toBeGreaterThan(0);
    expect(rolls.map(({ decisions }) => decisions.get("casting"))).toContainEqual(
      expect.objectContaining({ kept: [{ good: "flux", reason: "gate" }] }),
    );
  });

  it("keeps a by-product's only sink", () => {
    const game = world(`
      resources: { crude: 1 }
      recipes:
        wax: { ingredients: { crude: 2 } }
        pitch: { ingredients: { crude: 4 } }
        refine: { ingredients: { crude: 10 }, results: { gas: 6, tar: 4 } }
        crack: { ingredients: { tar: 8 }, results: { gas: 6 } }`);
    const analysis = analyse(game, DEFAULT_SETTINGS);
    const rolls = seeds.map((seed) => roll(analysis, seed));
    for (const { game } of rolls) expect(takes(game, "crack", "tar")).toBeGreaterThanOrEqual(4);
    expect(rolls.map(({ decisions }) => decisions.get("crack"))).toContainEqual(
      expect.objectContaining({ kept: [{ good: "tar", reason: "by-product" }] }),
    );
  });
});
