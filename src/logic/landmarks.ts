import type { Logic } from "./logic.js";
import type { Playthrough } from "./playthrough.js";
import { single, type TechnologySet } from "./technology-sets.js";

/**
 * For each node, the technologies that every way to it takes.
 *
 * Whatever follows from these follows in every state of research that reaches the node, which is how one question
 * stands for all orders of research. Each set starts as one known way and shrinks to what all rules agree on.
 */
export function findLandmarks({ book, graph }: Logic, { order, ways }: Playthrough): (TechnologySet | undefined)[] {
  const landmarks = ways.map((way) => way?.set);
  const pending = new Uint8Array(graph.rules.length);
  const queue: number[] = [];
  const live = graph.rules.map(({ needs }) => needs.every((need) => ways[need]));

  function recheckUsers(node: number): void {
    for (const rule of graph.usersOf(node)) {
      if (!live[rule] || pending[rule]) continue;
      pending[rule] = 1;
      queue.push(rule);
    }
  }

  for (const node of order) recheckUsers(node);
  for (const rule of queue) {
    pending[rule] = 0;
    const { node, needs } = graph.rules[rule];
    const before = landmarks[node] as TechnologySet;
    const technology = book.technologyOf(node);
    let taken = technology < 0 ? 0n : single(technology);
    for (const need of needs) taken |= landmarks[need] as TechnologySet;
    const shared = before & taken;
    if (shared === before) continue;
    landmarks[node] = shared;
    recheckUsers(node);
  }
  return landmarks;
}
