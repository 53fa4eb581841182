import TinyQueue from "tinyqueue";
import { badInput } from "../../model/errors.js";
import type { Game, Technology } from "../../model/game.js";
import { appendTo, byName } from "../../model/queries.js";

type Dependent = Pick<Technology, "name" | "prerequisites">;

/** Kahn's algorithm, with ties in the order given. Leaves out whatever is on a cycle or behind one; ignores unknown names. */
export function topologicalOrder<T extends Dependent>(technologies: Iterable<T>): T[] {
  const all = [...technologies];
  const known = byName(all);
  const dependents = new Map<string, number[]>();
  const ready = new TinyQueue<number>();
  const waiting = all.map((technology, index) => {
    const prerequisites = technology.prerequisites.filter((name) => known.has(name));
    for (const name of prerequisites) appendTo(dependents, name, index);
    if (prerequisites.length === 0) ready.push(index);
    return prerequisites.length;
  });
  const order: T[] = [];
  for (let next = ready.pop(); next !== undefined; next = ready.pop()) {
    order.push(all[next]);
    for (const index of dependents.get(all[next].name) ?? []) if (--waiting[index] === 0) ready.push(index);
  }
  return order;
}

export function sortTechnologies(game: Game): Technology[] {
  rejectCycle(game);
  return topologicalOrder(game.technologies.values());
}

export function rejectCycle(game: Game): void {
  const cycle = findCycle(game.technologies.values());
  if (cycle) throw badInput("technology-cycle", `technologies need each other: ${cycle.join(" -> ")}`);
}

/** A path on which each technology needs the next, and whose last name is its first. */
export function findCycle(technologies: Iterable<Dependent>): string[] | undefined {
  const stuck = byName(technologies);
  for (const { name } of topologicalOrder(stuck.values())) stuck.delete(name);
  const path = new Map<string, number>();
  let name: string | undefined = stuck.keys().next().value;
  // Each stuck technology has a stuck prerequisite, so the walk must come round.
  while (name !== undefined && !path.has(name)) {
    path.set(name, path.size);
    name = stuck.get(name)?.prerequisites.find((prerequisite) => stuck.has(prerequisite));
  }
  return name === undefined ? undefined : [...[...path.keys()].slice(path.get(name)), name];
}
