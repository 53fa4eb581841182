import { PLAYED, type Rulebook } from "../rulebook.js";
import { reached } from "./places.js";

/** Adds the gifts that no other rule asks about. Machines, energy and unlocks are handed out where they are needed. */
export function addGifts(book: Rulebook): void {
  const { gifts, commodities } = book;
  const arrivals = book.contexts.map(({ place }) => reached(book, place));
  commodities.goods.forEach((good, commodity) => {
    if (!gifts.goods.has(good)) return;
    for (let node = book.firstNodeOfGood(commodity); node < book.firstNodeOfGood(commodity + 1); node++) {
      book.handOut(node, [arrivals[book.contextOf(node)]]);
    }
  });
  for (const { name, prerequisites } of book.technologies) {
    if (!gifts.technologies.has(name)) continue;
    book.add(book.technology(name), [PLAYED, ...prerequisites.map((earlier) => book.technology(earlier))]);
  }
  for (const { place } of book.places) if (gifts.places.has(place.name)) book.handOut(reached(book, place), []);
}
