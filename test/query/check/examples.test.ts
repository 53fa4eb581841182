import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { randomize, scratch } from "../../support/cli.js";
import { RECIPES } from "../../support/read.js";

async function generate(set: string, cwd = scratch()) {
  const { status, stdout, stderr } = await randomize(["--recipes", set, "--seed", "42", "--json"], { cwd });
  expect([status, stderr]).toEqual([0, ""]);
  const files: string[] = JSON.parse(stdout).files;
  const table = JSON.parse(readFileSync(join(cwd, files.find((file) => file.endsWith(".json")) ?? ""), "utf8"));
  return { hasMod: files.some((file) => file.endsWith(".zip")), recipes: table.recipes };
}

test.each(readdirSync(`${RECIPES}examples`))(
  "the example %s is randomized, with a mod only for Factorio",
  async (file) => {
    const path = `${RECIPES}examples/${file}`;
    const { hasMod } = await generate(path);
    expect(hasMod).toBe(/^extends: base/m.test(readFileSync(path, "utf8")));
  },
);

test("the starter is randomized as it comes", async () => {
  const cwd = scratch();
  await randomize(["init"], { cwd });
  const { recipes } = await generate("recipes.yaml", cwd);
  expect(recipes.greenhouse.ingredients).not.toEqual({ window: 6, wall: 2, crate: 2 });
});

const MANUAL_SETS = [
  ...readFileSync(`${RECIPES}../docs/recipe-sets.md`, "utf8").matchAll(/```yaml\n((?!needs).*?)```/gs),
];

test.each(MANUAL_SETS.map(([, yaml]) => yaml))("set %# of the manual is randomized with no warning", async (yaml) => {
  const { hasMod } = await generate("set.yaml", scratch({ "set.yaml": yaml }));
  expect(hasMod).toBe(yaml.includes("extends"));
});

test.each(["recipes: { a: { ingredients: [a] }, b: {} }", "recipes: { a: { ingredients: [aa] } }"])(
  "generation says what check says of %j",
  async (yaml) => {
    const cwd = scratch({ "set.yaml": yaml });
    const checked = await randomize(["check", "set.yaml"], { cwd });
    expect(checked.stderr).toContain("set.yaml:1:");
    expect(await randomize(["--recipes", "set.yaml"], { cwd })).toMatchObject({
      status: checked.status,
      stderr: expect.stringContaining(checked.stderr),
    });
  },
);

test("plan gives a seed's resources beside the original's", async () => {
  const { resources, randomized } = JSON.parse(
    (await randomize(["plan", "rocket-silo", "--seed", "42", "--json"])).stdout,
  );
  expect(randomized.resources).not.toEqual(resources);
  expect(Math.abs(randomized.resources["iron-ore"] / resources["iron-ore"] - 1)).toBeLessThan(0.25);
});
