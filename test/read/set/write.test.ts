import { readFileSync } from "node:fs";
import fc from "fast-check";
import { expect, test } from "vitest";
import { gameFromJson, gameToJson } from "../../../src/read/game-json.js";
import { setJsonSchema } from "../../../src/read/set/json-schema.js";
import { writeSet } from "../../../src/write/set.js";
import { BUILT_IN, RECIPES, read, readShipped } from "../../support/read.js";
import { world } from "../../support/world.js";

const RARE_FIELDS = `
  start: { items: seed, machines: nest, technologies: a }
  places: { moon: { orbit: true, cold: true, needs: [{ launch: seed }, { place: [], at: moon }] }, earth: { home: true } }
  goods: { any: { fluid: true, temperature: -5 }, fluid/seed: {}, seed: { price: 0, single: true, spoils: 1/3 } }
  machines:
    nest:
      builtFrom: [seed, { item: seed, places: [] }]
      energy: { fluids: { any: { minTemperature: 1, maxTemperature: 2 } } }
      fluidInputs: [any, fluid/any]
      slots: 0
  sources: { well: { kind: grown, machines: [], results: [seed, seed] } }
  recipes:
    seed: { ingredients: { any: { box: 2 } }, categories: [], open: false, places: [] }
    back: { results: {}, reverses: { recipe: seed, ingredientsOf: back }, open: true }
  technologies:
    a: { title: "First:\\nof all", constant: 5, maxLevel: 3, packs: { seed: 2 }, unlocks: back }
`;

test.each(["yaml", "json"] as const)("rare fields survive %s", async (syntax) => {
  const game = world(RARE_FIELDS);
  expect(game.machines.get("nest")?.fluidInputs).toEqual([null, "any"]);
  expect((await read(writeSet(game, syntax), `a.${syntax}`)).game).toStrictEqual(game);
});

test("any names and amounts survive both syntaxes, in their order", async () => {
  const odd = fc.constantFrom(
    "<<",
    "~",
    "null",
    "no",
    "007",
    "1",
    "__proto__",
    "a: b",
    "#",
    "- ",
    "a|b|c|d",
    "*a",
    " ",
  );
  const name = fc.oneof(odd, fc.string({ unit: "grapheme", minLength: 1, maxLength: 6 }), fc.string({ minLength: 1 }));
  const amount = fc.double({ min: 1e-9, max: 1e9, noNaN: true });
  const property = fc.asyncProperty(fc.uniqueArray(name, { minLength: 1 }), amount, async (names, time) => {
    const quoted = names.map((text) => JSON.stringify(text));
    const recipes = quoted.map((key) => `${key}: {"time": ${time}, "category": ${key}, "ingredients": [${quoted}]}`);
    const game = world(`{"name": ${quoted[0]}, "recipes": {${recipes}}}`);
    for (const syntax of ["yaml", "json"] as const) {
      const again = (await read(writeSet(game, syntax), `a.${syntax}`)).game;
      expect(again).toStrictEqual(game);
      expect([...again.recipes.keys()]).toEqual(names);
    }
  });
  await fc.assert(property, { seed: 1, numRuns: 150 });
});

test.each(BUILT_IN)("%s is as import writes it, and survives the build's JSON", async (name) => {
  const { game, warnings } = await readShipped(`${name}.yaml`);
  expect([game.name, warnings]).toEqual([name, []]);
  expect(writeSet(game)).toBe(readFileSync(`${RECIPES}${name}.yaml`, "utf8"));
  expect(gameFromJson(gameToJson(game))).toStrictEqual(game);
});

test("the JSON Schema is current; `npm run schema` writes it", () => {
  expect(JSON.parse(readFileSync(`${RECIPES}recipe-set.schema.json`, "utf8"))).toEqual(setJsonSchema());
});

test("the manual names every key of the format", () => {
  const manual = readFileSync(`${RECIPES}../docs/recipe-sets.md`, "utf8");
  const keys = new Set<string>();
  JSON.stringify(setJsonSchema(), (key, value) => {
    if (key === "properties") for (const name of Object.keys(value)) keys.add(name);
    return value;
  });
  expect(keys).toContain("rocketParts");
  expect([...keys].filter((key) => !manual.includes(`\`${key}\``) && !manual.includes(`${key}: `))).toEqual([]);
});
