import { readdirSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { expect, it } from "vitest";
import { PARTS_KEPT, workshop } from "../api/workshop.js";
import { FIXTURES } from "../generator-1/runs.js";
import { contentsOf, gameAt, machine, modList, standIn } from "../node/install/machines.js";
import { randomize, scratch, written } from "../support/cli.js";
import { dumpOf } from "../support/dump.js";

const DRILL = { drill: { ingredients: { gear: 5, rod: 5 }, unlockedBy: "machines" } };

async function begin(env?: Record<string, string>) {
  const cwd = scratch({
    "old.json": JSON.stringify(workshop()),
    "new.json": JSON.stringify(workshop({ recipes: DRILL })),
  });
  const run = async (...args: string[]) => {
    const { status, stdout, stderr } = await randomize([...args, "--json"], { cwd, env });
    expect(status, stderr).toBe(0);
    return JSON.parse(stdout);
  };
  const { files } = await run("--recipes", "old.json", "--seed", "1", "--keep", PARTS_KEPT.join());
  const [zip, table] = [".zip", ".json"].map((end) => files.find((file: string) => file.endsWith(end)));
  return { cwd, run, zip, table };
}

it("reroll revises a table in place, again and again, and every version's zip stays", async () => {
  const { cwd, run, zip, table } = await begin();
  const before = readdirSync(join(cwd, "mods-out"));
  for (const version of ["1.1.0", "1.2.0"]) {
    const json = await run("reroll", table, "radar", "--recipes", "old.json", "--ban", "ore");
    expect(json).toMatchObject({ version, changed: ["radar"], warnings: [] });
    expect(json.files).toEqual(expect.arrayContaining([table, zip.replace("1.0.0", version)]));
  }
  expect(readdirSync(join(cwd, "mods-out"))).toHaveLength(before.length + 2);
  expect(await run("verify", table, "--recipes", "old.json")).toMatchObject({ verified: true, warnings: [] });
  const fromOldZip = await run("reroll", zip, "radar", "--recipes", "old.json");
  expect(fromOldZip).toMatchObject({ version: "1.3.0", warnings: [{ code: "later-version" }] });
});

it("port lists what changed", async () => {
  const { cwd, zip } = await begin();
  const { stdout } = await randomize(["port", zip, "--recipes", "new.json"], { cwd });
  expect(stdout).toMatch(/version 1\.1\.0: 1 of 14 recipes changed.*New to this seed \(1\)\n {2}drill\n {4}now /s);
});

// The stand-in is a script, which Windows does not run as a program.
it.skipIf(process.platform === "win32")("rebuild, reroll and port install what they write", async () => {
  const { at } = machine("linux", {
    ...gameAt("game", "2.0.77", "bin/x64/factorio", standIn(dumpOf("2.0"))),
    ...modList("home/.factorio/mods", { workshop: true }),
    "home/.factorio/mods/workshop_1.0.0.zip": "workshop",
  });
  const mods = at("home/.factorio/mods");
  const { cwd, run, zip, table } = await begin({ HOME: at("home") });
  const flags = ["--install", "--factorio", at("game"), "--mods-dir", mods];
  const commands = [
    ["rebuild", zip],
    ["reroll", zip, "radar", "--recipes", "old.json"],
    ["port", table, "--recipes", "new.json"],
  ];
  for (const [minor, args] of commands.entries()) {
    const { installed, files } = await run(...args, ...flags);
    expect(basename(installed.file)).toBe(basename(zip).replace("1.0.0", `1.${minor}.0`));
    expect(readFileSync(installed.file)).toEqual(readFileSync(join(cwd, files[0])));
    const list = JSON.parse(contentsOf(mods)["mod-list.json"]).mods;
    expect(list).toContainEqual(expect.objectContaining({ name: basename(table, ".json"), enabled: true }));
  }
});

it.skipIf(process.platform === "win32")("port --from-game fits a released seed to the player's mods", async () => {
  const dump = JSON.parse(readFileSync(join(FIXTURES, "dump.json"), "utf8"));
  const { at } = machine("linux", {
    ...gameAt("game", "2.0.77", "bin/x64/factorio", standIn(dump)),
    ...modList("home/.factorio/mods", { pack: true }),
    "home/.factorio/mods/pack_1.0.0.zip": "pack",
  });
  const flags = ["--from-game", "--factorio", at("game"), "--mods-dir", at("home/.factorio/mods")];
  const env = { HOME: at("home") };
  const { json, path } = await written(["port", join(FIXTURES, "dump-table.json"), ...flags], { env });
  expect(json).toMatchObject({ version: "1.1.0", changed: [] });
  expect(JSON.parse(readFileSync(path(".json"), "utf8")).factorio.mods).toContain("pack");
  const verdict = await randomize(["verify", path(".zip"), ...flags, "--json"], { env });
  expect(JSON.parse(verdict.stdout)).toMatchObject({ verified: true, warnings: [] });
});
