import type { Game } from "../../model/game.js";
import { Graph } from "./graph.js";
import { Rulebook, type Scenario } from "./rulebook.js";
import { addGifts } from "./rules/gifts.js";
import { met } from "./rules/needs.js";
import { reached } from "./rules/places.js";
import { addProduction, type Setup } from "./rules/production.js";
import { addResearch } from "./rules/research.js";
import { addTrade } from "./rules/travel.js";

/** A game as an AND/OR graph. */
export interface Logic {
  book: Rulebook;
  graph: Graph;
  /** One for each process. */
  setups: Setup[];
  /** Nonzero for each node that a playthrough reaches. */
  played: Int32Array;
}

/** Given the logic of a game that differs only in its recipes or gifts, the new one is quicker to solve. */
export function buildLogic(game: Game, scenario?: Scenario, like?: Logic): Logic {
  const book = new Rulebook(game, scenario);
  addResearch(book);
  const setups = addProduction(book);
  addGifts(book, setups);
  addTrade(book);
  for (const { place } of book.places) {
    if (place.home) continue;
    const needs = place.needs.map((need) => met(book, need));
    book.add(reached(book, place), needs);
  }
  book.rules.trim();
  const order = like?.graph.order.map((node) => book.counterpart(like.book, node));
  const graph = new Graph(book.size, book.rules, order);
  return { book, graph, setups, played: graph.play() };
}

/** Keeps what `find` gives for each logic, since the guard, the pricer and the verifier of every seed all ask. */
export function oncePerLogic<T>(find: (logic: Logic) => T): (logic: Logic) => T {
  const known = new WeakMap<Logic, T>();
  return (logic) => {
    if (!known.has(logic)) known.set(logic, find(logic));
    return known.get(logic) as T;
  };
}

/** The bits in which the process runs at some place, by any means. */
export function runsSomewhere(book: Rulebook, bits: Int32Array, process: number): number {
  return inAny(bits, book.firstNodeOf(process), book.placesOfProcess(process));
}

/** By process, the bits in which it lacks nothing but ingredients at some place. */
export function readySomewhere({ book, setups }: Logic, bits: Int32Array): Int32Array {
  const staffed = new Map<number[], number>();
  const ready = new Int32Array(setups.length);
  for (let process = 0; process < setups.length; process++) {
    const { conditions, workers } = setups[process];
    let found = staffed.get(workers);
    if (found === undefined) {
      found = 0;
      for (let place = 0; place < book.places.length; place++) found |= bits[workers[place]];
      staffed.set(workers, found);
    }
    for (let i = 0; i < conditions.length; i++) found &= bits[conditions[i]];
    ready[process] = found;
  }
  return ready;
}

/** The bits in which the commodity can be had at some place, by any means or with no gathering. */
export function hadSomewhere(book: Rulebook, bits: Int32Array, commodity: number, mode: "any" | "automated"): number {
  const count = book.placesOfGood(commodity);
  return inAny(bits, book.firstNodeOfGood(commodity) + (mode === "any" ? 0 : count), count);
}

function inAny(bits: Int32Array, first: number, count: number): number {
  let found = 0;
  for (let node = first; node < first + count; node++) found |= bits[node];
  return found;
}
