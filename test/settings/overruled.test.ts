import { expect, it } from "vitest";
import { loadSet, randomize } from "../../src/index.js";

const set = await loadSet({
  resources: { ore: 1, stone: 1 },
  goods: { bullet: { ammunition: true } },
  recipes: {
    plate: { ingredients: { ore: 1 } },
    bullet: { ingredients: { plate: 2 } },
    wall: { ingredients: { stone: 5 } },
  },
  technologies: { walls: { cost: 10, packs: ["plate"], unlocks: ["wall"] } },
});

const checksOf = (settings) => randomize(set, { seed: 1, ...settings }).checks.map(({ name }) => name);

it("mix-tolerance: free switches off no check but its own", () => {
  expect(checksOf({})).toEqual(expect.arrayContaining(["mix", "opening", "run"]));
  expect(checksOf({ mixTolerance: "free" })).toEqual(checksOf({}).filter((name) => name !== "mix"));
});

it.each([
  [{ prerequisites: "on", reach: "order" }, [expect.stringMatching(/^prerequisites .*reach: order/)]],
  [{ placeTolerance: 0.2, imports: true }, [expect.stringMatching(/^place-tolerance .*imports/)]],
  [{ reach: "order", imports: true }, []],
  [{ prerequisites: "on", placeTolerance: 0.2 }, []],
])("%j warns of each setting that another overrules", (settings, messages) => {
  const { warnings } = randomize(set, { seed: 1, ...settings });
  expect(warnings.filter(({ code }) => code === "setting-overruled").map(({ message }) => message)).toEqual(messages);
});
