import { readdirSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { describe, expect, it } from "vitest";
import { gameAt, machine, modList, standIn } from "../node/install/machines.js";
import { appearanceIn, locale, png, scriptOutput } from "../support/appearance.js";
import { randomize, scratch, written } from "../support/cli.js";
import { dumpOf } from "../support/dump.js";

const DUMP = dumpOf("2.0");
const FILES = { "item-locale.json": locale({ ore: "Erz", plate: "Platte" }), "item/ore.png": png(8) };

function set() {
  return ["--seed", "1", "--recipes", join(scratch({ "dump.json": JSON.stringify(DUMP) }), "dump.json")];
}

async function reportOf(args: string[], env?: Record<string, string>) {
  const { bytes, path, json, stderr } = await written(args, { env });
  const { [basename(path(".html"))]: report, ...rest } = bytes;
  return { appearance: appearanceIn(report), rest: { ...rest, code: json.code, hash: json.hash }, stderr };
}

describe("--names", () => {
  it("changes the report and nothing else", async () => {
    const [plain, named] = [await reportOf(set()), await reportOf([...set(), "--names", dirname(scriptOutput(FILES))])];
    expect(plain.appearance).toBeUndefined();
    expect(named.appearance).toMatchObject({ names: { "item/ore": "Erz" }, icons: { "item/ore": 0 } });
    expect(named.rest).toEqual(plain.rest);
  });

  it("goes with a port too", async () => {
    const [, , ...recipes] = set();
    const { path } = await written(set());
    const { appearance } = await reportOf(["port", path(".zip"), ...recipes, "--names", scriptOutput(FILES)]);
    expect(appearance.names).toMatchObject({ "item/ore": "Erz" });
  });

  it("takes several folders, of which the last counts", async () => {
    const french = scriptOutput({ "item-locale.json": locale({ ore: "Minerai" }) });
    const { appearance } = await reportOf([...set(), "--names", scriptOutput(FILES), "--names", french, "--no-icons"]);
    expect(appearance).toEqual({ names: { "item/ore": "Minerai", "item/plate": "Platte" }, icons: {}, pictures: [] });
  });

  it.each([
    [["--names", "nowhere"], "unreadable-file"],
    [["--names", "."], "no-names"],
    [["--names", ".", "--no-spoiler"], "usage"],
  ])("%j is refused, and nothing is written", async (args, code) => {
    const cwd = scratch();
    const { status, stderr } = await randomize([...set(), ...args], { cwd });
    expect([status, stderr, readdirSync(cwd)]).toEqual([2, expect.stringContaining(code), []]);
  });
});

// The stand-in is a script, which Windows does not run as a program.
describe.skipIf(process.platform === "win32")("--from-game", () => {
  function play(args: string[], { isHeadless = false } = {}) {
    const dumps = `
      const write = (path, bytes) => { fs.writeFileSync(data + "/script-output/" + path, bytes); process.exit(0); };
      if (process.argv.includes("--dump-prototype-locale")) write("item-locale.json", ${JSON.stringify(FILES["item-locale.json"])});
      if (process.argv.includes("--dump-icon-sprites") && !${isHeadless}) write("item/ore.png", Buffer.from([${png(8)}]));`;
    const { at } = machine("linux", {
      ...gameAt("game", "2.0.77", "bin/x64/factorio", standIn(DUMP, dumps)),
      ...modList("home/.factorio/mods"),
      "home/.factorio/script-output/item/plate.png": "of another day",
    });
    const game = ["--factorio", at("game"), "--mods-dir", at("home/.factorio/mods")];
    return reportOf(["--seed", "1", "--from-game", ...game, ...args], { HOME: at("home") });
  }

  it("takes what the game writes just now, unless told not to", async () => {
    const [all, names, none] = [await play([]), await play(["--no-icons"]), await play(["--no-names"])];
    expect(all.appearance.icons).toEqual({ "item/ore": 0 });
    expect(all.stderr).not.toContain("left-out");
    expect(names.appearance).toEqual({ names: all.appearance.names, icons: {}, pictures: [] });
    expect(none.appearance).toBeUndefined();
    expect(all.rest).toEqual(none.rest);
  });

  it("goes on with the names where the game cannot draw", async () => {
    const { appearance, stderr } = await play([], { isHeadless: true });
    expect(appearance).toEqual({ names: { "item/ore": "Erz", "item/plate": "Platte" }, icons: {}, pictures: [] });
    expect(stderr).toContain("warning names-left-out: the report goes without the game's icons");
  });
});
