import { readdirSync, readFileSync } from "node:fs";
import { resolve } from "node:path";
import { expect, it } from "vitest";
import { explain, loadSet, plan, reroll, randomize as roll } from "../../src/index.js";
import { randomize, scratch, written } from "../support/cli.js";

const ISLAND = `
resources: { water: { price: 0.01, fluid: true, machines: pump } }
handCategories: crafting
machines: { pump: {}, still: { categories: wet, fluidInputs: 1 } }
recipes:
  plate: { ingredients: { water: 100 }, category: wet }
  pump: { ingredients: { plate: 2 } }
  still: { ingredients: { plate: 3 } }
  nut: { ingredients: { plate: 2 } }
  bolt: { ingredients: { plate: 2 } }
  pack: { ingredients: { plate: 1 } }
  cart: { ingredients: { nut: 4 } }
technologies: { carts: { cost: 1, packs: [pack], unlocks: cart } }`;

const SHORE = `
extends: island.yaml
start: { items: [plate] }
technologies: { secret: { needs: { technology: [] } }, boats: { prerequisites: secret } }`;

/** A script places the only ore, so every recipe would have to count on the guess. */
const BARREN = `
goods: { ore: {} }
recipes:
  nut: { ingredients: { ore: 2 } }
  bolt: { ingredients: { ore: 2 } }
  pack: { ingredients: { nut: 2 } }
technologies: { carts: { cost: 1, packs: [pack] } }`;

const FILES = { "barren.yaml": BARREN, "island.yaml": ISLAND, "shore.yaml": SHORE };

it("a scripted start is assumed and said, with nothing to paste", async () => {
  const cwd = scratch(FILES);
  const call = ["--recipes", "island.yaml", "--seed", "1"];
  const { status, stdout, stderr } = await randomize(call, { cwd });
  expect(status).toBe(0);
  expect(stdout).toContain("Assumed from a script: item plate\n");
  expect(stderr.match(/start-assumed: .* to hand out plate\n/g)).toHaveLength(1);
  const { json, path } = await written(call, { cwd });
  expect([json.assumed, json.unblock]).toEqual([["item:plate"], ["--start-items", "plate"]]);
  expect(readFileSync(path(".html"), "utf8")).toContain("start-assumed");
});

it.each([
  ["nut, bolt, cart", ""],
  ["nut", "no enabled research unlocks 3 of 5 recipes"],
])("says so where most recipes wait for no research of the game: it unlocks %s", async (unlocks, said) => {
  const set = `
resources: { ore: {} }
recipes:
  pack: { ingredients: { ore: 1 } }
  nut: { ingredients: { ore: 2 }, open: false }
  bolt: { ingredients: { ore: 2 }, open: false }
  cart: { ingredients: { nut: 4 }, open: false }
  boat: { ingredients: { bolt: 4 }, open: false }
technologies: { basics: { cost: 1, packs: [pack], unlocks: [${unlocks}] } }`;
  const { stderr } = await randomize(["--recipes", "a.yaml", "--seed", "1"], { cwd: scratch({ "a.yaml": set }) });
  expect(/research-assumed: ([^,]*)/.exec(stderr)?.[1] ?? "").toBe(said);
});

it("a seed keeps the start that it assumed, whatever would be inferred later", async () => {
  const cwd = scratch(FILES);
  const set = ["--recipes", "island.yaml"];
  const assumed = ["machine:pump@home", "machine:still@home"];
  const { json, path } = await written([...set, "--seed", "1", "--assumed", assumed.join()], { cwd });
  const ask = async (...args: string[]) => JSON.parse((await randomize([...args, ...set, "--json"], { cwd })).stdout);
  const assumedIn = ({ files }) =>
    JSON.parse(
      readFileSync(
        resolve(
          cwd,
          files.find((file) => file.endsWith(".json")),
        ),
        "utf8",
      ),
    ).settings.assumed;
  expect(await ask("verify", path(".json"))).toMatchObject({ verified: true, coverage: { technologies: 1 } });
  for (const job of [
    ["--code", json.code],
    ["reroll", path(".json"), "cart"],
    ["port", path(".json")],
  ]) {
    expect(assumedIn(await ask(...job, "--out", scratch())), job[0]).toEqual(assumed);
  }
  const table = ["--table", path(".json")];
  expect((await ask("explain", "plate", ...table)).final.resources).toEqual({ water: 100 });
  expect((await ask("plan", "carts", ...table)).resources).toEqual({ water: 100 });
  expect((await ask("factory", "plate=60", ...table)).resources).toEqual({ water: 6000 });
});

it("only what the flags leave open is assumed", async () => {
  const call = ["--recipes", "island.yaml", "--seed", "1", "--start-machines", "pump@home"];
  const cwd = scratch(FILES);
  expect((await written(call, { cwd })).json.assumed).toEqual(["item:plate"]);
  expect((await written([...call, "--start-machines", "still@home"], { cwd })).json.assumed).toEqual([]);
});

it("where every recipe would count on the guess, nothing is written until it is stated", async () => {
  const cwd = scratch(FILES);
  const call = ["--recipes", "barren.yaml", "--seed", "1"];
  const { status, stdout } = await randomize([...call, "--json"], { cwd });
  const { error, unblock } = JSON.parse(stdout);
  expect([status, error.code, unblock]).toEqual([1, "start-blocked", ["--start-items", "ore"]]);
  expect((await written([...call, ...unblock], { cwd })).json.figures.changed).toBeGreaterThan(0);
});

it("with no guess a blocked start writes nothing, says its cure once, and runs after one paste", async () => {
  const cwd = scratch(FILES);
  const call = ["--recipes", "island.yaml", "--seed", "1", "--no-assume-start"];
  const { status, stdout, stderr } = await randomize([...call, "--json"], { cwd });
  const { error, unblock } = JSON.parse(stdout);
  expect([status, error.code, unblock]).toEqual([1, "start-blocked", ["--start-items", "plate"]]);
  expect(stderr.match(/inferred.*: --start-items plate\n/g)).toHaveLength(1);
  expect(readdirSync(cwd)).toEqual(Object.keys(FILES));
  const { json } = await written([...call, ...unblock], { cwd });
  expect(json.unblock).toBeUndefined();
  expect(json.warnings.map(({ code }) => code)).not.toContain("start-blocked");
});

it("a game that is blocked in part is written, with its cure", async () => {
  const { json } = await written(["--recipes", "shore.yaml", "--seed", "1"], { cwd: scratch(FILES) });
  expect(json.unblock).toEqual(["--start-technologies", "secret"]);
});

it("counts and machines pass through the flags, the table and the code", async () => {
  const cwd = scratch(FILES);
  const start = ["--start-items", "plate=500", "--start-machines", "pump@home"];
  const { json, path } = await written(["--recipes", "island.yaml", "--seed", "1", ...start], { cwd });
  expect(json.settings).toMatchObject({ startItems: ["plate"], startCounts: { plate: 500 } });
  expect(await randomize(["verify", path(".json"), "--recipes", "island.yaml"], { cwd })).toMatchObject({ status: 0 });
  const again = await written(["--recipes", "island.yaml", "--code", json.code], { cwd });
  expect([again.json.hash, again.json.settings]).toEqual([json.hash, json.settings]);
});

it.each([
  ["explain", "plate"],
  ["factory", "plate=60"],
  ["plan", "carts"],
])("%s of the original gives the cure, and takes it", async (...question) => {
  const [cwd, call] = [scratch(FILES), [...question, "--recipes", "island.yaml"]];
  expect((await randomize(call, { cwd })).stderr).toMatch(/inferred.*: --start-items plate\n/);
  const { status, stdout, stderr } = await randomize([...call, "--start-items", "plate"], { cwd });
  expect([status, stderr]).toEqual([0, ""]);
  expect(stdout).toContain("water");
});

it("check gives the cure, and takes it", async () => {
  const cwd = scratch(FILES);
  const check = async (...args: string[]) =>
    JSON.parse((await randomize(["check", "island.yaml", "--json", ...args], { cwd })).stdout);
  const { unblock } = await check();
  expect(unblock).toEqual(["--start-items", "plate"]);
  expect((await check(...unblock)).problems).toEqual([]);
});

it("the library's error holds the cure as settings", async () => {
  const set = await loadSet(`${scratch(FILES)}/island.yaml`);
  const settings = { startItems: ["plate"], startMachines: [], startTechnologies: [] };
  const problems = [expect.objectContaining({ unblock: expect.objectContaining({ settings }) })];
  expect(() => roll(set, { seed: 1, assumeStart: false })).toThrow(
    expect.objectContaining({ kind: "unmet", problems }),
  );
  expect(roll(set, { seed: 1, ...settings }).warnings).toEqual([]);
});

it("the library's result says what it assumed, and every question about it sees that game", async () => {
  const set = await loadSet(`${scratch(FILES)}/island.yaml`);
  const result = roll(set, { seed: 1 });
  expect(result.assumed).toEqual(["item:plate"]);
  expect(explain(result, "plate").final.resources).toEqual({ water: 100 });
  expect(plan(roll(set, { seed: 1, assumed: ["technology:carts"] })).technologies).toEqual([]);
  for (const { warnings } of [result, await reroll(set, result, ["cart"])]) {
    expect(warnings.map(({ code }) => code)).toContain("start-assumed");
  }
});

it("an assumed entry that the game lacks, or of no kind, is refused by name", async () => {
  const set = await loadSet(`${scratch(FILES)}/island.yaml`);
  expect(() => roll(set, { assumed: ["item:plates"] })).toThrow(/assumed: there is no good "plates"/);
  expect(() => roll(set, { assumed: ["plate"] })).toThrow(/"plate" must begin with one of item: machine: technology:/);
});
