import type { GoodId } from "./game.js";
import { compareText } from "./queries.js";
import { type BillLine, MINOR_SHARE, type PlayFigures, type Roll } from "./roll.js";

export const MINOR_NOTE = `Under ${100 * MINOR_SHARE}% of a run's cost, so held loosely`;
const MOST_STAPLES = 5;

/** A roll in a few numbers, which give no recipe away. Ratios are new to original. */
export interface Figures extends PlayFigures {
  recipes: number;
  /** Recipes with new ingredients, recycling that follows them included. */
  changed: number;
  /** The share of goods that cost 0.8 to 1.25 of the original when they can first be made. */
  within25: number;
  /** The median ratio of a good's cost. */
  typical: number;
  /** The lowest and highest ratio of a good's cost. */
  cost: [number, number];
  /** The lowest and highest ratio among the main resources of a whole run. */
  bill: [number, number];
}

/** Water is the usual one: millions of units that cost next to nothing, whose large moves need a word beside them. */
export function isMinor({ share }: BillLine): boolean {
  return share < MINOR_SHARE;
}

/** Resources that do the same job at the same cost share one line. */
export function resourcesOfLine({ resource, tiedWith = [] }: BillLine): string[] {
  return [resource, ...tiedWith];
}

export function figuresOf({ decisions, costs, bill, play }: Roll): Figures {
  const ratios = costs
    .filter(({ unlocked }) => unlocked.before > 0)
    .map(({ unlocked }) => unlocked.after / unlocked.before);
  const close = ratios.filter((ratio) => ratio >= 0.8 && ratio <= 1.25);
  const main = bill.filter((line) => !isMinor(line));
  return {
    recipes: decisions.size,
    changed: [...decisions.values()].filter(({ kind }) => kind !== "stayed").length,
    within25: ratios.length > 0 ? close.length / ratios.length : 1,
    typical: ratios.toSorted((a, b) => a - b)[ratios.length >> 1] ?? 1,
    cost: extent(ratios),
    bill: extent(main.map(({ before, after }) => after / before)),
    ...play,
  };
}

function extent(ratios: number[]): [number, number] {
  const sorted = ratios.toSorted((a, b) => a - b);
  return [sorted[0] ?? 1, sorted.at(-1) ?? 1];
}

/** Rounded down, so that 100% means all. The small addend keeps 0.57 from reading as 56%. */
export function percent(share: number): string {
  return `${Math.floor(100 * share + 1e-9)}%`;
}

/** The goods that the most recipes have come to take, from each recipe's old ingredients and its new ones. */
export function staplesOf(recipes: Iterable<[before: readonly GoodId[], after: readonly GoodId[]]>): GoodId[] {
  const uses = new Map<GoodId, number>();
  for (const [before, after] of recipes) {
    for (const good of after) if (!before.includes(good)) uses.set(good, (uses.get(good) ?? 0) + 1);
  }
  return [...uses]
    .filter(([, count]) => count > 1)
    .sort(([a, x], [b, y]) => y - x || compareText(a, b))
    .slice(0, MOST_STAPLES)
    .map(([good]) => good);
}
