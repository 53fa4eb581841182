import type { Logic } from "../logic/logic.js";
import { buildTimeline } from "../logic/timeline.js";
import { PriceBook } from "./price-book.js";

/**
 * A fresh book for a game that differs from another book's in its recipes alone. It keeps that game's states of
 * research, so that "at unlock" is the same moment in both, and runs in each whatever the changed game can.
 */
export function bookOfChanged({ reach, options }: PriceBook, changed: Logic): PriceBook {
  const timeline = buildTimeline(changed, reach.timeline.states);
  return new PriceBook({ ...reach, timeline }, options, changed.book.game.recipes);
}
