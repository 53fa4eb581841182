// The library in Node; see docs/library.md. Its jobs are listed in src/api/index.ts.
import { loadSetOn, type SetSource } from "./api/load.js";
import type { RecipeSet } from "./api/sets.js";
import { NODE } from "./node/platform.js";

export * from "./api/index.js";
export { randomizeMany, type SeriesListeners } from "./node/series/index.js";

/** Loads a built-in set by name; a recipe set, dump, sheet or technology table from a path or a file; or an object. */
export function loadSet(source: SetSource): Promise<RecipeSet> {
  return loadSetOn(NODE, source);
}
