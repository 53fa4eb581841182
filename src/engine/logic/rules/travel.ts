import type { GoodId, Machine } from "../../../model/game.js";
import { canCraft, sortedByName } from "../../../model/queries.js";
import type { Context } from "../contexts.js";
import { ALWAYS, NEVER, type Rulebook } from "../rulebook.js";
import { runs } from "./machines.js";
import { reached } from "./places.js";

export function rocketKey({ place }: Context): string {
  return `rocket ${place.name}`;
}

/** The node for being able to send things off from the place. A game with no silo carries them for free. */
export function rocket(book: Rulebook, context: Context): number {
  return book.fact(rocketKey(context), (node) => {
    const silos = silosOf(book);
    if (silos.length === 0) book.add(node, [reached(book, context.place)]);
    for (const silo of silos) {
      for (const part of rocketRecipes(book, silo)) {
        book.add(node, [runs(book, silo, context), book.process(part, context.index)]);
      }
    }
  });
}

/** What the silos make: these go into the rocket, and never into a player's hands. */
export function rocketParts(book: Rulebook): Set<GoodId> {
  const recipes = silosOf(book).flatMap((silo) => rocketRecipes(book, silo));
  return new Set(recipes.flatMap((index) => book.processes[index].recipe?.results.map(({ good }) => good) ?? []));
}

export function silosOf(book: Rulebook): Machine[] {
  return sortedByName([...book.game.machines.values()].filter(({ rocketParts }) => rocketParts !== undefined));
}

/** Indexes of processes. */
export function rocketRecipes(book: Rulebook, silo: Machine): number[] {
  return book.processes.flatMap(({ recipe }, index) => (recipe && canCraft(book.game, silo, recipe) ? index : []));
}

/** What it takes to have a commodity in a context where it has no node. */
export function importNeeds(book: Rulebook, commodity: number, { mode, place }: Context): number[] {
  return mode.imports ? [reached(book, place), book.underway(commodity, mode)] : [NEVER];
}

/**
 * Items travel by rocket, through orbit where the game has one. Fluids do not travel; their barrels do.
 * It comes after all other rules for goods, since a place away from home exports only what it gets by one of those.
 */
export function addTrade(book: Rulebook): void {
  if (book.places.length < 2) return;
  const { game, commodities } = book;
  const orbits = book.places.filter(({ place }) => place.orbit).map(({ place }) => reached(book, place));
  const relay = orbits.length > 0 ? book.anyOf(orbits) : ALWAYS;
  // The contexts with imports come first, so a port has its context's index.
  const ports = book.contexts
    .filter(({ mode }) => mode.imports)
    .map((context) => ({
      context,
      sends: context.place.orbit ? ALWAYS : rocket(book, book.contexts[context.supplier]),
      receives: reached(book, context.place),
    }));
  const isLocal = new Uint8Array(book.size);
  for (let rule = 0; rule < book.rules.count; rule++) isLocal[book.rules.heads[rule]] = 1;
  for (const good of sortedByName(game.goods.values())) {
    if (good.fluid || (good.weight ?? 0) > (game.rocketLift ?? Infinity)) continue;
    const commodity = commodities.of(good.name);
    const first = book.firstNodeOfGood(commodity);
    for (let here = first; here < first + 2 * book.placesOfGood(commodity); here++) {
      const { context, sends, receives } = ports[book.contextOf(here)];
      const underway = book.underway(commodity, context.mode);
      if (isLocal[here] || context.place.home) book.add(underway, [sends, relay, here]);
      book.add(here, [receives, underway]);
    }
    // A gift can be sent on from a place that has no node for it.
    for (const { context, sends, receives } of book.gifts.goods.has(good.name) ? ports : []) {
      if (book.good(commodity, context.index) !== NEVER) continue;
      book.handOut(book.underway(commodity, context.mode), [sends, relay, receives]);
    }
  }
}
