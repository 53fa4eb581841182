import { sortTechnologies } from "../../engine/logic/order.js";
import type { Game, GoodId, Technology } from "../../model/game.js";
import { compareText } from "../../model/queries.js";
import { titlesOf } from "./words.js";

/** A stretch of the game: all that the next science pack opens. */
export interface Tier {
  index: number;
  title: string;
  pack?: GoodId;
  /** Each after its prerequisites. */
  technologies: Technology[];
}

export interface Tiers {
  /** The first is the start, which takes no pack. */
  all: Tier[];
  /** The technologies, tier after tier. */
  order: Technology[];
  ofTechnology: Map<string, Tier>;
}

/** Where research takes no packs, this many stretches at most are cut by depth in the tree. */
const MOST_STAGES = 8;

/** A technology belongs to the latest pack that it, or anything before it, takes. */
export function findTiers(game: Game, titles = titlesOf(game)): Tiers {
  const order = sortTechnologies(game);
  const depths = inherit(order, (_, before) => before + 1);
  const packs = packsInOrder(order, depths);
  const rank = new Map(packs.map((pack, index) => [pack, index + 1]));
  const deepest = order.reduce((most, { name }) => Math.max(most, depths.get(name) ?? 0), 0);
  const stages = Math.min(deepest, MOST_STAGES);
  const indexes = inherit(order, ({ name, packs: taken }, before) =>
    packs.length === 0
      ? Math.ceil(((depths.get(name) ?? 0) * stages) / deepest)
      : Math.max(before, ...taken.map(({ good }) => rank.get(good) ?? 0)),
  );
  const later =
    packs.length === 0
      ? Array.from({ length: stages }, (_, index) => ({ title: `Stage ${index + 1}` }))
      : packs.map((pack) => ({ title: titles.good(pack).replace(/(?<=.) science pack$/, ""), pack }));
  const all = [{ title: "Start" }, ...later].map((tier, index): Tier => ({ ...tier, index, technologies: [] }));
  const ofTechnology = new Map<string, Tier>();
  for (const technology of order.toSorted((a, b) => (depths.get(a.name) ?? 0) - (depths.get(b.name) ?? 0))) {
    const tier = all[indexes.get(technology.name) ?? 0];
    tier.technologies.push(technology);
    ofTechnology.set(technology.name, tier);
  }
  return { all, order: all.flatMap(({ technologies }) => technologies), ofTechnology };
}

/** Gives each technology a number made from the largest among its prerequisites. */
function inherit(order: Technology[], next: (technology: Technology, before: number) => number): Map<string, number> {
  const numbers = new Map<string, number>();
  for (const technology of order) {
    const before = technology.prerequisites.reduce((most, name) => Math.max(most, numbers.get(name) ?? 0), 0);
    numbers.set(technology.name, next(technology, before));
  }
  return numbers;
}

/** By how deep in the tree each is first taken; of two that tie, the more widely used is the earlier. */
function packsInOrder(order: Technology[], depths: Map<string, number>): GoodId[] {
  const packs = new Map<GoodId, { depth: number; uses: number }>();
  for (const { name, packs: taken } of order) {
    for (const { good } of taken) {
      const { depth, uses } = packs.get(good) ?? { depth: Infinity, uses: 0 };
      packs.set(good, { depth: Math.min(depth, depths.get(name) ?? 0), uses: uses + 1 });
    }
  }
  const sorted = [...packs].sort(([a, x], [b, y]) => x.depth - y.depth || y.uses - x.uses || compareText(a, b));
  return sorted.map(([pack]) => pack);
}
