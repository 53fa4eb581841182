import { readdirSync, readFileSync } from "node:fs";
import { basename, extname, join } from "node:path";
import { describe, expect, it } from "vitest";
import { decodeCode } from "../../src/table/code/code.js";
import { QUICK, randomize, scratch, written, writtenOnce } from "../support/cli.js";

const MILL = `
resources: { wheat: 1, salt: 1, rye: 1 }
recipes:
  flour: { ingredients: { wheat: 2 } }
  meal: { ingredients: { wheat: 2 } }
  bread: { ingredients: { flour: 3, salt: 1 } }
`;
const ADD_ON = "extends: base-2.0\nrecipes:\n  gadget: { ingredients: { iron-gear-wheel: 4, copper-cable: 6 } }\n";

describe("randomize --seed 42", () => {
  it("writes the mod and its tables into mods-out, and sums up", async () => {
    const cwd = scratch();
    const { status, stdout, stderr } = await randomize(["--seed", "42"], { cwd });
    expect({ status, stderr }).toEqual({ status: 0, stderr: "" });
    const names = readdirSync(join(cwd, "mods-out"));
    expect(names.map((name) => extname(name))).toEqual(expect.arrayContaining([".zip", ".json", ".yaml", ".csv"]));
    for (const name of names) expect(stdout).toContain(join("mods-out", name));
    for (const part of [
      /\d+ of \d+ recipes changed/,
      /iron-ore +[\d,]+ +[\d,]+/,
      / <- /,
      /Code: \d+ characters/,
      /Hash: \w/,
      /mods folder/,
    ]) {
      expect(stdout).toMatch(part);
    }
  });

  it("gives the same bytes in any time zone and locale", async () => {
    const places = [
      { TZ: "UTC", LC_ALL: "C" },
      { TZ: "Pacific/Kiritimati", LC_ALL: "tr_TR.UTF-8" },
      { TZ: "America/St_Johns", LC_ALL: "ar_EG.UTF-8" },
    ];
    const [first, ...others] = await Promise.all(places.map((env) => written(["--seed", "Iİ 42"], { env })));
    for (const { bytes } of others) expect(bytes).toEqual(first.bytes);
  });

  it("gives other seeds other recipes and names", async () => {
    const runs = await Promise.all(["42", "4242"].map((seed) => writtenOnce("--seed", seed)));
    const [one, other] = runs.map(({ path, bytes }) => JSON.parse(bytes[basename(path(".json"))]));
    expect([one.seed, other.seed]).toEqual(["42", "4242"]);
    expect(one.recipes).not.toEqual(other.recipes);
    expect(runs[0].json.hash).not.toBe(runs[1].json.hash);
    expect(basename(runs[0].path(".zip"))).not.toBe(basename(runs[1].path(".zip")));
  });
});

it.each([[[]], [["plan", "rocket-silo"]]])(
  "marks the resources that are held loosely, and no others: %j",
  async (command) => {
    const { stdout } = await randomize([...command, "--seed", "42"], { cwd: scratch() });
    expect(stdout.match(/(?<=^ {2})\S+(?= .*% {2}\*$)/gm)).toEqual(["water"]);
    expect(stdout).toContain("* Under 2% of a run's cost, so held loosely");
  },
);

it("prints no empty hash for a set without goods", async () => {
  const cwd = scratch({ "tree.txt": "fire|Fire|5|-\n" });
  const { stdout } = await randomize(["--recipes", "tree.txt"], { cwd });
  expect(stdout).toContain("Code: ");
  expect(stdout).not.toContain("Hash:");
});

it("picks a fresh seed, which gives the same files again", async () => {
  const cwd = scratch({ "mill.yaml": MILL });
  const fresh = await written(["--recipes", "mill.yaml"], { cwd });
  expect((await written(["--recipes", "mill.yaml", "--seed", fresh.json.seed], { cwd })).bytes).toEqual(fresh.bytes);
});

it("keeps a seed as text, in the terminal and in file names", async () => {
  const cwd = scratch();
  const { status, stdout } = await randomize(["--seed", "../\u001b[2J\nCode: forged", ...QUICK], { cwd });
  expect(status).toBe(0);
  expect(stdout).not.toContain("\u001b");
  expect(stdout.match(/^Code: /gm)).toHaveLength(1);
  expect(readdirSync(cwd)).toEqual(["mods-out"]);
});

it("writes no zip for a game that is not Factorio", async () => {
  const { path } = await written(["--recipes", "mill.yaml"], { cwd: scratch({ "mill.yaml": MILL }) });
  expect(path(".zip")).toBeUndefined();
  expect(Object.keys(JSON.parse(readFileSync(path(".json"), "utf8")).recipes)).toHaveLength(3);
});

it("lays flags over the file, and the file over the preset", async () => {
  const cwd = scratch({ "mill.yaml": MILL, "run.yaml": "cost-multiplier: 1.5\nreach: order\nban: [rye]\n" });
  const args = ["--recipes", "mill.yaml", "--reach", "branch", "--ban", "salt", "--ores", "--settings", "run.yaml"];
  const { json } = await written([...args, "--preset", "gentle"], { cwd });
  const expected = { ingredients: "fewer", costMultiplier: 1.5, reach: "branch", ores: true, ban: ["rye", "salt"] };
  expect(json.settings).toMatchObject(expected);
});

it("says which guarantees looser settings give up", async () => {
  const { stdout } = await randomize(["--recipes", "mill.yaml", "--reach", "order"], {
    cwd: scratch({ "mill.yaml": MILL }),
  });
  expect(stdout).toMatch(/no longer sure that:\n.*every order of research.*\(reach\)/);
});

it("--no-spoiler writes the same zip alone and prints no recipe", async () => {
  const cwd = scratch();
  const [{ stdout }, open] = await Promise.all([
    randomize(["--seed", "42", "--no-spoiler"], { cwd }),
    writtenOnce("--seed", "42"),
  ]);
  const zip = basename(open.path(".zip"));
  expect(readdirSync(join(cwd, "mods-out"))).toEqual([zip]);
  expect(readFileSync(join(cwd, "mods-out", zip), "latin1")).toBe(open.bytes[zip]);
  expect(stdout).not.toContain("<-");
  for (const part of [open.json.hash, open.json.code]) expect(stdout).toContain(part);
});

it("--count gives each seed what it gives alone, with a line of figures", async () => {
  const [series, alone] = await Promise.all([written(["--seed", "40", "--count", "3"]), writtenOnce("--seed", "42")]);
  expect(series.json.runs.map(({ seed }: { seed: string }) => seed)).toEqual(["40", "41", "42"]);
  expect(series.bytes).toMatchObject(alone.bytes);
  expect(series.json.files).toHaveLength(3 * alone.json.files.length);
  const { stdout } = await randomize(["--seed", "41", "--count", "2"], { cwd: scratch() });
  expect(stdout).toMatch(new RegExp(`^42 +staples +${alone.json.card.staples.join(", ")}$`, "m"));
  expect(stdout).toMatch(new RegExp(`^42 +${alone.json.card.goods.after}\\b`, "m"));
});

it("--count 1 shows every figure that the game has", async () => {
  const cwd = scratch({ "mill.yaml": MILL });
  const { stdout } = await randomize(["--recipes", "mill.yaml", "--count", "1", "--preset", "marathon"], { cwd });
  expect(stdout).toMatch(/new +typical/);
  expect(stdout, "no research takes packs, so a run has no bill").toMatch(/ costs +checks$/m);
});

describe("--code", () => {
  /** Only a roll knows why it chose as it did, which its report tells. */
  const butReport = ({ bytes }) => Object.entries(bytes).filter(([name]) => !name.endsWith(".html"));

  it("stands for a seed and its settings in a plan", async () => {
    const run = ["--seed", "42", "--preset", "marathon", ...QUICK];
    const { json } = await writtenOnce(...run);
    const bySeed = await randomize(["plan", "automation", ...run], { cwd: scratch() });
    const byCode = await randomize(["plan", "automation", "--code", json.code], { cwd: scratch() });
    expect(byCode.stdout).toContain("randomized");
    expect(byCode.stdout).toBe(bySeed.stdout);
  });

  it.each([
    ["the defaults", ["--seed", "42"]],
    ["another set and a preset", ["--seed", "гонка 🚀", "--recipes", "base-1.1", "--preset", "chaos"]],
    [
      "lists and maps",
      ["--seed", "1", "--ban", "wood,pipe", "--prices", "stone=2,coal=1/3", "--fixed", "radar: stone=5 + pipe=4"],
    ],
  ])("gives the same bytes for %s", async (_, args) => {
    const first = await writtenOnce(...args);
    expect(butReport(await written(["--code", first.json.code]))).toEqual(butReport(first));
  });

  it("gives the same bytes from a renamed set, with the same mods", async () => {
    const mods = JSON.stringify({ mods: ["base", "gadgets"].map((name) => ({ name, enabled: true })) });
    const cwd = scratch({ "mine.yaml": ADD_ON, "copy (1).yml": ADD_ON, "mod-list.json": mods });
    const first = await written(["--recipes", "mine.yaml", "--mod-list", "mod-list.json", ...QUICK], { cwd });
    expect(decodeCode(first.json.code).mods).toEqual(["gadgets"]);
    const again = await written(["--code", first.json.code, "--recipes", "copy (1).yml"], { cwd });
    expect(butReport(again)).toEqual(butReport(first));
  });

  it("gives the same bytes from a set that names another patch, or none", async () => {
    const set = (patch: string) =>
      `name: mill\nfactorio: "2.0"\n${patch}\nmods: [mill]\n${MILL.replace(/^name:.*\n/m, "")}`;
    const cwd = scratch({ "a.yaml": set("patch: 2.0.60"), "b.yaml": set("patch: 2.0.77"), "c.yaml": set("") });
    for (const [made, other] of ["ab", "bc", "ca"]) {
      const first = await written(["--recipes", `${made}.yaml`], { cwd });
      const again = await written(["--code", first.json.code, "--recipes", `${other}.yaml`], { cwd });
      expect(Object.keys(again.bytes)).toEqual(Object.keys(first.bytes));
    }
  });

  it("asks for its set, and refuses any other", async () => {
    const cwd = scratch({ "mill.yaml": MILL, "edited.yaml": MILL.replace("flour: 3", "flour: 4") });
    const { code } = (await written(["--recipes", "mill.yaml"], { cwd })).json;
    const refusal = (...args: string[]) => randomize(["--code", code, ...args], { cwd });
    expect(await refusal()).toMatchObject({ status: 2, stderr: expect.stringMatching(/set-needed.*mill.*--recipes/s) });
    for (const set of ["edited.yaml", "base-2.0"]) {
      expect(await refusal("--recipes", set)).toMatchObject({
        status: 2,
        stderr: expect.stringMatching(/other-set.*mill/),
      });
    }
  });
});
