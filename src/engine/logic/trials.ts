import type { Limits } from "./graph.js";
import type { Logic } from "./logic.js";
import { listed } from "./obstacles.js";
import type { Rulebook } from "./rulebook.js";
import { inWords, reachIn, type States } from "./states.js";
import { membersOf, type TechnologySet } from "./technology-sets.js";

/** Up to 32 states of research, each played in one bit. */
export interface Trials {
  members: readonly unknown[];
  /** The original with its scripts' gifts, where that is the game to play. */
  scripted?: Logic;
  play: (logic: Logic, limits?: Limits) => Int32Array;
  /** Completes "It could be made …". */
  when: (bit: number) => string;
}

export function stateTrials({ book }: Logic, states: States): Trials[] {
  return inWords(states).map((members) => ({
    members,
    play: (logic, limits) => reachIn(logic.book, logic.graph, members, limits),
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
  const earned = book.technologies
    .map(({ name }) => name)
    .filter((name) => played[book.technology(name)] && !book.game.start.technologies.includes(name));
  return inWords(earned).map((members) => {
    const gates = new Map(members.map((name, bit) => [book.technology(name), ~(1 << bit)]));
    return {
      members,
      play: ({ graph }, limits = []) =>
        graph.play([...limits, ...graph.limitResearch((node) => gates.get(node) ?? -1)]),
      when: (bit) => `without researching ${members[bit]}`,
    };
  });
}
