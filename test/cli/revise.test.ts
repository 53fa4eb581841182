import { appendFileSync, cpSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { expect, it } from "vitest";
import { PARTS_KEPT, workshop } from "../api/workshop.js";
import { contentsOf, gameAt, machine, modList, standIn } from "../node/install/machines.js";
import { FIXTURES, fixture, tableIn } from "../released/runs.js";
import { randomize, scratch, written } from "../support/cli.js";
import { dumpOf } from "../support/dump.js";

const OLD = ["--recipes", "old.json"];
const FIRST = [...OLD, "--seed", "1", "--keep", PARTS_KEPT.join()];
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
  const { files } = await run(...FIRST);
  const [zip, table] = [".zip", ".json"].map((end) => files.find((file: string) => file.endsWith(end)));
  const fails = async (...args: string[]) =>
    JSON.parse((await randomize([...args, "--json"], { cwd, env })).stdout).error?.code;
  const recipesIn = (file: string) => JSON.parse(readFileSync(join(cwd, file), "utf8")).recipes;
  return { cwd, run, fails, recipesIn, zip, table };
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

it("a seed goes on from its latest version, unless the player goes back", async () => {
  const { cwd, run, fails, recipesIn, zip, table } = await begin();
  const first = recipesIn(table);
  await run("reroll", table, "radar", ...OLD, "--no-spoiler");
  expect(recipesIn(table)).toEqual(first);
  const next = await run("reroll", table, "pump", ...OLD);
  expect(next).toMatchObject({ version: "1.2.0", from: "1.1.0", changed: ["pump", "radar"] });
  expect((await run(...FIRST)).code).toBe(next.code);
  expect(await run("reroll", zip, "lamp", ...OLD, "--go-back")).toMatchObject({ version: "1.3.0", changed: ["lamp"] });
  await run(...FIRST, "--go-back");
  expect(recipesIn(table)).toEqual(first);
  const stale = readFileSync(join(cwd, table), "utf8").replace('"time": 0.5', '"time": 1');
  writeFileSync(join(cwd, table), stale);
  expect(await fails("reroll", table, "pump", ...OLD)).toBe("later-version");
});

it("no command replaces a zip that holds other recipes", async () => {
  const { cwd, run, fails, zip } = await begin();
  const [ours, theirs] = [
    await run("reroll", zip, "radar", ...OLD, "--out", "a"),
    await run("reroll", zip, "pump", ...OLD, "--out", "b"),
  ];
  const collect = ["collection", "--count", "1", ...OLD, "--name", "ours", "--out", "a"];
  await run(...collect);
  const before = contentsOf(join(cwd, "a"));
  expect(basename(ours.files[0])).toBe(basename(theirs.files[0]));
  for (const args of [
    ["rebuild", theirs.files[0]],
    ["--code", theirs.code, ...OLD],
    [...collect, "--keep", "*"],
  ]) {
    expect(await fails(...args, "--out", "a")).toBe("zip-exists");
  }
  await run(...collect);
  await run("rebuild", ours.files[0], "--out", "a");
  expect(contentsOf(join(cwd, "a"))).toEqual(before);
});

it("an edit to the set or the sheet is kept in a copied folder, and their unedited fellows are not", async () => {
  const { cwd, run, table } = await begin();
  for (const ending of ["set.yml", "sheet.tsv"]) {
    cpSync(join(cwd, "mods-out"), join(cwd, ending), { recursive: true });
    const [json, file] = ["json", ending].map((one) => join(ending, basename(table).replace(/json$/, one)));
    appendFileSync(join(cwd, file), "# mine\n");
    const { warnings } = await run("reroll", json, "radar", ...OLD, "--out", ending);
    expect(warnings).toMatchObject([{ code: "edits-kept", file }]);
    expect(readFileSync(join(cwd, file.replace(/\.\w+$/, ".edited$&")), "utf8")).toMatch(/# mine\n$/);
  }
});

it("an earlier release's files are kept under their version, and only an edit that shows is warned of", async () => {
  const { name } = tableIn("second.json");
  const files = { json: fixture("second.json").content, yaml: fixture("second.yaml").content, "set.yml": "# mine\n" };
  const rerollAmong = async (old: typeof files) => {
    const cwd = scratch(Object.fromEntries(Object.entries(old).map(([ending, text]) => [`${name}.${ending}`, text])));
    const args = [
      "reroll",
      `${name}.json`,
      "pump",
      "--recipes",
      join(FIXTURES, "workshop.json"),
      "--out",
      ".",
      "--json",
    ];
    const { warnings } = JSON.parse((await randomize(args, { cwd })).stdout);
    return { warnings, kept: contentsOf(cwd) };
  };
  const { warnings, kept } = await rerollAmong(files);
  expect(warnings).toEqual([]);
  expect(Object.keys(kept).join()).not.toContain("edited");
  for (const [ending, text] of Object.entries(files)) expect(kept[`${name}_1.0.0.${ending}`]).toBe(String(text));
  const yaml = Buffer.from(String(files.yaml).replace("time: 0.5", "time: 7"));
  const edited = await rerollAmong({ ...files, yaml });
  expect(edited.warnings).toMatchObject([{ code: "edits-kept", file: `${name}.yaml` }]);
  expect(edited.kept[`${name}.edited.yaml`]).toBe(String(yaml));
});

it("reroll does not answer for a check that failed before", async () => {
  const { cwd, run, table } = await begin();
  const { checks, failedBefore } = await run("reroll", table, ...OLD, "--fixed", "radar: ore=9000");
  const failing = checks.filter(({ status }) => status === "fail").map(({ name }) => name);
  expect([failing.length > 0, failedBefore]).toEqual([true, []]);
  expect((await run("reroll", table, ...OLD, "pump")).failedBefore).toEqual(failing);
  const { stdout } = await randomize(["reroll", table, ...OLD, "lamp"], { cwd });
  expect(stdout).toMatch(/Checks: all \d+ that it passed before still pass\n\n/);
});

it("reroll shows the checks that fail, and restores", async () => {
  const { cwd, table } = await begin();
  const say = async (...args: string[]) => (await randomize(["reroll", table, ...OLD, ...args], { cwd })).stdout;
  expect(await say("--fixed", "radar: ore=9000")).toMatch(/Checks: .*short of the aim.*\n +FAIL /);
  expect(await say("--restore", "radar")).toMatch(/original game has them \(1\)\n {2}radar\n.*\n.*<- 4 gear \+ 4 pipe/);
});

it("reroll and port say which machines to empty, and of what", async () => {
  const machines = { assembler: { categories: ["crafting"] } };
  const recipes = { assembler: { ingredients: { plate: 5 } } };
  const cwd = scratch({
    "old.json": JSON.stringify(workshop({ machines, recipes })),
    "new.json": JSON.stringify(workshop({ machines, recipes: { ...recipes, radar: { ingredients: { gear: 4 } } } })),
  });
  const say = async (...args: string[]) => (await randomize([...args, "--out", scratch()], { cwd })).stdout;
  const [zip] = JSON.parse(await say(...OLD, "--seed", "1", "--keep", "*", "--json")).files;
  const reroll = [
    "reroll",
    zip,
    ...OLD,
    "--go-back",
    "--fixed",
    "radar: gear=9 + rod=1",
    "--fixed",
    "pump: rod=1 + wire=5",
  ];
  const toEmpty = [{ recipe: "radar", machines: ["assembler"], goods: ["pipe"] }];
  expect(JSON.parse(await say(...reroll, "--json")).toEmpty).toEqual(toEmpty);
  expect(await say(...reroll)).toMatch(/Empty these machines .*\(1\)\n {2}assembler making radar: pipe\n/);
  expect(await say(...reroll, "--no-spoiler")).toContain("assembler making radar\n");
  expect(JSON.parse(await say("port", zip, "--recipes", "new.json", "--json")).toEmpty).toEqual(toEmpty);
});

it("going back names the machines to empty for the versions that it undoes", async () => {
  const recipes = { assembler: { ingredients: { plate: 5 } } };
  const cwd = scratch({
    "old.json": JSON.stringify(workshop({ machines: { assembler: { categories: ["crafting"] } }, recipes })),
  });
  const run = async (...args: string[]) => JSON.parse((await randomize([...args, ...OLD, "--json"], { cwd })).stdout);
  const [zip] = (await run("--keep", "*")).files;
  await run("reroll", zip, "--fixed", "radar: ore=9");
  const { toEmpty } = await run("reroll", zip, "--go-back", "--fixed", "lamp: ore=2");
  expect(toEmpty.map(({ recipe }) => recipe)).toEqual(["lamp", "radar"]);
  expect(toEmpty[1].goods).toEqual(["ore"]);
});

it("names every machine to empty, however many recipes change", async () => {
  const names = Array.from({ length: 15 }, (_, index) => `tool-${index}`);
  const tools = Object.fromEntries(names.map((name) => [name, { ingredients: { pipe: 2 } }]));
  const recipes = { ...tools, assembler: { ingredients: { plate: 5 } } };
  const set = workshop({ machines: { assembler: { categories: ["crafting"] } }, recipes });
  const cwd = scratch({ "old.json": JSON.stringify(set) });
  const [zip] = JSON.parse((await randomize([...OLD, "--keep", "*", "--json"], { cwd })).stdout).files;
  const fixed = names.flatMap((name) => ["--fixed", `${name}: gear=2`]);
  const { stdout } = await randomize(["reroll", zip, ...OLD, ...fixed], { cwd });
  for (const name of names) expect(stdout).toContain(`assembler making ${name}: pipe\n`);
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
  const { cwd, run, fails, zip, table } = await begin({ HOME: at("home") });
  const flags = ["--install", "--no-load-check", "--factorio", at("game"), "--mods-dir", mods];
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
  // The mods folder knows versions that another output folder does not.
  const before = contentsOf(mods);
  expect(await fails(...FIRST, ...flags, "--out", "fresh")).toBe("later-version");
  cpSync(join(cwd, zip), join(cwd, "apart", basename(zip)));
  const other = await run("reroll", join("apart", basename(zip)), "pump", ...OLD, "--out", "apart");
  expect(await fails("rebuild", other.files[0], ...flags, "--out", "apart")).toBe("zip-exists");
  expect(contentsOf(mods)).toEqual(before);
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
