import { describe, expect, it } from "vitest";
import { buildMod, collection, loadSet, pasteText, port, randomize, reopen, reroll, verify } from "../../src/index.js";
import { filesIn } from "../support/lua.js";
import { PARTS_KEPT, workshop } from "./workshop.js";

const recycling = {
  "radar-recycling": { ingredients: ["radar"], results: { gear: 1, pipe: 1 }, reverses: "radar", hidden: true },
};
const set = await loadSet(workshop({ recipes: recycling }));
const fixed = { radar: { ingredients: { rod: 8 } }, lamp: { ingredients: { ring: 6 } } };
const seed = randomize(set, { seed: 1, keep: PARTS_KEPT, fixed });
const edited = (changes: Record<string, object>, from = seed) => ({
  ...from,
  recipes: Object.fromEntries(Object.entries(from.recipes).map(([name, one]) => [name, { ...one, ...changes[name] }])),
});
const LOCKED = { plate: { ingredients: { radar: 1 } } };

it.each([
  ["rolled", async () => seed],
  ["rerolled", () => reroll(set, seed, "pump")],
  ["edited", () => reopen(set, edited({ pump: { ingredients: { bolt: 6 } } }))],
  ["ported", () => port(set, seed)],
])("a %s seed has a code and a text that give its very mod", async (_, make) => {
  const result = await make();
  const [mod] = await result.files();
  for (const again of [randomize(set, { code: result.code }), await reopen(set, await pasteText(result))]) {
    expect(again).toMatchObject({ code: result.code, hash: result.hash, recipes: result.recipes });
    expect((await again.files())[0]).toEqual(mod);
  }
  expect(await buildMod(result.code, set)).toEqual(mod);
});

describe("an edited table", () => {
  it("gets a name, a hash and a code of its own, and its recycling follows", async () => {
    const result = await reopen(set, edited({ radar: { ingredients: { bolt: 8 } } }));
    expect(result.recipes["radar-recycling"].results).toEqual({ bolt: 2 });
    expect([result.code, result.hash]).not.toContain(seed.code);
    expect((await buildMod(result)).fileName).not.toBe((await buildMod(seed)).fileName);
    const back = await reopen(set, edited({ radar: { ingredients: { gear: 4, pipe: 4 } } }));
    expect([back.recipes["radar-recycling"].results, back.warnings]).toEqual([{ gear: 1, pipe: 1 }, []]);
  });

  it("is faulted for recycling that was edited by itself", async () => {
    const table = edited({ "radar-recycling": { results: { rod: 1 } } });
    expect(await verify(set, table)).toMatchObject([{ code: "stale-recycling" }]);
    await expect(buildMod(table)).rejects.toThrow("stale-recycling");
  });

  it("that cannot be finished gets no mod by any way", async () => {
    const table = edited(LOCKED);
    for (const job of [buildMod(table), pasteText(table), reroll(set, table, "pump")]) {
      await expect(job).rejects.toMatchObject({ kind: "unmet", message: expect.stringContaining("softlock") });
    }
    const result = await reopen(set, table);
    const files = await result.files();
    expect([result.code, files.filter(({ fileName }) => /zip|txt/.test(fileName))]).toEqual(["", []]);
    expect(result.warnings).toContainEqual(expect.objectContaining({ code: "softlock" }));
    await expect(buildMod(files, set)).rejects.toThrow("softlock");
  });

  it("that cannot be finished is mended by restoring the recipe", async () => {
    expect((await reroll(set, edited(LOCKED), [], { restore: "plate" })).recipes).toEqual(seed.recipes);
  });

  it("with other settings alone keeps its mod, and gets a code that holds them", async () => {
    const json = (await seed.files())[1];
    const content = Buffer.from(json.bytes).toString().replace('"ban": []', '"ban": ["ore"]');
    const { code } = await reopen(set, { fileName: json.fileName, content });
    const again = await buildMod(code, set);
    expect([again.fileName, JSON.parse(filesIn(again.bytes)["table.json"]).settings.ban]).toEqual([
      (await buildMod(seed)).fileName,
      ["ore"],
    ]);
  });

  it("needs its set, which an unedited one does not", async () => {
    const json = (await seed.files())[1];
    const content = Buffer.from(json.bytes)
      .toString()
      .replace(/"ring": 6/g, '"ring": 7');
    expect(filesIn((await buildMod(json)).bytes)).toHaveProperty(["info.json"]);
    await expect(buildMod({ fileName: json.fileName, content })).rejects.toThrow(/set-needed.*is verified/s);
  });
});

it("a set that changes only the technologies of a built-in one is asked for", async () => {
  const own = await loadSet({ extends: "base-2.0", name: "base-2.0", technologies: { automation: { cost: 11 } } });
  const { code } = randomize(own, { seed: 1, keep: ["*"] });
  await expect(buildMod(code)).rejects.toThrow("set-needed");
  const renamed = await loadSet({ extends: "base-2.0", name: "mine" });
  expect((await buildMod(randomize(renamed, { seed: 1, keep: ["*"] }).code)).fileName).toContain("mine");
});

it("a seed's own set loads without the warnings of the game that it came from", async () => {
  const early = await loadSet(workshop({ recipes: { dish: { ingredients: { radar: 1 } } } }));
  expect(early.warnings).toMatchObject([{ code: "early-unlock" }]);
  const files = await randomize(early, { seed: 1, keep: ["*"] }).files();
  const { fileName, bytes } = files.find((file) => file.fileName.endsWith(".set.yml"));
  expect((await loadSet({ fileName, content: bytes })).warnings).toEqual([]);
});

it("a seed's own set is not rolled or ported to, also under another name", async () => {
  const { bytes } = (await seed.files()).find(({ fileName }) => fileName.endsWith(".set.yml"));
  const content = Buffer.from(bytes)
    .toString()
    .replace(/^name: .*/m, "name: mine");
  const own = await loadSet({ fileName: "mine.yml", content });
  expect(() => randomize(own, { seed: 2 })).toThrow("already-randomized");
  await expect(port(own, seed)).rejects.toThrow("already-randomized");
});

it("a collection's seed opens from its zip as the seed that was rolled", async () => {
  const other = await loadSet(workshop({ name: "annex", mods: ["annex"], remove: ["crane"] }));
  const [mod] = await collection({ count: 2, sets: [set, other], keep: PARTS_KEPT }, { threads: 1 });
  for (const one of [set, other]) {
    const { code } = randomize(one, { seed: 2, keep: PARTS_KEPT });
    expect((await reopen(one, { ...mod, seed: 2 })).code).toBe(code);
  }
  for (const number of [undefined, 3])
    await expect(reopen(set, { ...mod, seed: number })).rejects.toThrow("seed-needed");
});
