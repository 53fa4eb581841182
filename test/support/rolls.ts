import { loadSet } from "../../src/cli/inputs.js";
import { analyse, roll } from "../../src/engine/pipeline.js";
import { type Layer, resolveSettings } from "../../src/model/settings/resolve.js";

/** A built-in set, rolled once for each seed. */
export async function rollsOf(set: string, settings: Layer, seeds = ["1", "2", "3"]) {
  const analysis = analyse((await loadSet(set)).game, resolveSettings(settings));
  return seeds.map((seed) => roll(analysis, seed));
}
