/** A table of generator 1 or 2, as one of today's. */
import type { Game } from "../../model/game.js";
import type { Layer } from "../../model/settings/resolve.js";
import { labelled } from "../../table/apply.js";
import { sameRow } from "../../table/compare.js";
import { fingerprint, fingerprintOfRows } from "../../table/fingerprint.js";
import { flatRows, hexDigest, isEdited, modName } from "../../table/name.js";
import { sealed, tableOfRows } from "../../table/seal.js";
import { type FullTable, inOrder, isNamedRecycling, type ModFacts, type Table } from "../../table/table.js";
import { nextBuild, versionOf } from "../../table/version.js";
import type { LoadGenerators, StoredSeed } from "../seed.js";
import { releasedOrigin } from "./sets.js";
import { settingsOfTable } from "./settings.js";

export interface ReleasedTable extends Omit<Table, "settings" | "factorio"> {
  generator: number;
  settings?: Layer;
  /** The second release numbered its mod's Lua. */
  factorio?: ModFacts & { applier?: number };
}

export function seedOfReleasedTable(released: ReleasedTable, generators: LoadGenerators, file?: string): StoredSeed {
  const table = migrated(released);
  const wanted = released.set?.fingerprint;
  return {
    file,
    origin: table.set,
    table,
    setAsItWasRead: async (source) => (wanted ? (await generators()).setAsItWasRead(source, wanted) : undefined),
    async tableIn({ game, source }) {
      const isOwn =
        table.set?.fingerprint === fingerprint(game) ||
        (wanted && !isEdited(table) && (await generators()).hasFingerprint(source, wanted));
      return isOwn ? asReadToday(table, released.generator, game) : table;
    },
  };
}

/** It keeps the name of its mod and its hash. It gets today's Lua, so its version rises. */
export function migrated(released: ReleasedTable): Table {
  const { format, generator, name, version, digest, code, hash = "", settings: stated, ...rest } = released;
  const { seed, recipes, original } = rest;
  const settings = settingsOfTable(generator, stated);
  const origin = rest.set && releasedOrigin(rest.set.name, rest.set.fingerprint);
  if (!original || !origin) return { format, seed, recipes, settings, set: origin };
  const factorio = rest.factorio && factsOf(rest.factorio, [...original.keys()]);
  const set = { ...origin, fingerprint: fingerprintOfRows(original, factorio?.version) };
  const contents = { seed, hash, set, settings, recipes, original, ...(factorio && { factorio }) };
  const now = releasedDigest(released);
  const mod = {
    name: name && digest === now ? name : modName(set.name, seed, now),
    version: nextBuild(versionOf(released)),
  };
  // An edited table stays one, under the name that its mod had, and its code still tells what it was edited from.
  return mod.name === name ? sealed(contents, mod) : { format, ...mod, code, ...contents };
}

function factsOf({ applier: _, ...facts }: Required<ReleasedTable>["factorio"], recipes: string[]): ModFacts {
  const derived = new Set(facts.recycling);
  return { ...facts, hidden: facts.hidden ?? recipes.filter((name) => isNamedRecycling(name) && !derived.has(name)) };
}

export function releasedDigest(table: Omit<ReleasedTable, "format">): string {
  const { seed, code, hash, set, recipes, original, factorio } = table;
  const { version, mods, fluids, recycling, weights = new Map(), applier, patch, hidden } = factorio ?? {};
  const facts = factorio && [
    version,
    mods,
    fluids,
    recycling,
    inOrder(weights),
    ...(applier ? [applier, patch, hidden] : []),
  ];
  return hexDigest(
    JSON.stringify([seed, code, hash, set?.name, flatRows(recipes), original && flatRows(original), facts]),
  );
}

/** For the table's very set. Today's readers may make other recipes of it than its release did. */
export function asReadToday(table: Table, generator: number, game: Game): Table {
  // Generator 1's tables and zips each lack other facts about the game, and should give one and the same mod.
  const lacksFacts = generator === 1 && table.set?.builtIn;
  if (isEdited(table) || (table.set?.fingerprint === fingerprint(game) && !lacksFacts)) return table;
  // A mod writes only what its seed changed. For any other game, the table is all there is.
  const changed = [...table.recipes].filter(
    ([name, row]) => !table.factorio || !sameRow(row, table.original?.get(name) ?? row),
  );
  const recipes = new Map(changed);
  const { name, version, seed, settings, hash, set, factorio } = table as FullTable;
  const labels = { mods: factorio?.mods ?? [], patch: factorio?.patch };
  return tableOfRows(
    labelled(game, set.name, labels),
    { seed, settings, hash, recipes, builtIn: set.builtIn },
    { name, version },
  );
}
