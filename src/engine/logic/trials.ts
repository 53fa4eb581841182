import type { Logic } from "./logic.js";
import { listed } from "./obstacles.js";
import { PLAYED, type Rulebook } from "./rulebook.js";
import { inWords, reachIn, type States } from "./states.js";
import { membersOf, type TechnologySet } from "./technology-sets.js";

/** Up to 32 states of research, each played in one bit. */
export interface Trials {
  members: readonly unknown[];
  /** The original with its scripts' gifts, where that is the game to play. */
  scripted?: Logic;
  play: (logic: Logic) => Int32Array;
  /** Completes "It could be made …". */
  when: (bit: number) => string;
}

export function stateTrials({ book }: Logic, states: States): Trials[] {
  return inWords(states).map((members) => ({
    members,
    play: (logic) => reachIn(logic.book, logic.graph, members),
    when: (bit) => researchOf(book, members[bit]),
  }));
}

export function researchOf({ technologies }: Rulebook, state: TechnologySet): string {
  const researched = membersOf(state).map((index) => technologies[index]);
  const earlier = new Set(researched.flatMap(({ prerequisites }) => prerequisites));
  const latest = researched.map(({ name }) => name).filter((name) => !earlier.has(name));
  return latest.length === 0 ? "at the start" : `with research up to ${listed(latest, "and", 4)}`;
}

/**
 * For each technology, a play that researches all it can but that one. The smallest states follow one way to each
 * recipe; these find a recipe that has come to depend on a technology that any other way did without.
 */
export function skippingTrials({ book, played }: Logic): Trials[] {
  const names = book.technologies.map(({ name }) => name);
  const earned = names.filter((name) => played[book.technology(name)] && !book.game.start.technologies.includes(name));
  return inWords(earned).map((members) => ({
    members,
    play: (logic) => playWithout(logic, members),
    when: (bit) => `without researching ${members[bit]}`,
  }));
}

function playWithout({ book, graph }: Logic, skipped: string[]): Int32Array {
  const gates = new Map(skipped.map((name, bit) => [book.technology(name), ~(1 << bit)]));
  const bits = new Int32Array(graph.size);
  bits[PLAYED] = -1;
  // Only the rules that earn a technology need PLAYED.
  return graph.limiting(
    graph.usersOf(PLAYED),
    (rule) => gates.get(graph.rules.heads[rule]) ?? -1,
    () => graph.spread(bits),
  );
}
