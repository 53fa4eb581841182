import { expect, test } from "vitest";
import { loadSet, randomize } from "../../src/index.js";
import { modOf } from "../../src/write/mod/index.js";
import { sheetOf } from "../../src/write/spreadsheets.js";
import { scratch, written } from "../support/cli.js";
import { built, dumpOf, fluid, gameOf, items, liquid, recipe, some } from "../support/dump.js";
import { loadMod } from "../support/lua.js";
import { read } from "../support/read.js";
import { errorsIn, linesOf, sheet } from "../support/sheet.js";
import { tableFor, takes } from "../write/tables.js";

const RAW = dumpOf(
  "2.0",
  items("iron-gear", "small-lamp", "copper-cable", "fuel", "gem"),
  fluid("steam"),
  built("assembling-machine", "chemical-plant", { crafting_categories: ["chemistry"] }),
  recipe("iron-gear", [some("plate", 2)]),
  recipe("copper-cable", [some("plate", 1)], { results: [some("copper-cable", 2)] }),
  recipe("small-lamp", [some("iron-gear", 1), some("copper-cable", 3)]),
  recipe("fuel-from-steam", [liquid("steam", 10, { minimum_temperature: 100 })], {
    category: "chemistry",
    results: [some("fuel", 1), some("gem", 1, { probability: 0.1 })],
  }),
);
const GAME = gameOf(RAW);
const VERSION = { factorioVersion: "2.0" };
const WIKI =
  "Item,Ingredients,Made in\nIron gear,2 Plates,Assembler\nCopper cable,1 plate,\nLamp,Iron_gear + Copper cable,\nFuel,10 Steam,\n";

test("a sheet in a wiki's words is the game, which supplies what the sheet leaves out", async () => {
  expect((await sheet(WIKI, VERSION, GAME)).game).toEqual({ ...GAME, name: "tools" });
});

test("the sheet's figures win, and the mod loads and writes them", async () => {
  const { game } = await sheet(WIKI.replace("10 Steam", "25 Steam"), VERSION, GAME);
  expect(linesOf(game)).toContain("fuel-from-steam: 25 steam > 1 fuel, 1 gem at 0.1 in 0.5");
  expect(game.recipes.get("fuel-from-steam")?.ingredients[0].minTemperature).toBe(100);
  const loaded = loadMod(modOf(tableFor(game, { "small-lamp": takes({ plate: 4 }) })).bytes, RAW);
  expect(loaded.error).toBeUndefined();
  expect(loaded.raw.recipe["small-lamp"].ingredients).toEqual([some("plate", 4)]);
  expect(loaded.raw.recipe["fuel-from-steam"].ingredients).toMatchObject([liquid("steam", 25)]);
});

test.each([
  ["Bearing,2 plate", /^cell A2 has "Bearing", which tiny does not have.*--mod/],
  ["Iron gear,2 plaet", /^cell B2 has "plaet".*did you mean plate/],
  ["Iron gear,2 ore", /^cell A2 has other goods than tiny, where "iron-gear" is 2 plate to 1 iron-gear/],
  ["Gem,2 ore", /^cell A2 has the recipe "Gem"/],
  ["Fuel,10 steam\nGem,10 steam", /^cell A3 is the game's recipe "fuel-from-steam" a second time/],
])("%j is refused, since the mod would not fit the game", async (rows, error) => {
  expect(await errorsIn(`item,ingredients\n${rows}`, VERSION, GAME)).toEqual([expect.stringMatching(error)]);
});

test("with a mod named, the sheet adds recipes and changes them", async () => {
  const content =
    "item,ingredients,machine\nBall bearing,2 Tin ore,\nGlue,5 Steam,Chemical plant\nWax,1 steam,\nIron gear,Ball bearing,";
  const { game } = await sheet(content, { ...VERSION, mods: ["bearings"] }, GAME);
  expect(linesOf(game)).toEqual(
    expect.arrayContaining([
      "ball-bearing: 2 tin-ore > 1 ball-bearing in 0.5",
      "iron-gear: 1 ball-bearing > 1 iron-gear in 0.5",
    ]),
  );
  expect(["glue", "wax"].map((name) => game.recipes.get(name)?.categories)).toEqual([
    ["chemistry"],
    ["crafting-with-fluid"],
  ]);
  expect([game.factorio?.mods, game.sources.has("tin-ore")]).toEqual([["bearings"], true]);
});

test.each([
  [{ factorioVersion: "3.0" }, /no Factorio "3.0". The versions are 2.0/],
  [{ mods: ["bearings"] }, /--mod needs --factorio-version/],
])("%j is refused", async (options, error) => {
  expect(await errorsIn(WIKI, options, GAME)).toEqual([expect.stringMatching(error)]);
});

test("all of Space Age as a sheet is Space Age", async () => {
  const { game } = await read("extends: space-age-2.0");
  expect((await sheet(sheetOf(game), VERSION, game)).game).toEqual({ ...game, name: "tools" });
});

test("the command line and the library give one mod", async () => {
  const content = "Rezept,ingredients\nIron gear wheel,3 Iron plates\n";
  const flags = ["--column", "Rezept=recipe", "--factorio-version", "2.0", "--seed", "1", "--scope", "science"];
  const { json, path } = await written(["--recipes", "gears.csv", ...flags], {
    cwd: scratch({ "gears.csv": content }),
  });
  const set = await loadSet({ fileName: "gears.csv", content }, { ...VERSION, columns: { Rezept: "recipe" } });
  const { code, recipes } = randomize(set, { seed: 1, scope: "science" });
  expect([code, recipes["iron-gear-wheel"].ingredients]).toEqual([json.code, { "iron-plate": 3 }]);
  expect(path(".zip")).toContain("random-recipes-gears-1-");
  await expect(loadSet("base-2.0", VERSION)).rejects.toThrow("is for a sheet");
  await expect(loadSet("base-2.0", { version: "2.0" } as never)).rejects.toThrow("the options of loadSet");
});
