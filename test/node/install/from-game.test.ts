import { existsSync, readFileSync } from "node:fs";
import { setTimeout } from "node:timers/promises";
import { describe, expect, test } from "vitest";
import { dumpGame, withMods } from "../../../src/node/install/index.js";
import { dumpOf, gameOf } from "../../support/dump.js";
import { contentsOf, gameAt, machine, modList, standIn } from "./machines.js";

const SEED = "random-recipes-base-2-0-7-0123abcd";
const DUMP = dumpOf("2.0");
const STEAM = ".steam/steam/steamapps/common/Factorio";
const DUMP_FILE = ".factorio/script-output/data-raw-dump.json";

function playing(first = "", home = "home") {
  const mods = `${home}/.factorio/mods`;
  return machine("linux", {
    ...gameAt(`${home}/${STEAM}`, "2.0.77", "bin/x64/factorio", standIn(DUMP, first)),
    ...modList(mods, { pack: true, off: false, [SEED]: true }),
    [`${mods}/pack_1.2.3.zip`]: "pack",
    [`${mods}/unzipped/info.json`]: '{"name": "unzipped"}',
    [`${mods}/${SEED}_1.0.0.zip`]: "seed",
    [`${mods}/mod-settings.dat`]: "settings",
    [`${home}/${DUMP_FILE}`]: "yesterday's",
  });
}

test("a dumped game takes the mods that were enabled, and is named after them", () => {
  expect(withMods(gameOf(DUMP), ["pack"])).toMatchObject({ name: "modded-2.0", factorio: { mods: ["pack"] } });
  expect(["2.0.34", "1.1.110"].map((patch) => withMods(gameOf(DUMP), [], patch).factorio.patch)).toEqual([
    "2.0.34",
    undefined,
  ]);
  expect(withMods(gameOf(DUMP), []).name).toBe("base-2.0");
});

// The stand-in is a script, which Windows does not run as a program.
describe.skipIf(process.platform === "win32")("dumping the player's game", () => {
  test.each(["home", "home/.var/app/com.valvesoftware.Steam"])(
    "in %s it sees their mods but no seed, and their folder stays",
    async (home) => {
      const { host, at } = playing("", home);
      const modsDir = at(`${home}/.factorio/mods`);
      const before = contentsOf(modsDir);
      expect(await dumpGame({}, host)).toEqual({
        patch: "2.0.77",
        file: at(`${home}/${DUMP_FILE}`),
        mods: ["pack", "unzipped"],
      });
      expect(JSON.parse(readFileSync(at(`${home}/${DUMP_FILE}`), "utf8"))).toEqual(DUMP);
      const { mods, files } = JSON.parse(readFileSync(at(`${home}/.factorio/seen.json`), "utf8"));
      const { "mod-list.json": list, ...rest } = files;
      expect(rest).toEqual({
        "mod-settings.dat": "settings",
        "pack_1.2.3.zip": "pack",
        unzipped: '{"name": "unzipped"}',
      });
      expect(JSON.parse(list).mods.map(({ name }) => name)).toEqual(["base", "pack", "off"]);
      expect(contentsOf(modsDir)).toEqual(before);
      expect(existsSync(mods)).toBe(false);
    },
  );

  test.each([
    [
      'console.log("0.1 Error Util.cpp:81: Couldn\'t acquire exclusive lock for .lock"); process.exit(1);',
      /game-running.*\n.*Close it/,
    ],
    [
      'console.log("0.1 Loading\\n0.2 Error Util.cpp:81: Failed to load mod pack"); process.exit(1);',
      /failed with status 1\n.*said:\n.*Failed to load mod pack$/,
    ],
    ["process.exit(0);", /wrote no new dump/],
    ['process.kill(process.pid, "SIGKILL");', /ended by a signal/],
  ])("a game that does %s", async (first, message) => {
    await expect(dumpGame({}, playing(first).host)).rejects.toThrow(message);
  });

  test("a game that hangs is ended", async () => {
    await expect(dumpGame({}, playing("for (;;);").host, 50)).rejects.toThrow("did not finish");
  });

  test("so is the program that Steam's script started", async () => {
    const script = '#!/bin/sh\n(sleep 1; echo late > "$HOME/survived") &\nwait\n';
    const { host, at } = machine("linux", gameAt(`home/${STEAM}`, "2.0.77", "bin/x64/factorio", script), {
      PATH: "/bin:/usr/bin",
    });
    await expect(dumpGame({ factorio: at(`home/${STEAM}`) }, host, 300)).rejects.toThrow("did not finish");
    await setTimeout(1500);
    expect(existsSync(at("home/survived"))).toBe(false);
  });

  test("a game that is missing, or cannot be run", async () => {
    await expect(dumpGame({}, machine("linux", modList("home/.factorio/mods")).host)).rejects.toThrow(
      /game-not-found.*\n.*--factorio/,
    );
    await expect(dumpGame({}, machine("linux", gameAt(`home/${STEAM}`)).host)).rejects.toThrow("could not be started");
  });
});
