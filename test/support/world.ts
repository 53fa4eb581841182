import type { Game } from "../../src/model/game.js";
import { completeSet, parseSet } from "../../src/read/set/index.js";

/** A tiny game from a recipe set (see docs/recipe-sets.md), which may be indented as a whole and may extend `base`. */
export function world(yaml: string, base?: Game): Game {
  return completeSet(parseSet(yaml, "world.yaml"), base && { game: base, warnings: [] }).game;
}
