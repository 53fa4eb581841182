import { describe, expect, it } from "vitest";
import { parse } from "yaml";
import { carriedTo } from "../../src/api/revise/carry.js";
import {
  buildMod,
  loadSet,
  pasteText,
  plan,
  port,
  randomize,
  reopen,
  reroll,
  research,
  verify,
} from "../../src/index.js";
import { modOf } from "../../src/write/mod/index.js";
import { pasteTextOf } from "../../src/write/paste-text.js";
import { randomize as command, scratch } from "../support/cli.js";
import { dumpOf, gameOf, proto } from "../support/dump.js";
import { loadMod } from "../support/lua.js";
import { world } from "../support/world.js";
import { collectionOf } from "../write/collections.js";
import { tableFor, textsOf } from "../write/tables.js";
import { workshop } from "./workshop.js";

const TREE = { machines: { cost: 10 }, lifting: { cost: 7, unlocks: ["hoist"] } };
const spec = workshop({ technologies: TREE, recipes: { hoist: { ingredients: { rod: 2 } } } });
const GAME = world(JSON.stringify(spec));
const ADDED = { lifting: ["machines"] };
const TABLE = tableFor(GAME, {}, { prerequisites: ADDED });
const set = await loadSet(spec);

describe("added prerequisites", async () => {
  const result = await reopen(set, TABLE.code);
  const files = await result.files();
  const textOf = (ending: string) =>
    Buffer.from(files.find(({ fileName }) => fileName.endsWith(ending)).bytes).toString();

  it("are in a result, and in every file that can hold them", () => {
    expect(result.prerequisites).toEqual(ADDED);
    for (const table of [JSON.parse(textOf(".json")), parse(textOf(".yaml"))])
      expect(table.prerequisites).toEqual(ADDED);
    expect(parse(textOf(".set.yml")).technologies.lifting.prerequisites).toEqual(["machines"]);
    expect(textOf(".csv")).toMatch(/,added prerequisites\r\n.*\nhoist,[^\n]*,lifting after machines\r\n/s);
    expect(textsOf(tableFor(GAME), GAME).join()).not.toContain("prerequisites\r\n");
  });

  it("come back from the table, the zip and the text, and give another mod", async () => {
    for (const source of [...files.slice(0, 3), await pasteText(result)]) {
      expect(await reopen(set, source)).toMatchObject({ code: result.code, prerequisites: ADDED });
    }
    expect(TABLE.name).not.toBe(tableFor(GAME).name);
  });

  it("lengthen a plan", async () => {
    expect(plan(set, { goal: "lifting" }).cost).toBe(7);
    for (const found of [plan(result, { goal: "lifting" }), research(result, { goal: "lifting" })]) {
      expect(found).toMatchObject({ technologies: ["machines", "lifting"], cost: 17 });
    }
    const cwd = scratch({ "set.json": JSON.stringify(spec), "table.json": textOf(".json") });
    for (const flag of [
      ["--table", "table.json"],
      ["--code", result.code],
    ]) {
      const { stdout } = await command(["plan", "lifting", ...flag, "--recipes", "set.json", "--json"], { cwd });
      expect(JSON.parse(stdout).technologies).toEqual(["machines", "lifting"]);
    }
  });

  it.each([
    [{ lifting: ["machnes"] }, /unknown-technology.*did you mean machines/s],
    [{ ...ADDED, machines: ["lifting"] }, /technology-cycle/],
  ])("cannot be edited to %j", async (prerequisites, message) => {
    await expect(verify(set, { ...result, prerequisites })).rejects.toThrow(message);
    await expect(buildMod({ ...result, prerequisites })).rejects.toThrow(message);
  });

  it("outlast a reroll and a port, with the recipe that needs them", async () => {
    const next = await reroll(set, result, [], { fixed: { hoist: { ingredients: { lamp: 1 } } } });
    expect(await verify(set, { ...next, prerequisites: {} })).toMatchObject([{ code: "late" }]);
    const patched = await loadSet({ ...spec, recipes: { ...spec.recipes, nail: { ingredients: { plate: 1 } } } });
    for (const [game, seed] of [
      [set, await reroll(set, next, "radar")],
      [patched, await port(patched, next)],
    ] as const) {
      const opened = await reopen(game, await buildMod(seed));
      expect(opened).toMatchObject({ prerequisites: ADDED, recipes: { hoist: { ingredients: { lamp: 1 } } } });
      expect(await verify(game, seed.code)).toEqual([]);
    }
  });

  it("go once the last changed recipe is restored", async () => {
    const fixed = { hoist: { ingredients: { lamp: 1 } }, radar: { ingredients: { plate: 9 } } };
    const next = await reroll(set, result, [], { fixed });
    expect((await reroll(set, next, [], { restore: "radar" })).prerequisites).toEqual(ADDED);
    expect((await reroll(set, next, [], { restore: "*" })).prerequisites).toEqual({});
  });

  it("come back from a collection", async () => {
    const bytes = collectionOf("2.0", [{ name: "workshop", seeds: [await pasteText(result)] }]);
    expect((await reopen(set, { fileName: "many.zip", bytes, seed: 1 })).prerequisites).toEqual(ADDED);
  });

  it("can be edited away", async () => {
    const plain = await reopen(set, { ...result, prerequisites: {} });
    expect(randomize(set, { code: plain.code }).prerequisites).toEqual({});
  });
});

it.each([
  [{ machines: { cost: 10 }, hoisting: TREE.lifting }, { hoisting: ["machines"] }, []],
  [{ machines: { cost: 10, unlocks: [] } }, {}, [/has no technology lifting/]],
  [{ ...TREE, machines: { cost: 10, prerequisites: ["lifting"] } }, {}, [/circle/]],
  [{ ...TREE, machines: { cost: 10, packs: { ring: 1 } } }, {}, [/would come to need ring/]],
  [{ ...TREE, lifting: { ...TREE.lifting, prerequisites: ["machines"] } }, {}, []],
])("a port to the tree %j carries %j", (technologies, expected, warnings) => {
  const carried = carriedTo(world(JSON.stringify({ ...spec, technologies })), TABLE);
  expect(Object.fromEntries(carried.prerequisites)).toEqual(expected);
  expect(carried.warnings.map(({ message }) => message)).toEqual(warnings.map((one) => expect.stringMatching(one)));
});

describe.each(["its own mod", "a collection"])("in the game, through %s", (way) => {
  const technology = (name: string, rest = {}) =>
    proto("technology", name, { unit: { count: 1, time: 1, ingredients: [] }, ...rest });
  const tree = (version, ...changed) =>
    dumpOf(version, technology("a"), technology("b"), technology("c", { prerequisites: ["b"] }), changed);
  const load = (version, raw, options = {}) => {
    const table = tableFor(gameOf(tree(version)), {}, { prerequisites: { c: ["a"] } });
    const zip = way === "a collection" ? collectionOf(version, [{ seeds: [pasteTextOf(table)] }]) : modOf(table).bytes;
    const { error, log, raw: after } = loadMod(zip, raw, options);
    expect(error).toBeUndefined();
    return { log, ...after.technology };
  };

  it.each(["1.1", "2.0", "2.1"])("%s gains them, and a list that another technology shares does not", (version) => {
    const before = "raw.technology.d = {prerequisites = raw.technology.c.prerequisites}";
    const { c, d, log } = load(version, tree(version), { before });
    expect([c.prerequisites, d.prerequisites]).toEqual([["b", "a"], ["b"]]);
    expect(log).not.toContain("could not be added");
  });

  it("1.1 gains them in both difficulties, and never twice", () => {
    const c = technology("c", { normal: { prerequisites: ["b"] }, expensive: { prerequisites: ["a"] } });
    expect(load("1.1", tree("1.1", c)).c).toMatchObject({
      normal: { prerequisites: ["b", "a"] },
      expensive: { prerequisites: ["a"] },
    });
  });

  it.each([
    ["raw.technology.a = nil", "missing"],
    ['raw.technology.e = {prerequisites = {"c"}} raw.technology.a.prerequisites = {"e"}', "circle"],
    ["raw.technology.a.enabled = false", "disabled"],
  ])("one is left out, with a word, after %s", (before, reason) => {
    const { c, log } = load("2.0", tree("2.0"), { before });
    expect([c.prerequisites, log]).toEqual([["b"], expect.stringMatching(`c after a: .*${reason}`)]);
  });
});
