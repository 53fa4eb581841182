import { appendFileSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { ROOT, randomize, scratch } from "../support/cli.js";

it("a seed that is run again keeps each edited table, and says so", async () => {
  const cwd = scratch();
  const args = ["--recipes", join(ROOT, "recipes/examples/lighthouse.yaml"), "--seed", "1", "--out", ".", "--json"];
  const run = async () => JSON.parse((await randomize(args, { cwd })).stdout);
  const first = await run();
  expect(await run()).toEqual(first);
  expect(readdirSync(cwd)).toHaveLength(first.files.length);
  const table = join(
    cwd,
    first.files.find((file: string) => file.endsWith(".yaml")),
  );
  const original = readFileSync(table, "utf8");
  for (const mark of ["edited", "edited-2"]) {
    appendFileSync(table, `# ${mark}\n`);
    const { files, warnings } = await run();
    expect(files).toEqual(first.files);
    expect(warnings).toContainEqual(expect.objectContaining({ code: "edits-kept" }));
    expect(readFileSync(table.replace(/yaml$/, `${mark}.yaml`), "utf8")).toBe(`${original}# ${mark}\n`);
    expect(readFileSync(table, "utf8")).toBe(original);
  }
});
