import { describe, expect, test } from "vitest";
import { parse } from "yaml";
import { loadSet } from "../../src/cli/inputs.js";
import { dataFiles } from "../../src/write/outputs.js";
import { world } from "../support/world.js";
import { changed, HOSTILE, tableFor, takes } from "./tables.js";

const BAKERY = world(`
  resources: { wheat: 1, water: { price: 0.002, fluid: true } }
  recipes:
    flour: { ingredients: { wheat: 2 }, results: { flour: 1, bran: { amount: 2, chance: 25% } }, category: mill }
    bread: { ingredients: { flour: 3, water: 10.125 }, time: 1.234, categories: [oven, fire] }
    compost: { ingredients: { bran: 1 }, results: {} }
    rain: { results: { water: 1000 } }
  technologies:
    baking: { cost: 20, unlocks: [bread] }
    camping: { cost: 5, unlocks: [bread] }
`);
const names = HOSTILE.filter((name) => !/\p{Cc}/u.test(name));
const ODD = world(
  JSON.stringify({
    resources: { ore: 1 },
    recipes: Object.fromEntries(
      names.map((name, index) => [name, { ingredients: { [names[index - 1] ?? "ore"]: 2 } }]),
    ),
  }),
);

const gameFiles = (game, name) => dataFiles({ ...tableFor(game), name }, game).slice(3);
const readBack = async ({ fileName, bytes }) => (await loadSet({ file: fileName, bytes })).game;

/** All that a sheet says of a game. */
function rowsOf({ recipes, technologies, goods }) {
  const stacks = (list) =>
    list.map(({ good, amount, chance }) => [
      good,
      +amount.toPrecision(12),
      chance && +chance.toPrecision(12),
      goods.get(good).fluid,
    ]);
  const unlockers = (name) => [...technologies.values()].filter(({ unlocks }) => unlocks.includes(name));
  return new Map(
    [...recipes.values()].map(({ name, ingredients, results, time, categories, open }) => [
      name,
      [
        stacks(ingredients),
        stacks(results),
        time,
        categories,
        open
          ? []
          : unlockers(name)
              .map((one) => one.name)
              .sort(),
      ],
    ]),
  );
}

describe.each([
  ["a bakery", async () => changed(BAKERY, { flour: takes({ wheat: 1, water: 5 }) })],
  ["odd names", async () => ODD],
  ["Space Age", async () => (await loadSet("space-age-2.1")).game],
])("%s", (_, load) => {
  test("reads back from its set as the same game", async () => {
    const game = await load();
    const factorio = game.factorio && { ...game.factorio, mods: [...game.factorio.mods, "mine"].sort() };
    expect(await readBack(gameFiles(game, "mine")[0])).toEqual({ ...game, name: "mine", factorio });
  });

  test("reads back from its sheet with the same recipes, chances, categories and unlocks", async () => {
    const game = await load();
    expect(rowsOf(await readBack(gameFiles(game, "mine")[1]))).toEqual(rowsOf(game));
  });
});

test("a name that starts like a comment reads back, also after a spreadsheet has dropped its quotes", async () => {
  const game = world(`{ resources: { clay: 1 }, recipes: { "# 2 pencil": { ingredients: { clay: 2 } } } }`);
  const { fileName, bytes } = gameFiles(game, "mine")[1];
  const resaved = Buffer.from(`${Buffer.from(bytes).toString().replaceAll('"', "")}# kiln\tingredient\tclay\t9`);
  for (const content of [bytes, resaved])
    expect(rowsOf(await readBack({ fileName, bytes: content }))).toEqual(rowsOf(game));
});

test("other programs find a chance beside its amount", () => {
  const [set, sheet] = gameFiles(BAKERY, "mine").map(({ bytes }) => Buffer.from(bytes).toString());
  expect(parse(set).recipes.flour.results.bran).toEqual({ amount: 2, chance: 0.25 });
  expect(sheet).toContain("\r\nflour\tresult\tbran\t2\t0.25\tno\t0.5\tmill\t\r\n");
  expect(sheet).toContain("\r\nbread\tingredient\twater\t10.125\t\tyes\t1.234\toven + fire\tbaking + camping\r\n");
});
