import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { randomize, scratch } from "../support/cli.js";

const TABLE = "fire|Fire|5|-\nwheel|Wheel|7|-\nkiln|Kilns|20|fire\n";

test.each(["mine.yaml", "mine.JSON"])("init writes %s, which checks clean", async (file) => {
  const cwd = scratch();
  expect((await randomize(["init", file], { cwd })).status).toBe(0);
  const { status, stdout } = await randomize(["check", file, "--json"], { cwd });
  expect([status, JSON.parse(stdout)]).toMatchObject([0, { set: "mine", problems: [] }]);
});

test.each([[["init", "mine.yaml"]], [["import", "base-2.0", "--out", "mine.yaml"]]])(
  "%j replaces a file only when forced",
  async (args) => {
    const cwd = scratch({ "mine.yaml": "my work" });
    expect(await randomize(args, { cwd })).toMatchObject({ status: 2, stderr: expect.stringContaining("file-exists") });
    expect(readFileSync(join(cwd, "mine.yaml"), "utf8")).toBe("my work");
    expect((await randomize([...args, "--force"], { cwd })).status).toBe(0);
    expect(readFileSync(join(cwd, "mine.yaml"), "utf8")).toContain("recipes:");
  },
);

test("import writes nothing from a cut-off dump, and never over its input", async () => {
  const cwd = scratch({ "dump.json": '{"recipe": {"a": {' });
  const cut = await randomize(["import", "dump.json", "--out", "a.yaml"], { cwd });
  expect(cut).toMatchObject({ status: 2, stderr: expect.stringContaining("dump.json:1:19: error cut-off") });
  const over = await randomize(["import", "dump.json", "--out", "./dump.json", "--force"], { cwd });
  expect(over).toMatchObject({ status: 2, stderr: expect.stringContaining("file-exists") });
  expect(readdirSync(cwd)).toEqual(["dump.json"]);
});

test("check exits with 2 on errors, and on warnings with 1 only if strict", async () => {
  const cwd = scratch({
    "bad.yaml": "recipes: { a: { time: 0 } }",
    "odd.yaml": "recipes: { a: { ingredients: [a] } }",
  });
  const bad = await randomize(["check", "bad.yaml", "--json"], { cwd });
  expect([bad.status, JSON.parse(bad.stdout).problems]).toMatchObject([
    2,
    [{ code: "bad-number", line: 1, column: 23 }],
  ]);
  const odd = await randomize(["check", "odd.yaml"], { cwd });
  expect(odd).toMatchObject({
    status: 0,
    stderr: expect.stringContaining("odd.yaml:1:12: warning unreachable-recipe"),
  });
  expect((await randomize(["check", "odd.yaml", "--strict"], { cwd })).status).toBe(1);
});

test("extends follows paths from the file that holds it", async () => {
  const cwd = scratch({ "tree.txt": TABLE });
  mkdirSync(join(cwd, "sub"));
  writeFileSync(
    join(cwd, "sub/more.yaml"),
    "extends: ../tree.txt\ntechnologies: { pots: { cost: 1, prerequisites: kiln } }",
  );
  const { stdout } = await randomize(["plan", "pots", "--recipes", "sub/more.yaml", "--json"], { cwd });
  expect(JSON.parse(stdout)).toMatchObject({ technologies: ["fire", "kiln", "pots"], cost: 26 });
});

test("plan says what can be researched now", async () => {
  const cwd = scratch({ "tree.txt": TABLE });
  const args = ["plan", "--recipes", "tree.txt", "--known", "fire, "];
  expect(JSON.parse((await randomize([...args, "--json"], { cwd })).stdout).available).toEqual(["wheel", "kiln"]);
  expect((await randomize(args, { cwd })).stdout).toContain("The cheapest is wheel.");
});

test("plan prices the levels of a built-in technology", async () => {
  const { stdout } = await randomize(["plan", "worker-robots-speed-6", "--budget", "8000"]);
  expect(stdout).toContain("worker-robots-speed-6 reaches level 8 for 7,000; the next level costs 8,000.");
  expect(stdout).toMatch(/Raw resources:.*iron-ore/s);
});
