import type { Game } from "../../model/game.js";
import type { Document } from "../document/tree.js";
import type { SetSpec } from "./schema.js";

/** What the checks look at: a set as written, the game that it extends, and the game that the two make. */
export interface BuiltSet {
  document: Document;
  spec: SetSpec;
  base: Game;
  game: Game;
}
