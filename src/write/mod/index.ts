/** The mod of a table. */

import { SEED_SCRIPTS } from "../../lua/index.js";
import { incompatibleMods, MOD_NAME, OFFICIAL_MODS } from "../../model/factorio.js";
import { compareText } from "../../model/queries.js";
import { type FullTable, inOrder, type ModFacts } from "../../table/table.js";
import type { OutputFile } from "../outputs.js";
import { jsonOf } from "../text.js";
import { commonFiles } from "./common.js";
import { AUTHOR, shown, TABLE_FILE, zipOf } from "./contents.js";
import { entriesOf, linksOf, type ModTable, modTableOf } from "./entries.js";
import { luaModule, recipeModules } from "./lua.js";

/** At four bytes each, this many fit in a title. */
const SHOWN_SEED_LENGTH = 19;

/** Undefined for a game that is not Factorio. `file` names the table in errors. */
export function modOf(given: FullTable, file?: string): OutputFile | undefined {
  const table = modTableOf(given, file);
  return table && zipOf({ name: table.name, version: table.version, files: new Map(filesOf(table)) });
}

function filesOf(table: ModTable): [string, string][] {
  const { name, version, factorio } = table;
  const modules = recipeModules(entriesOf(table));
  const remedy = `To fit the seed to this game, run: randomize port ${name}_${version}.zip --from-game --install`;
  const seed = {
    seed: table.seed,
    set: table.set.name,
    hash: table.hash,
    patch: factorio.patch,
    mods: factorio.mods,
    incompatible: incompatibleMods(factorio),
    prerequisites: linksOf(table),
    parts: modules.length,
  };
  return [
    ["info.json", infoOf(table)],
    ...commonFiles({ name, version: factorio.version, remedy }),
    ...SEED_SCRIPTS,
    ["seed.lua", luaModule("What this seed was made for.", seed)],
    ["weights.lua", luaModule("Grams in the original game.", new Map(inOrder(factorio.weights)))],
    ...modules,
    [TABLE_FILE, storedTable(table)],
  ];
}

export function infoOf(table: ModTable): string {
  const { name, version, hash, factorio: facts } = table;
  const seed = shown(table.seed, SHOWN_SEED_LENGTH);
  const about = `Random recipes for ${shown(table.set.name, 100)}, seed ${shown(table.seed, 200)}.`;
  const patch = facts.patch === undefined ? [] : [`Made for Factorio ${facts.patch}.`];
  const info = {
    name,
    version,
    title: `Random recipes: ${seed}`,
    author: AUTHOR,
    factorio_version: facts.version,
    description: [about, ...patch, ...(hash ? [`Hash: ${shown(hash, 400)}`] : [])].join("\n"),
    dependencies: dependenciesOf(facts),
  };
  return jsonOf(info);
}

/**
 * A pack's mods only set the order of loading: the list may name mods that touch no recipe, and one that matters
 * shows when the recipes are compared.
 */
function dependenciesOf(facts: ModFacts): string[] {
  const mods = facts.mods.filter((mod) => mod !== "base" && MOD_NAME.test(mod));
  return [
    "base",
    ...mods.map((mod) => (OFFICIAL_MODS.includes(mod) ? mod : `? ${mod}`)),
    ...incompatibleMods(facts).map((mod) => `! ${mod}`),
  ];
}

/** The table as its zip holds it. Keys are sorted, so that no editor's order shows in the bytes. */
function storedTable(table: FullTable): string {
  return `${sorted(table)}\n`;
}

function sorted(value: unknown): string {
  if (typeof value !== "object" || value === null) return JSON.stringify(value);
  if (Array.isArray(value)) return `[${value.map(sorted)}]`;
  const fields = (value instanceof Map ? [...value] : Object.entries(value))
    .filter(([, field]) => field !== undefined)
    .sort(([a], [b]) => compareText(a, b));
  return `{${fields.map(([key, field]) => `${JSON.stringify(key)}:${sorted(field)}`)}}`;
}
