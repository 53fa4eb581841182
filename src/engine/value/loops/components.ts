import type { Activity } from "../activities.js";
import { Lists, NONE } from "../simplex/lists.js";
import { withRoom } from "../simplex/sparse.js";

interface Sided {
  activity: Pick<Activity, "sides">;
}

const CLOSED = 0x3fffffff;

// Scratch space, kept because a roll merges tens of thousands of routes.
/** The nodes are the steps, then the commodities that they yield. By commodity, its node, or 0. */
let nodes = new Int32Array(0);
/** By node, what it draws on and is still to be followed: a step's ingredients, and a commodity's makers. */
const suppliers = new Lists();
/** By node: when it was found, and the earliest that it leads back to. */
let found = new Int32Array(0);
let lowest = new Int32Array(0);

/**
 * Visits the strongly connected components of a route, each after all that supply it (Tarjan's method). `loop` holds
 * the steps of one that has several. It keeps its own stack, since a route may be thousands of steps deep.
 */
export function forEachComponent<Step extends Sided>(
  route: readonly Step[],
  visit: (step: Step, loop?: Step[]) => unknown,
): void {
  const size = linkSuppliers(route);
  found = withRoom(found, size).fill(NONE, 0, size);
  lowest = withRoom(lowest, size);
  const { firsts, nexts, indexes } = suppliers;
  const open: number[] = [];
  const path: number[] = [];
  let count = 0;
  for (let root = 0; root < route.length; root++) {
    if (found[root] === NONE) path.push(root);
    while (path.length > 0) {
      const node = path[path.length - 1];
      if (found[node] === NONE) {
        found[node] = lowest[node] = count++;
        open.push(node);
      }
      let link = firsts[node];
      for (; link !== NONE && found[indexes[link]] !== NONE; link = nexts[link]) {
        lowest[node] = Math.min(lowest[node], lowest[indexes[link]]);
      }
      firsts[node] = link;
      if (link !== NONE) path.push(indexes[link]);
      else if (lowest[path.pop() as number] === found[node]) {
        const loop = close(node, open, route);
        if (loop) visit(loop[0], loop);
        else if (node < route.length) visit(route[node]);
      }
    }
  }
}

/** Takes the component that the node heads off the open ones. Gives its steps where it is a loop. */
function close<Step>(head: number, open: number[], route: readonly Step[]): Step[] | undefined {
  const loop: Step[] | undefined = open[open.length - 1] === head ? undefined : [];
  for (let member = NONE; member !== head; ) {
    member = open.pop() as number;
    lowest[member] = CLOSED;
    if (member < route.length) loop?.push(route[member]);
  }
  return loop;
}

/** Gives the number of nodes. */
function linkSuppliers(route: readonly Sided[]): number {
  const made: number[] = [];
  for (let step = 0; step < route.length; step++) {
    const { sides } = route[step].activity;
    for (let at = 0; at < sides.length; at++) {
      const side = sides[at];
      if (side >= nodes.length) nodes = withRoom(nodes, side + 1);
      if (side >= 0 && nodes[side] === 0) nodes[side] = route.length + made.push(side) - 1;
    }
  }
  suppliers.clear(route.length + made.length);
  for (let step = 0; step < route.length; step++) {
    const { sides } = route[step].activity;
    for (let at = 0; at < sides.length; at++) {
      const side = sides[at];
      if (side >= 0) suppliers.push(nodes[side], step, 0);
      else if (~side < nodes.length && nodes[~side] > 0) suppliers.push(step, nodes[~side], 0);
    }
  }
  for (const commodity of made) nodes[commodity] = 0;
  return route.length + made.length;
}
