import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { DEFAULT_SETTINGS } from "../../src/model/settings/settings.js";
import { Appraiser, type Chain } from "../../src/query/explain/index.js";
import { FULL_SIGHT } from "../../src/web/catalog/sight.js";
import { layOut } from "../../src/web/graph/layout.js";
import { stepsOf } from "../../src/web/views/good/steps.js";
import { world } from "../support/world.js";

const BOX = { width: 100, height: 40 };

it.each([12, 40])("lays out %i boxes apart, within the picture, and left to right", (size) => {
  const ids = ["constructor", "__proto__", ...Array.from({ length: size - 2 }, (_, i) => `n${i}`)];
  const pairs = fc.array(fc.tuple(fc.nat(size - 1), fc.nat(size - 1)), { maxLength: 2 * size, size: "max" });
  const property = fc.property(pairs, (ends) => {
    const links = ends.filter(([a, b]) => a > b).map(([a, b]) => ({ from: ids[a], to: ids[b] }));
    const { nodes, width, height } = layOut({ ids, links, box: BOX });
    const points = ids.map((id) => nodes.get(id) ?? { x: Number.NaN, y: Number.NaN });
    const overlaps = points.filter((a) =>
      points.some((b) => a !== b && Math.abs(a.x - b.x) < BOX.width && Math.abs(a.y - b.y) < BOX.height),
    );
    expect(overlaps).toEqual([]);
    expect(points.every(({ x, y }) => x >= 50 && x <= width - 50 && y >= 20 && y <= height - 20)).toBe(true);
    expect(links.every(({ from, to }) => Number(nodes.get(from)?.x) < Number(nodes.get(to)?.x))).toBe(true);
  });
  fc.assert(property, { seed: 1, numRuns: 20 });
});

it("lays out the longest line of technologies that the tree draws", () => {
  const ids = Array.from({ length: 1000 }, (_, i) => `n${i}`);
  const links = ids.slice(1).map((to, i) => ({ from: ids[i], to }));
  expect(layOut({ ids, links, box: BOX }).width).toBeGreaterThan(1000 * BOX.width);
});

describe("a chain's steps", () => {
  const game = world(`
    resources: { ore: 1 }
    recipes:
      plate: { ingredients: { ore: 2 } }
      gear: { ingredients: { plate: 3 } }
      clock: { ingredients: { gear: 4 } }
  `);
  const chain = new Appraiser(game, DEFAULT_SETTINGS).good("clock").final?.chain as Chain;

  it("run back from the goal, with the amounts that flow", () => {
    const { steps, flows } = stepsOf(chain, FULL_SIGHT, Infinity);
    expect(steps.map(({ good }) => good)).toEqual(["clock", "gear", "plate", "ore"]);
    expect(flows.map(({ amount }) => amount)).toEqual([4, 12, 24]);
  });

  it("keep the nearest within a limit", () => {
    expect(stepsOf(chain, FULL_SIGHT, 4)).toMatchObject({ steps: { length: 2 }, flows: { length: 1 }, leftOut: 2 });
  });

  it("end at a recipe that is not researched", () => {
    const { steps } = stepsOf(chain, { ...FULL_SIGHT, recipe: (name) => name !== "gear" }, Infinity);
    expect(steps.map(({ good, veiled }) => `${good} ${veiled}`)).toEqual(["clock false", "gear true"]);
  });
});
