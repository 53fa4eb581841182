import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { detailsOf } from "../../src/api/result.js";
import { buildMod, loadSet, port, randomize, reopen, reroll, value, verify } from "../../src/index.js";
import { FIXTURES, fixture, tableIn } from "../released/runs.js";
import { PARTS_KEPT, workshop } from "./workshop.js";

const set = await loadSet(workshop());
const seed = randomize(set, { seed: 1, keep: PARTS_KEPT });
const coded = (code: string) => expect.objectContaining({ name: "RandomizerError", code });
const goodsOf = ({ recipes }: typeof seed, name: string) => Object.keys(recipes[name].ingredients).sort();
const without = (recipes: object, ...names: string[]) =>
  Object.fromEntries(Object.entries(recipes).filter(([name]) => !names.includes(name)));
const modName = async (result: typeof seed) => (await buildMod(result)).fileName;

describe("reroll", () => {
  it("rolls the named recipe anew and no other, as the next version of the same mod", async () => {
    const next = await reroll(set, seed, "radar");
    expect(next).toMatchObject({ version: "1.1.0", changed: ["radar"], removed: [] });
    expect(goodsOf(next, "radar")).not.toEqual(goodsOf(seed, "radar"));
    expect(without(next.recipes, "radar")).toEqual(without(seed.recipes, "radar"));
    expect(await modName(next)).toBe((await modName(seed)).replace("1.0.0", "1.1.0"));
    expect(next.hash).not.toBe(seed.hash);
    expect(await verify(set, next)).toEqual([]);
    expect((await reroll(set, seed, "radar")).recipes).toEqual(next.recipes);
  });

  it("gives another answer each time, also from the zip", async () => {
    let latest = seed;
    for (const version of ["1.1.0", "1.2.0", "1.3.0"]) {
      const next = await reroll(set, await buildMod(latest), ["radar"]);
      expect(next.version).toBe(version);
      expect(goodsOf(next, "radar")).not.toEqual(goodsOf(latest, "radar"));
      latest = next;
    }
    expect((await reroll(set, seed, "radar", { after: "1.7.0" })).version).toBe("1.8.0");
  });

  it("takes a ban, which alone picks the recipes that it concerns", async () => {
    const original = workshop().recipes;
    const isNewIn = (name: string, good: string) =>
      goodsOf(seed, name).includes(good) && !original[name].ingredients[good];
    const good = goodsOf(seed, "radar").find((other) => isNewIn("radar", other));
    const next = await reroll(set, seed, [], { ban: [good] });
    expect(next.changed).toEqual(Object.keys(seed.recipes).filter((name) => isNewIn(name, good)));
    for (const name of next.changed) expect(goodsOf(next, name)).not.toContain(good);
  });

  it("takes a fixed recipe, refuses one that locks the game, and frees it when it is named", async () => {
    const fixed = await reroll(set, seed, [], { fixed: { pump: { ingredients: { ring: 6 } } } });
    expect(fixed.changes).toEqual([{ recipe: "pump", reason: "fixed" }]);
    expect(fixed.recipes.pump.ingredients).toEqual({ ring: 6 });
    expect((await reroll(set, fixed, "lamp")).changed).toEqual(["lamp"]);
    expect(goodsOf(await reroll(set, fixed, "pump"), "pump")).not.toEqual(["ring"]);
    const locking = reroll(set, seed, [], { fixed: { plate: { ingredients: { radar: 1 } } } });
    await expect(locking).rejects.toMatchObject({ kind: "unmet" });
  });

  it("rolls a recipe that the settings kept, and those that a glob matches", async () => {
    const kept = randomize(set, { seed: 1, keep: [...PARTS_KEPT, "{radar,pump}"] });
    expect((await reroll(set, kept, "radar")).changed).toEqual(["radar"]);
    expect((await reroll(set, seed, "*mp")).changed).toEqual(["lamp", "pump"]);
  });

  it("restores a recipe, which can be rolled again, and refuses where the original would lock the game", async () => {
    const next = await reroll(set, seed, "pump", { restore: ["rad*"] });
    expect(next.changes).toEqual([
      { recipe: "pump", reason: "rerolled" },
      { recipe: "radar", reason: "restored" },
    ]);
    expect(next.recipes.radar.ingredients).toEqual(workshop().recipes.radar.ingredients);
    expect((await reroll(set, next, "radar")).changed).toEqual(["radar"]);
    const fixed = { radar: { ingredients: { rod: 8 } }, gear: { ingredients: { radar: 1 } } };
    const open = await loadSet(workshop({ recipes: { radar: { ingredients: { gear: 4, pipe: 4 } } } }));
    const turned = randomize(open, { seed: 1, keep: ["*"], fixed });
    await expect(reroll(open, turned, [], { restore: "radar" })).rejects.toThrow("softlock");
    expect((await reroll(open, turned, [], { restore: ["radar", "gear"] })).changed).toEqual(["gear", "radar"]);
  });

  it("under a ban changes the recipes that it can, and names the rest", async () => {
    const dust = { ingredients: { plate: 1 }, results: {}, unlockedBy: "machines" };
    const other = await loadSet(workshop({ recipes: { dust } }));
    const fixed = { dust: { ingredients: { ring: 1 } }, lamp: { ingredients: { ring: 6 } } };
    const from = randomize(other, { seed: 1, keep: ["*"], fixed });
    const next = await reroll(other, from, [], { ban: ["ring"] });
    expect(next).toMatchObject({ changed: ["lamp"], unchanged: ["dust"], warnings: [{ code: "cannot-reroll" }] });
    await expect(reroll(other, next, [], { ban: ["ring"] })).rejects.toEqual(coded("cannot-reroll"));
    await expect(reroll(other, from, ["dust", "lamp"])).rejects.toEqual(coded("cannot-reroll"));
  });

  it("keeps the edits of a table", async () => {
    const lamp = { ...seed.recipes.lamp, ingredients: { ore: 99 } };
    const next = await reroll(set, { ...seed, recipes: { ...seed.recipes, lamp } }, "radar");
    expect([next.changed, next.recipes.lamp]).toEqual([["radar"], lamp]);
  });

  it.each([
    ["radr", {}, "unknown-recipe"],
    ["x*", {}, "no-match"],
    [[], {}, "usage"],
    ["radar", { times: [1, 2] }, "usage"],
    ["radar", { ban: ["nothing"] }, "no-match"],
    ["plate", {}, "cannot-reroll"],
    [[], { restore: "plate" }, "cannot-reroll"],
    ["radar", { restore: "radar" }, "usage"],
  ])("refuses %j with %j", async (names, options, code) => {
    await expect(reroll(set, seed, names, options as never)).rejects.toEqual(coded(code));
  });
});

it("a released Space Age seed keeps all but the restored recipe and its recycling", async () => {
  const [spaceAge, { original }] = [await loadSet("space-age-2.0"), tableIn("second-space-age-2.0.json")];
  const next = await reroll(spaceAge, fixture("second-space-age-2.0.json"), [], { restore: "radar" });
  expect(next.changes).toEqual([
    { recipe: "radar", reason: "restored" },
    { recipe: "radar-recycling", reason: "recycling" },
  ]);
  for (const name of next.changed) expect(next.recipes[name]).toEqual(original[name]);
});

describe("a patch that changes only the editor's items", () => {
  const on = (patch: string, tool: string) =>
    loadSet(
      workshop({
        patch,
        goods: { [tool]: { hidden: true } },
        recipes: {
          [`${tool}-recycling`]: {
            ingredients: { [tool]: 1 },
            results: { [tool]: { amount: 1, chance: 0.25 } },
            hidden: true,
          },
        },
      }),
    );

  it("still verifies and rerolls a table, and opens its code", async () => {
    const [before, after] = [await on("2.0.60", "wand"), await on("2.0.77", "brush")];
    const rolled = randomize(before, { seed: 1, keep: PARTS_KEPT });
    expect(await verify(after, rolled)).toEqual([]);
    expect((await reroll(after, rolled, "radar")).recipes.pump).toEqual(rolled.recipes.pump);
    expect(randomize(after, { code: rolled.code }).recipes.pump).toEqual(rolled.recipes.pump);
  });
});

it("reopen makes a result of a zip, with the same zip and values", async () => {
  const files = await seed.files();
  const again = await reopen(set, files[0]);
  expect(again).toMatchObject({ code: seed.code, hash: seed.hash, recipes: seed.recipes });
  expect((await again.files())[0]).toEqual(files[0]);
  expect(value(again, "radar")).toEqual(value(seed, "radar"));
});

describe("port", () => {
  const ported = async (changes: Parameters<typeof workshop>[0], from = seed, version = "1.1.0") => {
    const other = await loadSet(workshop(changes));
    const next = await port(other, from);
    expect(await verify(other, next)).toEqual([]);
    expect(await modName(next)).toBe((await modName(from)).replace(/[\d.]+zip$/, `${version}.zip`));
    return next;
  };

  it("changes nothing for another version with the same recipes", async () => {
    const next = await ported({ factorio: "2.1" });
    expect([next.changed, next.recipes]).toEqual([[], seed.recipes]);
  });

  it("rolls only what is new", async () => {
    const next = await ported({ recipes: { drill: { ingredients: { gear: 5, rod: 5 }, unlockedBy: "machines" } } });
    expect(next.changes).toEqual([{ recipe: "drill", reason: "new" }]);
    expect(goodsOf(next, "drill")).not.toEqual(["gear", "rod"]);
  });

  it("follows a patch to a recipe that the seed left alone, to a count of results, and to a name", async () => {
    const { radar, pump } = workshop().recipes;
    const recipes = {
      gear: { ingredients: { plate: 2 }, time: 3 },
      radar: { ...radar, results: { radar: 2 } },
      pumps: { ...pump, results: { pump: 1 } },
    };
    const next = await ported({ recipes, remove: ["pump"] });
    expect(next.changes).toEqual([
      { recipe: "gear", reason: "patched" },
      { recipe: "pumps", reason: "renamed", was: "pump" },
      { recipe: "radar", reason: "patched" },
    ]);
    expect([next.recipes.pumps, next.removed]).toEqual([seed.recipes.pump, []]);
    expect(next.recipes.radar.ingredients).toEqual(seed.recipes.radar.ingredients);
  });

  it("follows goods to their new names, also where one is made of another", async () => {
    const fixed = { lamp: { ingredients: { ring: 3, hoop: 1 } } };
    const parts = (ring: string, hoop: string) => ({
      [ring]: { ingredients: { plate: 2 } },
      [hoop]: { ingredients: { [ring]: 3 } },
      crane: { ingredients: { sheet: 6, [ring]: 6 }, unlockedBy: "machines" },
    });
    const before = await loadSet(workshop({ recipes: parts("ring", "hoop") }));
    const from = randomize(before, { seed: 1, keep: [...PARTS_KEPT, "hoop"], ban: ["hoop", "ri*"], fixed });
    const next = await ported({ recipes: parts("band", "tyre"), remove: ["ring"] }, from);
    const renamed = JSON.stringify(from.recipes).replaceAll('"ring"', '"band"').replaceAll('"hoop"', '"tyre"');
    expect([next.recipes, next.removed]).toEqual([JSON.parse(renamed), []]);
    expect(next.changes).toContainEqual({ recipe: "lamp", reason: "renamed" });
    expect(detailsOf(next).table.settings).toMatchObject({
      ban: ["band", "tyre"],
      keep: expect.arrayContaining(["band", "tyre"]),
      fixed: { lamp: { ingredients: { band: 3, tyre: 1 } } },
    });
    expect(next.changes).toContainEqual({ recipe: "tyre", reason: "renamed", was: "hoop" });
  });

  it("tells goods that are made alike apart by the words of their names", async () => {
    const part = { ingredients: { plate: 2 } };
    const next = await ported({
      recipes: { "iron-ring": part, "iron-sheet": part },
      remove: ["ring", "sheet", "crane"],
    });
    expect(next.changes).toContainEqual({ recipe: "iron-ring", reason: "renamed", was: "ring" });
    expect(next.changes).toContainEqual({ recipe: "iron-sheet", reason: "renamed", was: "sheet" });
  });

  it("follows a good whose amounts changed along with its name", async () => {
    const hoop = { ingredients: { ring: 5, gear: 1 } };
    const from = randomize(await loadSet(workshop({ recipes: { hoop } })), {
      seed: 1,
      keep: PARTS_KEPT,
      ban: ["hoop"],
    });
    const next = await ported({ recipes: { tyre: { ingredients: { ring: 4, gear: 1 } } } }, from);
    expect(detailsOf(next).table.settings.ban).toEqual(["tyre"]);
  });

  it("does not guess between two goods that could have a new name", async () => {
    const from = randomize(set, { seed: 1, keep: PARTS_KEPT, fixed: { lamp: { ingredients: { ring: 6 } } } });
    const next = await ported(
      { recipes: { band: { ingredients: { plate: 2 } } }, remove: ["ring", "sheet", "crane"] },
      from,
    );
    expect(next.changes).toContainEqual({ recipe: "lamp", reason: "broken" });
    expect(next.removed).toEqual(["crane", "ring", "sheet"]);
  });

  it("names a kept recipe whose original has become far cheaper, until it is rerolled", async () => {
    const cheaper = { recipes: { crane: { ingredients: { sheet: 2, ring: 2 }, unlockedBy: "machines" } } };
    const next = await ported(cheaper);
    const stale = ({ warnings }: typeof seed) => warnings.filter(({ code }) => code === "stale-cost");
    expect(next.recipes.crane).toEqual(seed.recipes.crane);
    expect(stale(next).map(({ message }) => message)).toEqual([expect.stringMatching(/: crane \([\d.]+ times\)$/)]);
    const fitted = await reroll(await loadSet(workshop(cheaper)), next, "crane");
    expect(stale(await ported({ ...cheaper, factorio: "2.1" }, fitted, "1.3.0"))).toEqual([]);
  });

  it("rolls anew what takes a good that now comes too late", async () => {
    const from = randomize(set, { seed: 1, keep: PARTS_KEPT, fixed: { lamp: { ingredients: { ring: 6 } } } });
    const { ring, crane } = workshop().recipes;
    const technologies = { machines: { cost: 10 }, rings: { cost: 10, prerequisites: ["machines"] } };
    const other = await loadSet(
      workshop({
        technologies,
        recipes: { ring: { ...ring, unlockedBy: "rings" }, crane: { ...crane, unlockedBy: "rings" } },
      }),
    );
    const next = await port(other, from);
    const tooEarly = ["lamp", "pump", "radar"].filter((name) => goodsOf(from, name).includes("ring"));
    expect(next.changes).toEqual(tooEarly.map((recipe) => ({ recipe, reason: "broken" })));
    expect(await verify(other, next)).toEqual([]);
  });

  it("rolls anew what takes a good that is gone, and drops the settings that name it", async () => {
    const from = randomize(set, { seed: 1, keep: PARTS_KEPT, fixed: { lamp: { ingredients: { ring: 6 } } } });
    const next = await ported({ remove: ["ring", "crane"] }, from);
    expect(next.removed).toEqual(["crane", "ring"]);
    expect(next.changes).toContainEqual({ recipe: "lamp", reason: "broken" });
    expect(next.warnings.filter(({ code }) => code === "setting-dropped")).toHaveLength(2);
  });

  it("refuses a game with nothing in common", async () => {
    const mill = await loadSet({ resources: { wheat: 1 }, recipes: { flour: { ingredients: { wheat: 2 } } } });
    await expect(port(mill, seed)).rejects.toEqual(coded("other-set"));
  });

  it.each([
    ["lighthouse.yaml", "lighthouse-table.json"],
    ["dump.json", "dump-table.json"],
  ])("keeps every recipe of a released table of %s", async (file, fileName) => {
    const content = readFileSync(join(FIXTURES, fileName), "utf8");
    const next = await port(await loadSet(join(FIXTURES, file)), { fileName, content });
    expect([next.changed, next.recipes]).toEqual([[], JSON.parse(content).recipes]);
    expect((await next.files())[0].fileName).toContain(JSON.parse(content).name);
  });
});
