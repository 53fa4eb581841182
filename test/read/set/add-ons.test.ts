import { beforeAll, describe, expect, test } from "vitest";
import type { Game } from "../../../src/model/game.js";
import { amountsByGood } from "../../../src/model/queries.js";
import { readGame } from "../../../src/read/index.js";
import { writeSet } from "../../../src/write/set.js";
import { placed, read, readShipped } from "../../support/read.js";

const on = (base: Game, text: string) =>
  readGame(new TextEncoder().encode(`extends: base\n${text}`), "add-on.yaml", {
    builtInNames: ["base"],
    builtIn: () => base,
  });

describe.each(["2.0", "2.1"])("an add-on to Space Age %s", (version) => {
  let base: Game;
  beforeAll(async () => {
    base = (await readShipped(`space-age-${version}.yaml`)).game;
  });
  const add = async (text: string) => (await on(base, `mods: [mine]\n${text}`)).game;
  const returns = (game: Game, item: string) =>
    Object.fromEntries(amountsByGood(game.recipes.get(`${item}-recycling`)?.results ?? []));

  test("that restates every recipe derives the recycling and the weights that the game has", async () => {
    const crafts = [...base.recipes.values()].filter(({ categories }) => !categories.includes("recycling"));
    const game = await add(`recipes: { ${crafts.map(({ name, time }) => `${name}: { time: ${time} }`)} }`);
    expect(game.goods).toEqual(base.goods);
    const rounded = ({ recipes }: Game) =>
      JSON.stringify([...recipes.values()], (_, v) => (typeof v === "number" ? v.toPrecision(10) : v));
    expect(JSON.parse(rounded(game))).toEqual(JSON.parse(rounded(base)));
  });

  test("gets recycling and a weight for a new item, unlocked as the game's own is", async () => {
    const game = await add(`
goods: { axle: { stack: 100 } }
recipes:
  axle: { ingredients: { iron-plate: 6, water: 10 }, results: { axle: 2 }, time: 8, productive: true }
  slag: { ingredients: { stone: 1 }, autoRecycle: false }`);
    const standing = (name: string) => [
      game.recipes.get(name)?.open,
      game.technologies.get("recycling")?.unlocks.includes(name),
    ];
    expect(game.recipes.get("axle-recycling")).toMatchObject({ time: 0.5, hidden: true, reverses: { recipe: "axle" } });
    expect(standing("axle-recycling")).toEqual(standing("pipe-recycling"));
    expect([returns(game, "axle"), returns(game, "slag")]).toEqual([{ "iron-plate": 0.75 }, { slag: 0.25 }]);
    // 7 kg go into two, of which half is kept; a rocket then takes five whole stacks.
    expect(game.goods.get("axle")?.weight).toBe(2000);
    expect((await read(writeSet(game))).game).toEqual(game);
  });

  test("carries a changed recipe through, and leaves a stated weight alone", async () => {
    const game = await add("recipes: { iron-gear-wheel: { ingredients: { copper-plate: 400 } } }");
    expect(returns(game, "iron-gear-wheel")).toEqual({ "copper-plate": 100 });
    const heavier = [...game.goods.values()].filter(({ name, weight }) => weight !== base.goods.get(name)?.weight);
    expect(heavier.length).toBeGreaterThan(1);
    expect(heavier.filter(({ weighedBy }) => !weighedBy)).toEqual([]);
  });

  test("recycles into itself what can no longer be reversed, and keeps recycling that is written", async () => {
    const game = await add(`recipes:
  pipe: { ingredients: { water: 5 }, category: crafting-with-fluid }
  radar: { ingredients: { wood: 4 } }
  radar-recycling: { results: { coal: 1 } }`);
    expect([returns(game, "pipe"), returns(game, "radar")]).toEqual([{ pipe: 0.25 }, { coal: 1 }]);
    expect(game.recipes.get("pipe-recycling")?.reverses).toBeUndefined();
  });
});

describe("slips", () => {
  let base: Game;
  beforeAll(async () => {
    base = (
      await read(`
factorio: "2.0"
resources: { iron-ore: 1 }
recipes: { radar: { ingredients: [iron-ore] }, module-2: { ingredients: [radar] } }
technologies: { optics: { unlocks: radar } }`)
    ).game;
  });
  const warned = async (text: string) => (await on(base, `${text}\nmods: [mine]`)).warnings;

  test.each([
    ["recipes: { raddar: { time: 10 } }", "2:12", "radar"],
    ["recipes: { rdaar: { ingredients: [iron-ore] } }", "2:12", "radar"],
    ["resources: { iron-or: 2 }", "2:14", "iron-ore"],
    ["resources: { iron: 2 }", "2:14", "iron-ore"],
    ["resources: { Iron Ore: 2 }", "2:14", "iron-ore"],
    ["recipes: { radar: { results: { rader: 2 } } }", "2:32", "radar"],
    ["recipes: { bearing: { ingredients: [radar], results: [baering] } }", "2:55", "bearing"],
    ["goods: { radarr: { stack: 5 } }", "2:10", "radar"],
    ["technologies: { optic: { cost: 5 } }", "2:17", "optics"],
  ])("%s", async (text, place, meant) => {
    const warnings = await warned(text);
    expect(warnings.map(placed)).toEqual([`${place} near-miss`]);
    expect(warnings[0].hint).toContain(`did you mean ${meant}?`);
  });

  test.each([
    "recipes: { module-3: { ingredients: [module-2] } }",
    "recipes: { radars: { ingredients: [radar], unlockedBy: optics } }",
    "resources: { iron-core: 2 }\ngoods: { iron-core: }",
    "resources: { iron: 2 }\nrecipes: { anvil: { ingredients: [iron] } }",
    "recipes: { air: { ingredients: {} } }",
  ])("%s is meant", async (text) => {
    expect(await warned(text)).toEqual([]);
  });

  test("a doubtful good is never drawn", async () => {
    const { game, warnings } = await on(base, "mods: [mine]\nrecipes: { raddar: { time: 1 }, dish: { time: 1 } }");
    expect(warnings.map(({ code }) => code)).toEqual(["near-miss", "no-ingredients"]);
    expect(["raddar", "dish"].map((name) => game.goods.get(name)?.hidden)).toEqual([true, true]);
  });

  test.each([
    ['["tin >= 1.0.0"]', ["tin"]],
    ["tin, lead", ["tin", "lead"]],
    ['["(?) tin", "! lead"]', ["tin"]],
    ["[tin_1.2.3.zip]", ["tin"]],
    ["[space_age]", ["space_age"]],
    ["[space-age]", ["space-age"]],
  ])("mods: %s", async (mods, names) => {
    const { game, warnings } = await on(base, `mods: ${mods}`);
    expect([game.factorio?.mods, warnings[0].code]).toEqual([names, "mod-name"]);
  });
});

test("a machine under start needs no item, and keeps one that exists", async () => {
  const { game } = await read("start: { machines: [well, kiln] }\nmachines: { well: , kiln: }\nrecipes: { kiln: }");
  expect([...game.machines.values()].map(({ builtFrom }) => builtFrom)).toEqual([[], [{ item: "kiln" }]]);
});
