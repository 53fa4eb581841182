import { describe, expect, it } from "vitest";
import { growthLines } from "../../scripts/bench/growth.js";
import { SERIES } from "../../scripts/bench/shapes.js";
import { DEFAULT_SETTINGS } from "../../src/model/settings/settings.js";
import { checkGame } from "../../src/query/check/check.js";
import { Appraiser } from "../../src/query/explain/index.js";
import { read } from "../support/read.js";

const SIZE = 40;
const load = (name: keyof typeof SERIES) => read(JSON.stringify(SERIES[name].generate(SIZE)), "shape.json");
const appraiserOf = async (name: keyof typeof SERIES) => new Appraiser((await load(name)).game, DEFAULT_SETTINGS);

describe("shapes", () => {
  it.each(["chain", "loop", "places"] as const)("%s has its size, and nothing wrong with it", async (name) => {
    const loaded = await load(name);
    expect(loaded.game.recipes.size).toBe(SIZE);
    expect(await checkGame(loaded)).toEqual([]);
  });

  it("the end of the chain has every recipe on its route", async () => {
    const { final } = (await appraiserOf("chain")).good(`link-${SIZE - 1}`);
    expect(final?.chain.nodes.filter(({ kind }) => kind === "recipe")).toHaveLength(SIZE);
  });

  it("the loop passes through every recipe", async () => {
    const { merged } = (await appraiserOf("loop")).good("crop");
    expect(merged.map(({ runs }) => Object.keys(runs).length)).toEqual([SIZE]);
  });

  it("a place imports from its parent", async () => {
    const appraiser = await appraiserOf("places");
    expect(appraiser.game.places.size).toBe(1 + SIZE / 10);
    expect(appraiser.good("part-4-9", "planet-4").local?.imports).toEqual({ "part-2-9": 1 });
  });
});

describe("growth", () => {
  const point = (size: number, cpu: number, peak = 100) => ({ size, cpu, wall: cpu, peak });

  it("compares each size with ten times itself, and gives the peak", () => {
    expect(growthLines("chain", [point(100, 1), point(300, 2), point(1000, 12, 250), point(3000, 50, 240)])).toEqual([
      "chain: ten times the size takes 12.0 times the CPU time (100 to 1000)",
      "chain: ten times the size takes 25.0 times the CPU time (300 to 3000)",
      "chain: peak memory 250 MB (at 1000)",
    ]);
  });

  it("scales other sizes by the same power, and says so", () => {
    expect(growthLines("loop", [point(100, 1), point(200, 4)])[0]).toMatch(/ 100\.0 times .*scaled from 100 to 200/);
  });

  it("claims no growth from one size or none", () => {
    expect(growthLines("loop", [point(100, 1)])).toEqual(["loop: peak memory 100 MB (at 100)"]);
    expect(growthLines("loop", [])).toEqual([]);
  });
});
