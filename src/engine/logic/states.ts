import type { Graph, Limits } from "./graph.js";
import type { Logic } from "./logic.js";
import { compareWays, type Playthrough, type Way } from "./playthrough.js";
import type { Rulebook } from "./rulebook.js";
import { membersOf, single, type TechnologySet } from "./technology-sets.js";

/** States of research, smallest first. The last is the end of the game. */
export type States = TechnologySet[];

/** The smallest state found for each technology and each process, so every branch is seen on its own. */
export function branchStates({ book }: Logic, { order, wayTo }: Playthrough): States {
  const seen = new Uint8Array(book.processes.length);
  const found = new Set<Way>([wayTo(order[0]) as Way]);
  let end = 0n;
  for (const node of order) {
    const way = wayTo(node) as Way;
    const process = book.processOf(node);
    if (book.technologyOf(node) >= 0) end |= way.set;
    else if (process < 0 || seen[process]) continue;
    else seen[process] = 1;
    found.add(way);
  }
  const states = [...found].sort(compareWays).map(({ set }) => set);
  return states.at(-1) === end ? states : [...states, end];
}

/** The states that the playthrough passes through, one technology at a time. */
export function orderStates({ book }: Logic, { order }: Playthrough): States {
  const states = [0n];
  for (const node of order) {
    const technology = book.technologyOf(node);
    if (technology >= 0) states.push(states[states.length - 1] | single(technology));
  }
  return states;
}

/** What holds in up to 32 states: bit `i` of a node answers for state `i`. */
export function reachIn(book: Rulebook, graph: Graph, states: States, limits?: Limits): Int32Array {
  const bits = new Int32Array(graph.size);
  states.forEach((state, bit) => {
    for (const technology of membersOf(state)) bits[book.technologyAt(technology)] |= 1 << bit;
  });
  return graph.spread(bits, limits);
}

/** Splits a list into the batches that one solve can answer. */
export function inWords<T>(list: readonly T[]): T[][] {
  return Array.from({ length: Math.ceil(list.length / 32) }, (_, word) => list.slice(32 * word, 32 * word + 32));
}

/** The bits that stand for the members of such a batch. */
export function maskOf(word: readonly unknown[]): number {
  return word.length === 32 ? -1 : (1 << word.length) - 1;
}

export function lowestBit(bits: number): number {
  return 31 - Math.clz32(bits & -bits);
}
