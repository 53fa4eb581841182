/** The part of the stand-in for Factorio that loads mods. It runs in the stand-in's process. */
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { Raw } from "../../support/dump.js";
import { filesIn, loadMod } from "../../support/lua.js";

function fail(message: string): never {
  console.log(`   0.512 Error Util.cpp:81: Failed to load mods: ${message}`);
  process.exit(1);
}

/** Mods load by the depth of their dependencies, and then by name. Files that are no real zips stand for idle mods. */
export function loadMods(folder: string, base: Raw): Raw {
  const list = JSON.parse(readFileSync(join(folder, "mod-list.json"), "utf8")).mods;
  const enabled = list.filter(({ enabled }) => enabled).map(({ name }) => name);
  const mods = readdirSync(folder)
    .filter((name) => name.endsWith(".zip"))
    .map((name) => readFileSync(join(folder, name)))
    .filter((zip) => zip.toString("latin1", 0, 2) === "PK")
    .map((zip) => ({ zip, ...JSON.parse(filesIn(zip)["info.json"]) }))
    .filter(({ name }) => enabled.includes(name));
  const depthOf = ({ dependencies = [] }): number =>
    1 + Math.max(0, ...mods.filter(({ name }) => dependencies.includes(`? ${name}`)).map(depthOf));
  let raw = base;
  for (const { zip } of mods.sort((a, b) => depthOf(a) - depthOf(b) || (a.name < b.name ? -1 : 1))) {
    const loaded = loadMod(zip, raw, { mods: enabled });
    raw = loaded.error === undefined ? loaded.raw : fail(loaded.error);
  }
  for (const { ingredients = [] } of Object.values(raw.recipe)) {
    const names = Object.values<{ name: string }>(ingredients).map(({ name }) => name);
    const twice = names.find((name, index) => names.indexOf(name) !== index);
    if (twice) fail(`Duplicate item ingredients are not allowed (${twice} exists 2 or more times).`);
  }
  return raw;
}
