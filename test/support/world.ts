import type { Game } from "../../src/model/game.js";
import { parseDocument } from "../../src/read/document/index.js";
import { completeSet } from "../../src/read/set/index.js";
import { validateSet } from "../../src/read/set/validate.js";

/** A tiny game from a recipe set (see docs/recipe-sets.md), which may be indented as a whole and may extend `base`. */
export function world(yaml: string, base?: Game): Game {
  const document = parseDocument(yaml, "world.yaml");
  return completeSet(document, validateSet(document), base && { game: base, warnings: [] }).game;
}
