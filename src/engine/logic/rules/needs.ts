import type { Need } from "../../../model/game.js";
import type { Context } from "../contexts.js";
import { NEVER, type Rulebook } from "../rulebook.js";
import { built } from "./machines.js";
import { reached } from "./places.js";
import { rocket } from "./travel.js";

/** The node for a trigger, or for any other condition that the model states. */
export function met(book: Rulebook, need: Need): number {
  const contexts = book.places.filter(({ place }) => need.at === undefined || place.name === need.at);
  const nodes = need.anyOf.flatMap((name) => contexts.map((context) => metAt(book, need.kind, name, context)));
  return book.anyOf([...new Set(nodes)].filter((node) => node !== NEVER));
}

function metAt(book: Rulebook, kind: Need["kind"], name: string, context: Context): number {
  const { game } = book;
  switch (kind) {
    case "technology":
      return book.technology(name);
    case "place": {
      const place = game.places.get(name);
      return place ? reached(book, place) : NEVER;
    }
    case "good":
      return game.goods.has(name) ? book.good(book.commodities.of(name), context.index) : NEVER;
    case "launch":
      return book.fact(`launch ${context.index} ${name}`, (node) =>
        book.add(node, [rocket(book, context), metAt(book, "good", name, context)]),
      );
    case "machine": {
      const machine = game.machines.get(name);
      return machine ? built(book, machine, context) : NEVER;
    }
    case "source": {
      const index = book.processes.findLastIndex(({ source }) => source?.name === name);
      return index < 0 ? NEVER : book.process(index, context.index);
    }
  }
}
