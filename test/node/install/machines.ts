import { chmodSync, mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import type { Host } from "../../../src/node/install/host.js";
import { scratch } from "../../support/cli.js";

export type Tree = Record<string, string>;

/** A machine of some kind inside a folder, whose home is `home`. `ROOT` in a file stands for that folder. */
export function machine(platform: NodeJS.Platform, tree: Tree, env: Tree = {}) {
  const root = scratch();
  for (const [path, text] of Object.entries(tree)) {
    mkdirSync(dirname(join(root, path)), { recursive: true });
    writeFileSync(join(root, path), text.replaceAll("ROOT", root));
    if (text.startsWith("#!")) chmodSync(join(root, path), 0o755);
  }
  mkdirSync(join(root, "tmp"));
  const windows = {
    APPDATA: join(root, "home/AppData/Roaming"),
    ProgramFiles: join(root, "Programs"),
    "ProgramFiles(x86)": join(root, "Programs (x86)"),
  };
  const host: Host = {
    platform,
    root,
    home: join(root, "home"),
    env: { ...(platform === "win32" && windows), ...env },
  };
  return { host, at: (path: string) => join(root, path) };
}

export function gameAt(folder: string, version = "2.0.77", executable = "bin/x64/factorio", program = ""): Tree {
  return { [`${folder}/data/base/info.json`]: JSON.stringify({ version }), [`${folder}/${executable}`]: program };
}

export function modList(folder: string, enabled: Record<string, unknown> = {}): Tree {
  const mods = Object.entries({ base: true, ...enabled }).map(([name, enabled]) => ({ name, enabled }));
  return { [`${folder}/mod-list.json`]: JSON.stringify({ mods }) };
}

export function contentsOf(folder: string): Tree {
  const files = readdirSync(folder, { recursive: true, encoding: "utf8" }).filter((path) =>
    statSync(join(folder, path)).isFile(),
  );
  return Object.fromEntries(files.map((path) => [path, readFileSync(join(folder, path), "utf8")]));
}

/**
 * Stands in for `factorio --dump-data`. Like the game it runs the Lua of the enabled mods over `dump`, rewrites the files
 * in its mods folder, and writes the result into its user data. It notes what it was given in `seen.json` there.
 */
export function standIn(dump: object, first = ""): string {
  return `#!${process.execPath}
const fs = require("node:fs");
const data = process.env.HOME + "/.factorio";
${first}
const mods = process.argv[process.argv.indexOf("--mod-directory") + 1];
if (!process.argv.includes("--dump-data")) process.exit(3);
const files = Object.fromEntries(fs.readdirSync(mods).map((name) => {
  const path = mods + "/" + name;
  return [name, fs.readFileSync(fs.statSync(path).isFile() ? path : path + "/info.json", "utf8")];
}));
fs.mkdirSync(data + "/script-output", { recursive: true });
fs.writeFileSync(data + "/seen.json", JSON.stringify({ mods, files }));
let raw = ${JSON.stringify(dump)};
if (Object.values(files).some((text) => text.startsWith("PK"))) {
  require(${JSON.stringify(createRequire(import.meta.url).resolve("tsx/cjs"))});
  raw = require(${JSON.stringify(fileURLToPath(new URL("load-mods.ts", import.meta.url)))}).loadMods(mods, raw);
}
fs.writeFileSync(mods + "/mod-list.json", "rewritten");
fs.writeFileSync(mods + "/mod-settings.dat", "rewritten");
fs.writeFileSync(data + "/script-output/data-raw-dump.json", JSON.stringify(raw));
`;
}
