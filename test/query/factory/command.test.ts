import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { type Factory, factory, loadSet } from "../../../src/index.js";
import { QUICK, randomize, scratch, written } from "../../support/cli.js";
import { WORKS } from "./works.js";

async function planned(...args: string[]) {
  const { status, stdout, stderr } = await randomize(["factory", ...args, "--json"]);
  expect(status, stderr).toBe(0);
  return JSON.parse(stdout);
}

const works = () => ["--recipes", join(scratch({ "works.yaml": WORKS }), "works.yaml")];

/** All that comes in or is made is taken, wanted or left over. */
function expectBalanced({ goals, steps, conversions, resources, imports, surplus }: Factory) {
  const net = new Map<string, number>();
  const add = (amounts: Record<string, number>, sign: number) => {
    for (const [good, amount] of Object.entries(amounts)) net.set(good, (net.get(good) ?? 0) + sign * amount);
  };
  const converted = conversions.filter(({ kind }) => kind === "converted");
  for (const made of [resources, imports, ...[...steps, ...converted].map(({ results }) => results)]) add(made, 1);
  for (const used of [goals, surplus, ...[...steps, ...conversions].map(({ ingredients }) => ingredients)])
    add(used, -1);
  expect([...net].filter(([, amount]) => Math.abs(amount) > 1e-3)).toEqual([]);
}

describe("randomize factory", () => {
  it.each(["base-1.1", "base-2.0", "space-age-2.1"])("gives the known answer for red science in %s", async (set) => {
    const { steps, resources } = await planned("automation-science-pack=60", "--recipes", set);
    expect(steps[0]).toMatchObject({
      recipe: "automation-science-pack",
      machine: "assembling-machine-1",
      machines: 10,
    });
    expect(steps).toContainEqual(
      expect.objectContaining({ recipe: "iron-plate", machine: "stone-furnace", machines: 6.4 }),
    );
    expect(resources).toEqual({ "iron-ore": 120, "copper-ore": 60 });
  });

  it("gives one plan for a seed, its code and its table, by the table's recipes", async () => {
    const { json, path } = await written(["--seed", "7", ...QUICK]);
    const goal = "chemical-science-pack=45";
    const bySeed = await planned(goal, "--seed", "7", ...QUICK);
    expect(await planned(goal, "--code", json.code)).toEqual(bySeed);
    expect(await planned(goal, "--table", path(".zip"))).toEqual(bySeed);
    expect(bySeed.original).toEqual(await planned(goal));
    const { recipes } = JSON.parse(readFileSync(path(".json"), "utf8"));
    for (const { recipe, runs, ingredients } of bySeed.steps) {
      const stated = Object.entries<number>(recipes[recipe].ingredients);
      expect(ingredients).toEqual(Object.fromEntries(stated.map(([good, n]) => [good, expect.closeTo(n * runs, 4)])));
    }
    expectBalanced(bySeed);
  });

  it("prints the plan, and warns of a machine that does nothing", async () => {
    const args = ["alloy=10", "gas=4", "--known", "flight,chips", "--module", "chip", "--machine", "forge"];
    const { stdout, stderr } = await randomize(["factory", ...args, ...works()]);
    expect(stdout).toMatch(/^10 alloy, 4 gas a minute on earth, in works\n/);
    expect(stdout).toMatch(/gear +0\.139 +fast \+20% /);
    expect(stdout).toMatch(/Imports a minute:\n +crystal +20 /);
    expect(stdout).toMatch(/Left over a minute:\n +tar +2\n/);
    expect(stderr).toContain("machine-unused: forge");
  });

  it.each([
    [["gear"], 2, "write gear=60"],
    [["gear=1,5"], 2, "ambiguous"],
    [["gear=-1"], 2, "rate of gear"],
    [["gear=1", "gear=2"], 2, "named twice"],
    [["gear=1", "--table", "t.json", "--keep", "gear"], 2, "cannot be used with --table"],
    [["alloy=1", "--local"], 1, "without imports"],
  ])("%j fails with status %i", async (args, status, message) => {
    const outcome = await randomize(["factory", ...args, ...works()]);
    expect(outcome).toMatchObject({ status, stdout: "", stderr: expect.stringContaining(message) });
  });
});

describe("the library's factory", () => {
  it("balances every science pack of Space Age, with modules", async () => {
    const set = await loadSet("space-age-2.0");
    const homes = {
      utility: "nauvis",
      metallurgic: "vulcanus",
      electromagnetic: "fulgora",
      agricultural: "gleba",
      cryogenic: "aquilo",
    };
    for (const [pack, place] of Object.entries(homes)) {
      const plan = await factory(
        set,
        { [`${pack}-science-pack`]: 60 },
        { research: "all", module: "productivity-module-3" },
      );
      expect([plan.place, Object.keys(plan.imports).length > 0]).toEqual([place, place === "aquilo"]);
      expectBalanced(plan);
    }
  });

  it("builds nothing for the solver's rounding, and no machine whose fuel is far away", async () => {
    const options = { place: "vulcanus", research: "all", module: "productivity-module-2" } as const;
    const { steps, buildings } = await factory(await loadSet("space-age-2.0"), { "processing-unit": 30 }, options);
    expect(steps.filter(({ machines }) => machines < 1e-6)).toEqual([]);
    expect(Object.keys(buildings)).not.toContain("biochamber");
    expect(steps.flatMap(({ alternatives }) => alternatives)).toContain("biochamber");
  });

  it("grows fruit and spare seeds, which takes the productivity of a burner", async () => {
    const { gathered, buildings } = await factory(await loadSet("space-age-2.0"), { yumako: 60, "yumako-seed": 1 });
    expect([gathered, Object.keys(buildings)]).toEqual([[], ["biochamber"]]);
  });

  it("plans for an edited table, in a set with no machines", async () => {
    const set = await loadSet({ resources: { wheat: 1 }, recipes: { flour: { ingredients: { wheat: 2 }, time: 6 } } });
    const recipes = { flour: { ingredients: { wheat: 3 }, results: { flour: 1 }, time: 12 } };
    const table = { fileName: "t.json", content: JSON.stringify({ format: 1, seed: "1", recipes }) };
    expect(await factory(set, { flour: 10 }, { table })).toMatchObject({
      steps: [{ recipe: "flour", machine: null, machines: 2 }],
      resources: { wheat: 30 },
      original: { resources: { wheat: 20 } },
    });
    await expect(factory(set, "flour" as never)).rejects.toMatchObject({ code: "usage" });
  });
});
