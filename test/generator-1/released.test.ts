import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { buildMod, loadSet, randomize, verdict } from "../../src/index.js";
import { randomize as command, ROOT, scratch, written } from "../support/cli.js";
import { digest, FIXTURES, isFile, RUNS } from "./runs.js";

const [BASE, CHAOS, GENTLE, , , ADD_ON, LIGHTHOUSE, DUMP] = RUNS;
const cwd = FIXTURES;

describe("a released code", () => {
  it.each(RUNS)("gives its bytes in the library: $set, seed $seed", async (run) => {
    const result = randomize(await loadSet(isFile(run) ? join(FIXTURES, run.set) : run.set), { code: run.code });
    expect(result).toMatchObject({ seed: run.seed, code: run.code, hash: run.hash });
    expect(result.warnings.map(({ code }) => code)).not.toContain("other-generator");
    if (!run.zip) return;
    const zips = [(await result.files())[0], await buildMod(result)];
    for (const { fileName, bytes } of zips) expect([fileName, digest(bytes)]).toEqual([run.zip, run.sha256]);
  });

  it.each([BASE, ADD_ON, DUMP])("gives its zip on the command line: $set", async (run) => {
    const { bytes } = await written(["--code", run.code, ...(isFile(run) ? ["--recipes", run.set] : [])], { cwd });
    expect(digest(bytes[run.zip])).toBe(run.sha256);
  });

  it("takes today's file of a built-in set for that set", async () => {
    const { bytes } = await written(["--code", BASE.code, "--recipes", join(ROOT, "recipes/base-2.0.yaml")]);
    expect(digest(bytes[BASE.zip])).toBe(BASE.sha256);
  });

  it("is refused for another set", async () => {
    const set = await loadSet(join(FIXTURES, DUMP.set));
    expect(() => randomize(set, { code: LIGHTHOUSE.code })).toThrow(expect.objectContaining({ code: "other-set" }));
  });

  it("is explained with the recipes that it gave", async () => {
    const { recipes } = JSON.parse(readFileSync(join(FIXTURES, "lighthouse-table.json"), "utf8"));
    const [name] = Object.keys(recipes).slice(-1);
    const args = ["explain", name, "--code", LIGHTHOUSE.code, "--recipes", LIGHTHOUSE.set, "--json"];
    const { stdout, stderr } = await command(args, { cwd });
    expect(JSON.parse(stdout).recipe?.ingredients, stderr).toEqual(recipes[name].ingredients);
  });
});

describe("--generator", () => {
  it.each([CHAOS, GENTLE])("1 rolls a seed with the released presets: $flags", async (run) => {
    const { json, bytes } = await written(["--generator", "1", "--seed", run.seed, "--recipes", run.set, ...run.flags]);
    expect([json.code, digest(bytes[run.zip])]).toEqual([run.code, run.sha256]);
  });

  it.each([
    [["--generator", "9"], "unknown-generator"],
    [["--generator", "one"], "usage"],
    [["--generator", "1", "--code", BASE.code], "usage"],
  ])("refuses %j", async (args, code) => {
    const { status, stdout } = await command([...args, "--json"], { cwd: scratch() });
    expect([status, JSON.parse(stdout).error.code]).toEqual([2, code]);
  });
});

it.each([
  ["lighthouse-table.json", LIGHTHOUSE.set, []],
  ["dump-table.json", DUMP.set, []],
])("the released table %s is known to be of %s", async (fileName, set, warnings) => {
  const table = { fileName, content: readFileSync(join(FIXTURES, fileName)) };
  expect(await verdict(await loadSet(join(FIXTURES, set)), table)).toMatchObject({ verified: true, warnings });
});

describe("what came after generator 1", () => {
  const refused = expect.objectContaining({ code: "not-in-generator" });

  it("is refused as a setting, unless it has the value that changes nothing", async () => {
    const set = await loadSet(join(FIXTURES, LIGHTHOUSE.set));
    expect(() => randomize(set, { generator: 1, startMachines: ["kiln"] })).toThrow(/no setting start-machines/);
    expect(randomize(set, { generator: 1, seed: 1, startMachines: [] }).code).toBe(LIGHTHOUSE.code);
  });

  it("is refused as a set", async () => {
    const sheet = await loadSet({
      fileName: "a.csv",
      content: "recipe,ingredient,amount\nflour,wheat,2\nbread,flour,3\n",
    });
    expect(() => randomize(sheet, { generator: 1 })).toThrow(refused);
  });
});

it("a seed in which today's verifier finds a fault is still given, with a warning that names it", async () => {
  // The first release did not know that the game derives recycling for an add-on's recipes.
  const bearing = { ingredients: { "steel-plate": 1, "iron-gear-wheel": 2 }, unlockedBy: "steel-processing" };
  const set = await loadSet({ extends: "space-age-2.0", mods: ["bearings"], recipes: { bearing } });
  const result = randomize(set, { generator: 1, seed: 5, keep: ["!bearing"] });
  const message = expect.stringMatching(/stale-recycling.*bearing/);
  expect(result.warnings).toContainEqual(expect.objectContaining({ code: "released-fault", message }));
  expect((await verdict(set, result)).faults.map(({ code }) => code)).toEqual(["stale-recycling"]);
});
