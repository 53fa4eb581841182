import type { GoodId } from "../../../model/game.js";
import type { StayReason } from "../../../model/roll.js";
import type { Settings } from "../../../model/settings/settings.js";
import type { Context } from "../contexts.js";
import type { Logic } from "../logic.js";
import { promisedContexts, promisedTrials } from "../promises.js";
import type { Reach } from "../reach.js";
import { inWords, lowestBit, maskOf, reachIn, type States } from "../states.js";
import { membersOf } from "../technology-sets.js";
import { findLandmarks } from "./landmarks.js";
import { type Derivations, derivationsOf } from "./prover.js";
import { findReturns } from "./recycling.js";
import { EMPTY, type SparseSet, setOf, union } from "./sparse-set.js";

/** What the guard reasons from. It comes from the original game, and serves every seed. */
export interface Premises {
  contexts: Context[];
  /** The rules that hold however the recipes change. */
  derivations: Derivations;
  /** For each recipe, the ingredients that must stay because some place gets them only by recycling its product. */
  recycled: Map<string, Set<GoodId>>;
  /** The recipes that the guarantee needs just as they are. */
  staying: Map<string, StayReason>;
  /** The landmarks that hold wherever a process's node does. None for one that never holds. */
  known: (node: number) => SparseSet | undefined;
  /** The node of each landmark. */
  landmarks: number[];
}

export function findPremises({ logic, playthrough, timeline }: Reach, settings: Settings): Premises {
  const { book, graph, played } = logic;
  const { applied } = playthrough;
  const { recycled, passing } = findReturns(logic, applied, promisedTrials(logic, timeline.states, settings));
  const trusted = new Uint8Array(graph.rules.count);
  // Research is the player's choice, so no technology follows from anything.
  for (const rule of applied) trusted[rule] = Number(book.technologyOf(graph.rules.heads[rule]) < 0);
  for (const rule of passing) trusted[rule] = 0;
  const { nodes, sets } = findLandmarks(logic, playthrough, trusted);
  const earlier = settings.reach === "order" ? earlierResearch(logic, timeline.states) : () => EMPTY;
  return {
    contexts: promisedContexts(book.contexts, settings),
    derivations: derivationsOf(
      graph.rules,
      applied.filter((rule) => trusted[rule]),
      graph.size,
    ),
    recycled,
    staying: new Map(),
    known: (node) => (played[node] ? union(sets[node] ?? EMPTY, earlier(node)) : undefined),
    landmarks: nodes,
  };
}

/** Where research follows one order, all of a node's first state is known with it. */
function earlierResearch({ book, graph }: Logic, states: States): (node: number) => SparseSet {
  const first = new Int32Array(graph.size).fill(-1);
  inWords(states).forEach((word, done) => {
    const bits = reachIn(book, graph, word);
    const mask = maskOf(word);
    for (let node = 0; node < graph.size; node++) {
      if (first[node] < 0 && (bits[node] & mask) !== 0) first[node] = 32 * done + lowestBit(bits[node]);
    }
  });
  const sets: SparseSet[] = [EMPTY];
  for (let state = 1; state < states.length; state++) {
    sets.push(union(sets[state - 1], setOf(membersOf(states[state] ^ states[state - 1]))));
  }
  return (node) => sets[first[node]] ?? EMPTY;
}
