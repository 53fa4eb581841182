/** The mod of a table. */

import { SEED_SCRIPTS } from "../../lua/index.js";
import { incompatibleMods } from "../../model/factorio.js";
import { type FullTable, inOrder } from "../../table/table.js";
import type { OutputFile } from "../files.js";
import { commonFiles } from "./common.js";
import { TABLE_FILE, zipOf } from "./contents.js";
import { entriesOf, linksOf } from "./entries.js";
import { infoOf } from "./info.js";
import { luaModule, recipeModules } from "./lua.js";
import { type ModTable, modTableOf, storedTable } from "./mod-table.js";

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
