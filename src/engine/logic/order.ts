import TinyQueue from "tinyqueue";
import { badInput } from "../../model/errors.js";
import type { Game, Technology } from "../../model/game.js";
import { appendTo, byName } from "../../model/queries.js";

type Dependent = Pick<Technology, "name" | "prerequisites">;

/** Kahn's algorithm, in linear time. Leaves out whatever is on a cycle or behind one; ignores unknown names. */
export function topologicalOrder<T extends Dependent>(technologies: Iterable<T>): T[] {
  const order: T[] = [];
  let taken = 0;
  walk(
    [...technologies],
    (technology) => order.push(technology),
    () => order[taken++],
  );
  return order;
}

/** A topological order in which ties follow the file. */
export function sortTechnologies(game: Game): Technology[] {
  const all = [...game.technologies.values()];
  const position = new Map(all.map((technology, index) => [technology, index]));
  const ready = new TinyQueue<Technology>([], (a, b) => (position.get(a) ?? 0) - (position.get(b) ?? 0));
  const order = walk(
    all,
    (technology) => ready.push(technology),
    () => ready.pop(),
  );
  if (order.length < all.length) rejectCycle(game);
  return order;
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

function walk<T extends Dependent>(all: T[], offer: (ready: T) => unknown, next: () => T | undefined): T[] {
  const known = byName(all);
  const dependents = new Map<string, { technology: T; waiting: number }[]>();
  for (const technology of all) {
    const prerequisites = technology.prerequisites.filter((name) => known.has(name));
    const entry = { technology, waiting: prerequisites.length };
    for (const name of prerequisites) appendTo(dependents, name, entry);
    if (entry.waiting === 0) offer(technology);
  }
  const order: T[] = [];
  for (let technology = next(); technology; technology = next()) {
    order.push(technology);
    for (const entry of dependents.get(technology.name) ?? []) {
      if (--entry.waiting === 0) offer(entry.technology);
    }
  }
  return order;
}
