import type { RouteStep } from "../route.js";

// Scratch space, kept because a run merges tens of thousands of routes. Each commodity heads a list of its makers.
const firstLink: number[] = [];
const linkedStep: number[] = [];
const nextLink: number[] = [];
// By step: when it was found, the earliest that it leads back to, and how far its flows and their makers are followed.
const found: number[] = [];
const lowest: number[] = [];
const flowAt: number[] = [];
const linkAt: number[] = [];
const CLOSED = 0x3fffffff;

/**
 * Visits the strongly connected components of a route, each after all that supply it (Tarjan's method). `loop` holds
 * the steps of one that has several, by id. It keeps its own stack, since a route may be thousands of steps deep.
 */
export function forEachComponent(
  route: readonly RouteStep[],
  visit: (step: RouteStep, loop?: RouteStep[]) => unknown,
): void {
  linkMakers(route);
  const open: number[] = [];
  const path: number[] = [];
  let count = 0;
  for (let root = 0; root < route.length; root++) {
    if (found[root] < 0) path.push(root);
    while (path.length > 0) {
      const step = path[path.length - 1];
      if (found[step] < 0) {
        found[step] = lowest[step] = count++;
        open.push(step);
      }
      const supplier = nextSupplier(route[step], step);
      if (supplier >= 0 && found[supplier] < 0) path.push(supplier);
      else if (supplier >= 0) {
        lowest[step] = Math.min(lowest[step], lowest[supplier]);
        linkAt[step] = nextLink[linkAt[step]];
      } else {
        path.pop();
        if (lowest[step] < found[step]) continue;
        const members = open[open.length - 1] === step ? undefined : open.splice(open.lastIndexOf(step));
        if (members) for (const member of members) lowest[member] = CLOSED;
        else lowest[open.pop() as number] = CLOSED;
        visit(
          route[step],
          members?.map((member) => route[member]).sort((a, b) => a.id - b.id),
        );
      }
    }
  }
}

function linkMakers(route: readonly RouteStep[]): void {
  for (let step = 0; step < route.length; step++) {
    found[step] = lowest[step] = flowAt[step] = linkAt[step] = -1;
    for (const { commodity } of route[step].activity.flows) {
      while (firstLink.length <= commodity) firstLink.push(-1);
      firstLink[commodity] = -1;
    }
  }
  let links = 0;
  for (let step = 0; step < route.length; step++) {
    for (const { commodity, amount } of route[step].activity.flows) {
      if (amount < 0) continue;
      linkedStep[links] = step;
      nextLink[links] = firstLink[commodity];
      firstLink[commodity] = links++;
    }
  }
}

/** The maker that the step's search has come to, or -1 once it has met them all. */
function nextSupplier({ activity: { flows } }: RouteStep, step: number): number {
  while (linkAt[step] < 0) {
    if (++flowAt[step] >= flows.length) return -1;
    const { commodity, amount } = flows[flowAt[step]];
    if (amount < 0) linkAt[step] = firstLink[commodity];
  }
  return linkedStep[linkAt[step]];
}
