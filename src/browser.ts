// The library for a bundler that builds for browsers; see docs/library.md. It has no files and no threads.
import { BUILT_IN_SETS, loadBuiltIn, loadReportTemplate } from "build:assets";
import { type CollectionMod, collectionOn } from "./api/collection/collection.js";
import type { CollectionOptions } from "./api/collection/orders.js";
import { rebuild } from "./api/open/rebuild.js";
import type { TableSource } from "./api/open/source.js";
import { importGenerators, type Platform } from "./api/platform.js";
import type { Listeners, OutputFile } from "./api/result.js";
import { randomizeInTurn } from "./api/roll/series.js";
import { loadSetOn, type SetSource } from "./api/sets/load.js";
import type { RecipeSet } from "./api/sets/sets.js";
import { badInput } from "./model/errors.js";
import { didYouMean } from "./model/suggest.js";
import { gameFromJson } from "./read/game-json.js";
import type { SheetOptions } from "./read/loaded.js";

export * from "./api/index.js";
export { type CollectionMod, type CollectionOptions, randomizeInTurn as randomizeMany };

const BROWSER: Platform = {
  builtInSets: () => BUILT_IN_SETS,
  builtIn: async (name) => gameFromJson(await loadBuiltIn(name)),
  file(path) {
    const names = BUILT_IN_SETS.map(({ name }) => name);
    const hint = didYouMean(path, names) ?? "Pass the file's contents, as { fileName, content }.";
    throw badInput("unknown-set", "is not a built-in set, and a browser has no paths to read", { file: path, hint });
  },
  reportTemplate: loadReportTemplate,
  generators: importGenerators,
};

/** `randomize` cannot wait for a script, and may be given a code of an earlier release. So the generators come first. */
export async function loadSet(source: SetSource, options?: SheetOptions): Promise<RecipeSet> {
  const [set] = await Promise.all([loadSetOn(BROWSER, source, options), importGenerators()]);
  return set;
}

export function collection(options: CollectionOptions, listeners?: Listeners): Promise<CollectionMod[]> {
  return collectionOn(BROWSER, randomizeInTurn, options, listeners);
}

/** The zip of a stored seed. Anything but an unedited table is verified first, in `set` unless its set is built in. */
export async function buildMod(table: TableSource, set?: RecipeSet): Promise<OutputFile> {
  return (await rebuild(BROWSER, table, set)).mod;
}

/** The text that plays the same through a collection. */
export async function pasteText(table: TableSource, set?: RecipeSet): Promise<string> {
  return (await rebuild(BROWSER, table, set)).text;
}
