import { readdirSync } from "node:fs";
import { expect, it } from "vitest";
import { loadSet, randomize as roll } from "../../src/index.js";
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

const FILES = { "island.yaml": ISLAND, "shore.yaml": SHORE };

it("a blocked start writes nothing, says its cure once, and runs after one paste", async () => {
  const cwd = scratch(FILES);
  const call = ["--recipes", "island.yaml", "--seed", "1"];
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
  expect(() => roll(set, { seed: 1 })).toThrow(expect.objectContaining({ kind: "unmet", problems }));
  expect(roll(set, { seed: 1, ...settings }).warnings).toEqual([]);
});
