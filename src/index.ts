// The library in Node; see docs/library.md. Its jobs are listed in src/api/index.ts.
import { type CollectionMod, collectionOn } from "./api/collection/collection.js";
import type { CollectionOptions } from "./api/collection/orders.js";
import { rebuild } from "./api/open/rebuild.js";
import type { TableSource } from "./api/open/source.js";
import type { OutputFile } from "./api/result.js";
import { loadSetOn, type SetSource } from "./api/sets/load.js";
import type { RecipeSet } from "./api/sets/sets.js";
import { NODE } from "./node/platform.js";
import { randomizeMany, type SeriesListeners } from "./node/series/index.js";
import type { SheetOptions } from "./read/loaded.js";

export * from "./api/index.js";
export { type CollectionMod, type CollectionOptions, randomizeMany, type SeriesListeners };

/** Loads a built-in set by name; a recipe set, dump, sheet or technology table from a path or a file; or an object. */
export function loadSet(source: SetSource, options?: SheetOptions): Promise<RecipeSet> {
  return loadSetOn(NODE, source, options);
}

/** One mod that holds many seeds, for each version of the game. It rolls on all cores. */
export function collection(options: CollectionOptions, listeners?: SeriesListeners): Promise<CollectionMod[]> {
  return collectionOn(NODE, randomizeMany, options, listeners);
}

/** The zip of a stored seed. Anything but an unedited table is verified first, in `set` unless its set is built in. */
export async function buildMod(table: TableSource, set?: RecipeSet): Promise<OutputFile> {
  return (await rebuild(NODE, table, set)).mod;
}

/** The text that plays the same through a collection. */
export async function pasteText(table: TableSource, set?: RecipeSet): Promise<string> {
  return (await rebuild(NODE, table, set)).text;
}
