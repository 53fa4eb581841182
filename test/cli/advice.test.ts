import { expect, it } from "vitest";
import { spaceAgeAdvice } from "../../src/cli/text/summary.js";
import type { Roll } from "../../src/model/roll.js";
import { type Layer, resolveSettings } from "../../src/model/settings/resolve.js";

const advice = (layer: Layer, name = "base-2.0") =>
  spaceAgeAdvice(
    { seed: "7", settings: resolveSettings(layer), original: { name, factorio: { version: "2.0" } } } as Roll,
    2,
  );

it.each<[Layer, string]>([
  [{}, "run: randomize --recipes space-age-2.0 --seed 7"],
  [{ preset: "gentle" }, "run: randomize --recipes space-age-2.0 --seed 7 --preset gentle"],
  [{ ban: ["coal"] }, "add your settings to: randomize --recipes space-age-2.0 --seed 7"],
])("a Space Age owner is given the command that fits %j", (layer, command) => {
  expect(advice(layer).at(-1)).toBe(`To play with them, ${command}`);
});

it("a seed of Space Age needs no such advice", () => {
  expect(advice({}, "space-age-2.0")).toEqual([]);
});
