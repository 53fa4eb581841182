import { expect, it } from "vitest";
import { modelDigest } from "../../src/api/sets/built-in.js";
import { loadSet, randomize } from "../../src/index.js";
import type { Game } from "../../src/model/game.js";
import { fingerprint } from "../../src/table/fingerprint.js";
import { raceHash } from "../../src/table/seal.js";
import { scratch } from "../support/cli.js";
import { read } from "../support/read.js";
import { world } from "../support/world.js";

const MILL = `
  resources: { wheat: 1, salt: 2 }
  recipes:
    flour: { ingredients: { wheat: 2 } }
    bread: { ingredients: { flour: 3, salt: 1 }, time: 8 }
  technologies:
    baking: { cost: 20, unlocks: [bread, flour] }`;

const REORDERED = `
  name: renamed
  technologies:
    baking: { unlocks: [flour, bread], cost: 20 }
  recipes:
    bread: { time: 8, ingredients: { salt: 1, flour: 3 } }
    flour: { ingredients: { wheat: 2 } }
  resources: { salt: 2, wheat: 1 }`;

const mill = world(MILL);
const forFactorio = (version: "2.0" | "2.1", mods: string[]): Game => ({ ...mill, factorio: { version, mods } });

it("the model's digest ignores order, the name and the list of mods", () => {
  expect(modelDigest(world(REORDERED))).toBe(modelDigest(mill));
  expect(modelDigest(forFactorio("2.0", ["map-tweaks"]))).toBe(modelDigest(forFactorio("2.0", [])));
});

it("ignores noise in numbers, and what decides no recipe", () => {
  const gem = (chance: string) =>
    world(`recipes: { gem: { ingredients: [salt], results: { gem: { chance: ${chance} } } } }`, mill);
  const [written, dumped] = [gem("0.007"), gem("0.007000000000000000888")];
  expect(modelDigest(dumped)).toBe(modelDigest(written));
  expect(raceHash({ original: mill, game: dumped })).toBe(raceHash({ original: mill, game: written }));
  expect(modelDigest(gem("0.007001"))).not.toBe(modelDigest(written));
  for (const yaml of [
    "technologies: { baking: { title: The art of baking } }",
    "goods: { bread: { belt: 15 } }",
    "{ goods: { wand: { hidden: true } }, recipes: { melt: { ingredients: [wand], results: { wand: 0.25 } } } }",
  ]) {
    expect(modelDigest(world(yaml, mill)), yaml).toBe(modelDigest(mill));
  }
  const patched: Game = { ...mill, factorio: { version: "2.0", patch: "2.0.77", mods: [] } };
  expect(modelDigest(patched)).toBe(modelDigest(forFactorio("2.0", [])));
});

it("gives the same recipes for sets that it takes for one, and still lists all of theirs", async () => {
  const wands = Array.from({ length: 31 }, (_, number) => `a-wand-${number}`);
  const each = (entry: (name: string) => object) => Object.fromEntries(wands.map((name) => [name, entry(name)]));
  const edits = {
    extends: "base-2.0",
    goods: { "transport-belt": { belt: 99 }, ...each(() => ({ hidden: true })) },
    recipes: each((name) => ({ ingredients: [name], results: { [name]: 0.25 }, hidden: true })),
    technologies: { automation: { title: "Untitled" } },
  };
  const other = await loadSet(`${scratch({ "other.json": JSON.stringify(edits) })}/other.json`);
  const first = randomize(await loadSet("base-2.0"), { seed: 1, scope: "science" });
  const second = randomize(other, { seed: 1, scope: "science" });
  expect(second).toMatchObject({ hash: first.hash, recipes: first.recipes });
  expect(Object.keys(second.recipes)).toEqual(expect.arrayContaining(wands));
  expect(randomize(other, { seed: 1, scope: "science", keep: [wands[0]] }).recipes).toHaveProperty(wands[0]);
});

it("counts a hidden item that anything else takes", () => {
  const wand = (stack: number) =>
    world(`{ goods: { wand: { hidden: true, stack: ${stack} } }, recipes: { spell: { ingredients: [wand] } } }`, mill);
  expect(modelDigest(wand(1))).not.toBe(modelDigest(wand(2)));
});

it("is the same for a dump whose research writes its count as a formula", async () => {
  const printOf = async (unit: object) => {
    const dump = {
      item: { gem: { type: "item", name: "gem", stack_size: 50 } },
      recipe: { gem: { type: "recipe", name: "gem", ingredients: [], result: "gem" } },
      technology: { art: { type: "technology", name: "art", unit: { ...unit, time: 1, ingredients: [["gem", 1]] } } },
    };
    return modelDigest((await read(JSON.stringify(dump), "dump.json")).game);
  };
  expect(await printOf({ count_formula: "500" })).toBe(await printOf({ count: 500 }));
  expect(await printOf({ count_formula: "500*L" })).not.toBe(await printOf({ count: 500 }));
});

it("tells any other change apart", () => {
  const edits = [
    ["wheat: 2", "wheat: 3"],
    ["time: 8", "time: 9"],
    ["salt: 2", "salt: 3"],
    ["cost: 20", "cost: 21"],
    ["flour: 3, salt: 1", "flour: 1, salt: 3"],
    ["[bread, flour]", "[bread]"],
  ];
  const edited = edits.map(([from, to]) => world(MILL.replace(from, to)));
  const games = [mill, forFactorio("2.0", []), forFactorio("2.1", []), ...edited];
  expect(new Set(games.map(modelDigest)).size).toBe(games.length);
});

it("a fingerprint covers the recipes and the game's version, and nothing that a reader may come to know", () => {
  const alike = [
    REORDERED,
    MILL.replace("salt: 2", "salt: 3").replace("cost: 20", "cost: 21"),
    MILL.replace("time: 8", "time: 8, hidden: true, category: oven"),
    MILL.replace(
      "recipes:",
      "recipes:\n    bread-recycling: { ingredients: [bread], results: [flour] }\n    blank: {}",
    ),
    `${MILL}\n    later: { cost: 1 }`,
  ];
  for (const yaml of alike) expect(fingerprint(world(yaml)), yaml).toBe(fingerprint(mill));
  const edited = [
    ["wheat: 2", "wheat: 3"],
    ["time: 8", "time: 9"],
    ["time: 8", "time: 8, results: { bread: 2 }"],
  ];
  const others = [
    mill,
    forFactorio("2.0", []),
    forFactorio("2.1", []),
    ...edited.map(([a, b]) => world(MILL.replace(a, b))),
  ];
  expect(new Set(others.map(fingerprint)).size).toBe(others.length);
});

it("gives a race hash of four goods that follows the recipes and prerequisites alone", () => {
  const hashOf = (yaml: string) => raceHash({ original: mill, game: world(yaml) });
  expect(hashOf(MILL)).toMatch(/^((bread|flour|salt|wheat)(, |$)){4}$/);
  expect(hashOf(REORDERED)).toBe(hashOf(MILL));
  const tree = (second: string) => world(`${MILL}\n    pastry: { cost: 1, prerequisites: [${second}] }`);
  expect(raceHash({ original: tree(""), game: tree("baking") })).not.toBe(
    raceHash({ original: tree(""), game: tree("") }),
  );
  const others = [4, 5, 6, 7, 8, 9].map((amount) => hashOf(MILL.replace("flour: 3", `flour: ${amount}`)));
  expect(new Set(others).size).toBeGreaterThan(4);
});
