import type { Place } from "../../../model/game.js";
import { ALWAYS, type Rulebook } from "../rulebook.js";

/** The node for having got to the place. */
export function reached(book: Rulebook, place: Place): number {
  return place.home ? ALWAYS : book.fact(`at ${place.name}`, (node) => book.oneOffs.add(node));
}
