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
  order: number[];
  /** For each node within reach, what its first success took. */
  ways: (Way | undefined)[];
}

export function compareWays(a: Way, b: Way): number {
  return a.size - b.size || (a === b ? 0 : a.set < b.set ? -1 : 1);
}

export function play({ book, graph }: Logic): Playthrough {
  const { rules } = graph;
  const ways: (Way | undefined)[] = new Array(graph.size).fill(undefined);
  const waiting = Int32Array.from(rules, ({ needs }) => needs.length);
  const order: number[] = [];
  const known = new Map<string, Way>();
  // Nodes wait in one list for each way, which keeps the heap as small as the number of ways.
  const lists = new Map<Way, number[]>();
  const heap = new TinyQueue<Way>([], compareWays);

  function wayOf(set: TechnologySet): Way {
    const key = keyOf(set);
    const way = known.get(key) ?? { set, size: membersOf(set).length };
    known.set(key, way);
    return way;
  }

  function offer(node: number, way: Way): void {
    const list = lists.get(way);
    if (list) list.push(node);
    else {
      lists.set(way, [node]);
      heap.push(way);
    }
  }

  function joined(rule: number, latest: Way): Way {
    const { node, needs } = rules[rule];
    const technology = book.technologyOf(node);
    let set = technology < 0 ? latest.set : latest.set | single(technology);
    for (const need of needs) if (ways[need] !== latest) set |= (ways[need] as Way).set;
    return set === latest.set ? latest : wayOf(set);
  }

  offer(PLAYED, wayOf(0n));
  for (const { node, needs } of rules) if (needs.length === 0) offer(node, wayOf(0n));
  for (let way = heap.pop(); way; way = heap.pop()) {
    for (const node of lists.get(way) ?? []) {
      if (ways[node]) continue;
      ways[node] = way;
      order.push(node);
      for (const rule of graph.usersOf(node)) {
        if (--waiting[rule] === 0 && !ways[rules[rule].node]) offer(rules[rule].node, joined(rule, way));
      }
    }
    lists.delete(way);
  }
  return { order, ways };
}
