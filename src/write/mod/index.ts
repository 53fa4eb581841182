/** The mod of a table of format 1. Nothing in this folder may change a byte of it: players rebuild games in progress. */
import { zipSync } from "fflate";
import { badInput } from "../../model/errors.js";
import type { OutputFile } from "../files.js";
import { inOrder, nameOf } from "../name.js";
import type { Table } from "../table.js";
import { Entries } from "./entries.js";
import { incompatibleMods, infoOf, MOD_VERSION } from "./info.js";
import { luaModule } from "./lua.js";
import { SCRIPTS } from "./scripts.js";

/** Keeps each file far below Lua's limit on the constants of one function. */
const RECIPES_PER_FILE = 500;

/** Undefined for a game that is not Factorio. `file` names the table in errors. */
export function modOf(table: Table, file?: string): OutputFile | undefined {
  const { factorio, original } = table;
  if (!original) {
    const hint = "Rebuild from the JSON or YAML table that was written beside the zip.";
    throw badInput("bad-table", "the table does not hold the original recipes, which the mod needs", { file, hint });
  }
  if (!factorio) return undefined;
  const name = nameOf(table);
  const entries = new Entries(factorio, file).of(table.recipes, original);
  const parts = Math.ceil(entries.length / RECIPES_PER_FILE);
  const seed = {
    name,
    version: factorio.version,
    mods: factorio.mods,
    incompatible: incompatibleMods(factorio),
    parts,
  };
  const texts = new Map([
    ["info.json", infoOf(table, factorio, name)],
    ...SCRIPTS,
    ["seed.lua", luaModule("What this seed was made for.", seed)],
    ["weights.lua", luaModule("Grams in the original game.", new Map(inOrder(factorio.weights)))],
  ]);
  for (let part = 0; part < parts; part++) {
    const slice = entries.slice(part * RECIPES_PER_FILE, (part + 1) * RECIPES_PER_FILE);
    texts.set(`recipes-${part + 1}.lua`, luaModule("What each recipe was and, if it changes, what it is now.", slice));
  }
  const folder = `${name}_${MOD_VERSION}`;
  return { fileName: `${folder}.zip`, bytes: zipOf(folder, texts) };
}

function zipOf(folder: string, texts: Map<string, string>): Uint8Array {
  const encoder = new TextEncoder();
  const files = Object.fromEntries([...texts].map(([path, text]) => [`${folder}/${path}`, encoder.encode(text)]));
  // Stored bytes do not depend on a compressor's version, and a zip records local time whatever the zone.
  return zipSync(files, { level: 0, mtime: new Date(2020, 0, 1, 12) });
}
