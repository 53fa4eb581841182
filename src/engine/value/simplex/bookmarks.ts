import type { Basis, SavedBasis } from "./basis.js";
import type { Prices } from "./prices.js";
import type { Line } from "./sparse.js";

const MOST_KEPT = 128;
/** Columns by which a basis must differ from the latest to be worth keeping, and from the present one to be gone to. */
const NOVEL = 12;
const DISTANT = 6;
/** Columns that may be allowed or forbidden before a bookmark costs more exchanges to mend than it saves. */
const MOST_CHANGES = 24;

interface Bookmark extends SavedBasis {
  /** By row. */
  prices: Float64Array;
  /** The changes that there had been. */
  changes: number;
}

/**
 * Bases that were the cheapest for earlier demands. The dual method raises what a demand is worth until it is met, so
 * the basis at whose prices it is worth most has the least way to go. Where by-products abound that saves many exchanges.
 */
export class Bookmarks {
  private readonly basis: Basis;
  private readonly prices: Prices;
  /** The oldest first. */
  private readonly kept: Bookmark[] = [];
  /** The one that was last made or gone to. */
  private latest: readonly number[] = [];
  private changes = 0;

  constructor(basis: Basis, prices: Prices) {
    this.basis = basis;
    this.prices = prices;
  }

  noteChange(): void {
    this.changes++;
    while (this.kept.length > 0 && this.changes - this.kept[0].changes > MOST_CHANGES) this.kept.shift();
  }

  /** Keeps the basis, if it has come far from the latest. */
  mark(): void {
    const { kept, changes } = this;
    if (this.latest.length > 0 && !this.differsBy(NOVEL, this.latest)) return;
    const columns = [...this.basis.columns];
    const prices = new Float64Array(columns.length);
    for (let row = 0; row < prices.length; row++) prices[row] = this.prices.priceOf(row);
    this.latest = columns;
    if (kept.push({ columns, factors: undefined, prices, changes }) > MOST_KEPT) kept.shift();
  }

  /** Goes to a better basis to start from, for a demand on the rows of the working set. */
  turnTo({ indexes, values }: Line): "stayed" | "turned" | "singular" {
    let best: Bookmark | undefined;
    let most = 0;
    for (let i = 0; i < indexes.length; i++) most += values[i] * this.prices.priceOf(indexes[i]);
    for (const bookmark of this.kept) {
      const { prices } = bookmark;
      let worth = 0;
      for (let i = 0; i < indexes.length; i++) if (indexes[i] < prices.length) worth += values[i] * prices[indexes[i]];
      if (worth <= most) continue;
      best = bookmark;
      most = worth;
    }
    if (!best || !this.differsBy(DISTANT, best.columns)) return "stayed";
    this.latest = best.columns;
    if (!this.basis.restore(best)) return "singular";
    this.prices.recompute();
    return "turned";
  }

  private differsBy(least: number, columns: readonly number[]): boolean {
    let missing = 0;
    for (let at = 0; at < columns.length && missing < least; at++) if (!this.basis.holds(columns[at])) missing++;
    return missing >= least;
  }
}
