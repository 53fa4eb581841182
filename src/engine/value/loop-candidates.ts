import type { Flow } from "../logic/processes.js";

const CLOSED = 0x3fffffff;

/**
 * Those that might be in a loop that feeds itself, found without the solver so that it sees few.
 *
 * Whatever runs from nothing starts with a part that takes nothing from the rest, and in which each step leads to all
 * the others. So one that takes a commodity which it does not lead back to is dropped, until none is left to drop.
 */
export function loopCandidates<T extends { flows: Flow[] }>(commodityCount: number, all: readonly T[]): readonly T[] {
  for (let left = all; ; ) {
    const components = componentsOf(commodityCount, left);
    const kept = left.filter(({ flows }, id) =>
      flows.every(({ commodity, amount }) => amount > 0 || components[commodity] === components[commodityCount + id]),
    );
    if (kept.length === left.length) return kept;
    left = supplied(commodityCount, kept);
  }
}

/** Drops in one pass what takes a commodity that none makes, and all that depends on it, however long the chain. */
function supplied<T extends { flows: Flow[] }>(commodityCount: number, all: readonly T[]): T[] {
  const makers = new Int32Array(commodityCount);
  const users = usersOf(commodityCount, all);
  for (const { flows } of all) for (const { commodity, amount } of flows) if (amount > 0) makers[commodity]++;
  const dropped = new Uint8Array(all.length);
  const unmade: number[] = [];
  for (let commodity = 0; commodity < commodityCount; commodity++) if (makers[commodity] === 0) unmade.push(commodity);
  for (const lacking of unmade) {
    for (const id of users[lacking] ?? []) {
      if (dropped[id]) continue;
      dropped[id] = 1;
      for (const { commodity, amount } of all[id].flows)
        if (amount > 0 && --makers[commodity] === 0) unmade.push(commodity);
    }
  }
  return all.filter((_, id) => !dropped[id]);
}

function usersOf(commodityCount: number, all: readonly { flows: Flow[] }[]): (number[] | undefined)[] {
  const users: (number[] | undefined)[] = new Array(commodityCount).fill(undefined);
  all.forEach(({ flows }, id) => {
    for (const { commodity, amount } of flows) {
      if (amount > 0) continue;
      users[commodity] ??= [];
      users[commodity].push(id);
    }
  });
  return users;
}

/** Tarjan's method, with a stack of its own. For each commodity and then each step, a number for its component. */
function componentsOf(commodityCount: number, steps: readonly { flows: Flow[] }[]): Int32Array {
  const users = usersOf(commodityCount, steps);
  const size = commodityCount + steps.length;
  const [found, lowest, followed, components] = Array.from({ length: 4 }, () => new Int32Array(size));

  /** The next node that this one leads to, or -1. */
  function advance(node: number): number {
    if (node < commodityCount) {
      const own = users[node];
      return own && followed[node] < own.length ? commodityCount + own[followed[node]++] : -1;
    }
    const { flows } = steps[node - commodityCount];
    while (followed[node] < flows.length) {
      const { commodity, amount } = flows[followed[node]++];
      if (amount > 0) return commodity;
    }
    return -1;
  }

  const open: number[] = [];
  const path: number[] = [];
  let count = 0;
  for (let root = 0; root < size; root++) {
    if (found[root] === 0) path.push(root);
    while (path.length > 0) {
      const node = path[path.length - 1];
      if (found[node] === 0) {
        found[node] = lowest[node] = ++count;
        open.push(node);
      }
      const next = advance(node);
      if (next >= 0 && found[next] === 0) path.push(next);
      else if (next >= 0) lowest[node] = Math.min(lowest[node], lowest[next]);
      else {
        path.pop();
        if (lowest[node] < found[node]) {
          const parent = path[path.length - 1];
          lowest[parent] = Math.min(lowest[parent], lowest[node]);
          continue;
        }
        while (lowest[node] !== CLOSED) {
          const member = open.pop() as number;
          lowest[member] = CLOSED;
          components[member] = node;
        }
      }
    }
  }
  return components;
}
