import type { GoodId } from "../../../model/game.js";
import type { StayReason } from "../../../model/roll.js";
import type { Settings } from "../../../model/settings/settings.js";
import type { Context } from "../contexts.js";
import type { Rule } from "../graph.js";
import { findLandmarks, possibleRules } from "../landmarks.js";
import { promisedContexts, promisedTrials } from "../promises.js";
import type { Reach } from "../reach.js";
import { inWords, lowestBit, reachIn } from "../states.js";
import { membersOf, type TechnologySet } from "../technology-sets.js";
import { findSupply } from "./recycling.js";

/** What is known wherever a node holds. It comes from the original game, and serves every seed. */
export interface Premises {
  contexts: Context[];
  /** The rules by which goods can be had. */
  rules: Rule[];
  /** For each recipe, the ingredients that must stay because some place gets them only by recycling its product. */
  recycled: Map<string, Set<GoodId>>;
  /** The recipes that the guarantee needs just as they are. */
  staying: Map<string, StayReason>;
  /** Technologies and key facts that hold, without the node, wherever it does. */
  landmarks: (node: number) => number[];
  /** For each node that has only one rule, that rule's needs. */
  implied: (number[] | undefined)[];
}

export function findPremises(reach: Reach, settings: Settings): Premises {
  const { logic, playthrough, timeline } = reach;
  const { book, graph } = logic;
  const implied: (number[] | undefined)[] = new Array(graph.size).fill(undefined);
  const ways = new Int32Array(graph.size);
  const possible = possibleRules(logic);
  graph.rules.forEach(({ node, needs }, rule) => {
    if (book.technologyOf(node) >= 0 || book.doubtful.has(node) || !possible[rule]) return;
    implied[node] = ++ways[node] === 1 ? needs : undefined;
  });
  const landmarks = findLandmarks(logic, playthrough, possible);
  const earlier = settings.reach === "order" ? firstStates(reach) : [];
  const { rules, recycled } = findSupply(logic, promisedTrials(logic, timeline.states, settings));
  const useful = new Uint8Array(graph.size);
  for (const { node, needs } of rules) if (book.technologyOf(node) < 0) for (const need of needs) useful[need] = 1;
  return {
    contexts: promisedContexts(book.contexts, settings),
    // A process that supplies nothing would only slow the guard down.
    rules: rules.filter(({ node }) => book.technologyOf(node) < 0 && (useful[node] || book.processOf(node) < 0)),
    recycled,
    staying: new Map(),
    landmarks: (node) => [
      ...landmarks(node),
      ...membersOf(earlier[node] ?? 0n).map((index) => book.technologyAt(index)),
    ],
    implied,
  };
}

function firstStates({ logic: { book, graph }, timeline }: Reach): (TechnologySet | undefined)[] {
  const first: (TechnologySet | undefined)[] = new Array(graph.size).fill(undefined);
  for (const word of inWords(timeline.states)) {
    reachIn(book, graph, word).forEach((bits, node) => {
      if (bits !== 0) first[node] ??= word[lowestBit(bits)];
    });
  }
  return first;
}
