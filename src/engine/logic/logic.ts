import type { Game } from "../../model/game.js";
import type { Gifts } from "./gifts.js";
import { Graph } from "./graph.js";
import { PLAYED, Rulebook } from "./rulebook.js";
import { addGifts } from "./rules/gifts.js";
import { met } from "./rules/needs.js";
import { addProduction, type Setup } from "./rules/production.js";
import { addResearch } from "./rules/research.js";
import { addTrade, reached } from "./rules/travel.js";

/** A game as an AND/OR graph. */
export interface Logic {
  book: Rulebook;
  graph: Graph;
  /** One for each process. */
  setups: Setup[];
  /** Nonzero for each node that a playthrough reaches. */
  played: Int32Array;
}

/** Given the graph of a game that differs only in its recipes, the new one is quicker to solve. */
export function buildLogic(game: Game, like?: Graph, gifts?: Gifts): Logic {
  const book = new Rulebook(game, gifts);
  addResearch(book);
  const setups = addProduction(book);
  addGifts(book);
  addTrade(book);
  for (const { place } of book.places) {
    if (place.home) continue;
    const needs = place.needs.map((need) => met(book, need));
    book.add(reached(book, place), needs);
  }
  const graph = new Graph(book.size, book.rules, like?.order);
  const start = new Int32Array(graph.size);
  start[PLAYED] = 1;
  return { book, graph, setups, played: graph.spread(start) };
}

/** The bits in which the process runs at some place, by any means. */
export function runsSomewhere(book: Rulebook, bits: Int32Array, process: number): number {
  let found = 0;
  for (let place = 0; place < book.places.length; place++) found |= bits[book.process(process, place)];
  return found;
}

/** The bits in which the process lacks nothing but ingredients at some place. */
export function readySomewhere({ book, setups }: Logic, bits: Int32Array, process: number): number {
  const { conditions, workers } = setups[process];
  let found = 0;
  for (let place = 0; place < book.places.length; place++) found |= bits[workers[place]];
  for (let i = 0; i < conditions.length; i++) found &= bits[conditions[i]];
  return found;
}

/** The bits in which the commodity can be had at some place, by any means or with no gathering. */
export function hadSomewhere(book: Rulebook, bits: Int32Array, commodity: number, mode: "any" | "automated"): number {
  const first = mode === "any" ? 0 : book.places.length;
  let found = 0;
  for (let place = 0; place < book.places.length; place++) found |= bits[book.good(commodity, first + place)];
  return found;
}
