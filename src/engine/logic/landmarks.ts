import type { Logic } from "./logic.js";
import type { Playthrough } from "./playthrough.js";
import { ALWAYS, PLAYED } from "./rulebook.js";
import { membersOf, single } from "./technology-sets.js";

/** Each tracked fact is a bit in every node's set. Tracking fewer loses candidates, and never safety. */
const MOST_TRACKED = 1500;

/**
 * Gives, for a node within reach, what every way to it passes through first: technologies, and key facts such as
 * having power or a rocket.
 *
 * Whatever follows from these follows in every state of research that reaches the node, which is how one question
 * stands for all orders of research. Each set starts as one known way and shrinks to what all rules agree on.
 */
export function findLandmarks(logic: Logic, { order }: Playthrough, live: boolean[]): (node: number) => number[] {
  const { graph } = logic;
  const tracked = trackedNodes(logic, order, live);
  const own = new Map(tracked.map((node, index) => [node, single(index)]));
  /** With the node's own bit. */
  const landmarks: (bigint | undefined)[] = new Array(graph.size).fill(undefined);
  const pending = new Uint8Array(graph.rules.length);
  const queue: number[] = [];

  function settle(node: number, set: bigint): void {
    landmarks[node] = set;
    for (const rule of graph.usersOf(node)) {
      if (!live[rule] || pending[rule]) continue;
      pending[rule] = 1;
      queue.push(rule);
    }
  }

  for (const node of [PLAYED, ALWAYS, ...logic.book.doubtful]) settle(node, 0n);
  for (const rule of queue) {
    pending[rule] = 0;
    const { node, needs } = graph.rules[rule];
    if (needs.some((need) => landmarks[need] === undefined)) continue;
    let taken = own.get(node) ?? 0n;
    for (const need of needs) taken = taken === 0n ? (landmarks[need] as bigint) : taken | (landmarks[need] as bigint);
    const before = landmarks[node];
    const shared = before === undefined ? taken : before & taken;
    if (shared !== before) settle(node, shared);
  }
  return (node) => membersOf(landmarks[node] ?? 0n).map((index) => tracked[index]);
}

/** For each rule, whether it can ever apply if all doubtful needs are lifted. */
export function possibleRules({ book, graph, played }: Logic): boolean[] {
  const bits = played.slice();
  for (const node of book.doubtful) bits[node] = 1;
  graph.spread(bits);
  return graph.rules.map(({ needs }) => needs.every((need) => bits[need]));
}

/** Only a node with several rules needs tracking: one with a single rule follows from the landmarks of its needs. */
function trackedNodes({ book, graph }: Logic, order: number[], live: boolean[]): number[] {
  const counts = new Int32Array(graph.size);
  graph.rules.forEach(({ node }, rule) => {
    if (live[rule]) counts[node]++;
  });
  const choices = order.filter((node) => counts[node] > 1);
  const facts = [
    ...choices.filter((node) => book.isNamed(node)),
    ...choices.filter((node) => book.commodityOf(node) >= 0),
  ];
  const kept = new Set(facts.slice(0, MOST_TRACKED));
  return order.filter((node) => kept.has(node) || book.technologyOf(node) >= 0);
}
