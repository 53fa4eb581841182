import { Agenda } from "../agenda.js";
import type { Logic } from "../logic.js";
import type { Playthrough } from "../playthrough.js";
import { resized } from "../rule-list.js";
import { ALWAYS, PLAYED, type Rulebook } from "../rulebook.js";
import { EMPTY, intersection, type SparseSet, setOf, union } from "./sparse-set.js";

/**
 * What every way to a node passes through: technologies, machines, places and goods. Whatever follows from these
 * follows in every state of research that reaches the node, which is how one question stands for all orders of research.
 */
export interface Landmarks {
  /** The node that each member of a set stands for. The technologies come first, in the rulebook's order. */
  nodes: number[];
  /** For the node of a process that is within reach. */
  of: (node: number) => SparseSet;
}

/** Some nodes outlive what it took to get them, as a machine does the kit that it was made of. */
export interface Lapse {
  at: (node: number) => boolean;
  gone: (landmark: number) => boolean;
}

/** Each set starts as one known way, and shrinks to what all rules agree on. `trusted` is by rule. */
export function findLandmarks(
  logic: Logic,
  { order, applied }: Playthrough,
  trusted: Uint8Array,
  lapses: Lapse[],
): Landmarks {
  const { book, graph } = logic;
  const { users, userStarts } = graph;
  const { count, heads, starts, needs } = graph.rules;
  const matters = (node: number): boolean => userStarts[node] < userStarts[node + 1] || book.processOf(node) >= 0;
  const possible = possibleRules(logic, applied).filter((rule) => matters(heads[rule]));
  const turnOf = new Int32Array(count).fill(-1);
  for (let turn = 0; turn < possible.length; turn++) turnOf[possible[turn]] = turn;
  const nodes = trackedNodes(logic, order, possible, trusted);
  const memberOf = new Int32Array(graph.size).fill(-1);
  for (let member = 0; member < nodes.length; member++) memberOf[nodes[member]] = member;
  const sets: (SparseSet | undefined)[] = new Array(graph.size).fill(undefined);
  const filters = lapses.map(({ at, gone }) => ({
    at,
    kept: setOf(nodes.flatMap((node, member) => (gone(node) ? [] : [member]))),
  }));
  const agenda = new Agenda(possible.length);

  function settle(node: number, set: SparseSet): void {
    sets[node] = set;
    for (let at = userStarts[node]; at < userStarts[node + 1]; at++) {
      if (turnOf[users[at]] >= 0) agenda.add(turnOf[users[at]]);
    }
  }

  const alone = nodes.map((_, member) => setOf([member]));
  const itself = (node: number): SparseSet => (memberOf[node] < 0 ? EMPTY : alone[memberOf[node]]);

  function apply(rule: number): void {
    const node = heads[rule];
    const before = sets[node];
    for (let at = starts[rule]; at < starts[rule + 1]; at++) if (sets[needs[at]] === undefined) return;
    let taken = EMPTY;
    for (let at = starts[rule]; at < starts[rule + 1]; at++) taken = union(taken, sets[needs[at]] as SparseSet);
    for (let i = 0; i < filters.length; i++) if (filters[i].at(node)) taken = intersection(taken, filters[i].kept);
    taken = union(taken, itself(node));
    const shared = before === undefined ? taken : intersection(before, taken);
    if (shared !== before) settle(node, shared);
  }

  for (const node of [PLAYED, ALWAYS, ...book.doubtful]) settle(node, itself(node));
  for (let turn = agenda.next(); turn >= 0; turn = agenda.next()) apply(possible[turn]);
  return { nodes, of: finderOfProcesses(book, sets) };
}

/** Lets go of all other nodes' sets. */
function finderOfProcesses(book: Rulebook, sets: (SparseSet | undefined)[]): Landmarks["of"] {
  const kept = sets.slice(0, book.firstNodeOfGood(0));
  return (node) => kept[node] ?? EMPTY;
}

/** The rules of the playthrough in its order, then those that could apply too if all doubtful needs were lifted. */
function possibleRules({ book, graph, played }: Logic, applied: Int32Array): Int32Array {
  const lifted = graph.play([], book.doubtful);
  const rules = resized(applied, graph.rules.count);
  let count = applied.length;
  for (let rule = 0; rule < graph.rules.count; rule++) {
    if (graph.rules.met(rule, played) === 0 && graph.rules.met(rule, lifted) !== 0) rules[count++] = rule;
  }
  return rules.subarray(0, count);
}

/**
 * A good or a process with a single rule, which the guard trusts, follows from the landmarks of its needs, and so is
 * left out. Nodes of one context stand together, which keeps each set within a few blocks.
 */
function trackedNodes({ book, graph }: Logic, order: Int32Array, possible: Int32Array, trusted: Uint8Array): number[] {
  const ways = new Uint8ClampedArray(graph.size);
  for (const rule of possible) ways[graph.rules.heads[rule]] += trusted[rule] ? 1 : 2;
  const groups: number[][] = Array.from({ length: book.contexts.length + 1 }, () => []);
  for (const node of order) {
    if (node <= ALWAYS || book.technologyOf(node) >= 0) continue;
    if (ways[node] > 1 || book.isNamed(node)) groups[book.contextOf(node) + 1].push(node);
  }
  return [...book.technologies.map((_, index) => book.technologyAt(index)), ...groups.flat()];
}
