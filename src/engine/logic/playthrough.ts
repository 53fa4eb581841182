import TinyQueue from "tinyqueue";
import type { Logic } from "./logic.js";
import { PLAYED } from "./rulebook.js";
import { keyOf, membersOf, single, type TechnologySet } from "./technology-sets.js";

/** The technologies that one way to something takes. Equal ways are the same object. */
export interface Way {
  set: TechnologySet;
  size: number;
}

/** A play of the game that always takes next whatever needs the fewest technologies. */
export interface Playthrough {
  /** The nodes that it reaches, in order. */
  order: Int32Array;
  /** The rules whose needs it meets, in order. */
  applied: Int32Array;
  /** For a node within reach, what its first success took. */
  wayTo: (node: number) => Way | undefined;
}

interface QueuedWay extends Way {
  number: number;
  /** The nodes that wait for its turn. One list for each way keeps the heap as small as the number of ways. */
  waiting: number[];
  /** The last way that was found to hold all of its technologies. */
  within: Way | undefined;
}

export function compareWays(a: Way, b: Way): number {
  return a.size - b.size || (a === b ? 0 : a.set < b.set ? -1 : 1);
}

export function play({ book, graph }: Logic): Playthrough {
  const { users, userStarts } = graph;
  const { count, heads, starts, needs } = graph.rules;
  // Each node has the number of its way, or 0.
  const ways: (QueuedWay | undefined)[] = [undefined];
  const numbers = new Int32Array(graph.size);
  const unmet = graph.rules.needCounts();
  const order = new Int32Array(graph.size);
  let reachedCount = 0;
  const applied = new Int32Array(count);
  let appliedCount = 0;
  const known = new Map<string, QueuedWay>();
  const heap = new TinyQueue<QueuedWay>([], compareWays);

  function wayOf(set: TechnologySet): QueuedWay {
    const key = keyOf(set);
    let way = known.get(key);
    if (!way) {
      way = { set, size: membersOf(set).length, number: ways.length, waiting: [], within: undefined };
      ways.push(way);
      known.set(key, way);
    }
    return way;
  }

  function offer(node: number, way: QueuedWay): void {
    if (way.waiting.push(node) === 1) heap.push(way);
  }

  function joined(rule: number, latest: QueuedWay): QueuedWay {
    const technology = book.technologyOf(heads[rule]);
    let set = technology < 0 ? undefined : latest.set | single(technology);
    for (let at = starts[rule]; at < starts[rule + 1]; at++) {
      const way = ways[numbers[needs[at]]] as QueuedWay;
      if (way === latest || way.within === latest) continue;
      const both = latest.set | way.set;
      if (both === latest.set) way.within = latest;
      else set = set === undefined ? both : set | both;
    }
    return set === undefined ? latest : wayOf(set);
  }

  function take(node: number, way: QueuedWay): void {
    numbers[node] = way.number;
    order[reachedCount++] = node;
    for (let at = userStarts[node]; at < userStarts[node + 1]; at++) {
      const rule = users[at];
      if (--unmet[rule] > 0) continue;
      applied[appliedCount++] = rule;
      if (numbers[heads[rule]] === 0) offer(heads[rule], joined(rule, way));
    }
  }

  for (const node of [PLAYED, ...graph.facts]) offer(node, wayOf(0n));
  for (let way = heap.pop(); way; way = heap.pop()) {
    for (const node of way.waiting) if (numbers[node] === 0) take(node, way);
    way.waiting = [];
  }
  return {
    order: order.subarray(0, reachedCount),
    applied: applied.subarray(0, appliedCount),
    wayTo: wayFinder(ways, numbers),
  };
}

/** Made apart from the play, so that it keeps none of that in memory. */
function wayFinder(ways: (Way | undefined)[], numbers: Int32Array): Playthrough["wayTo"] {
  return (node) => ways[numbers[node]];
}
