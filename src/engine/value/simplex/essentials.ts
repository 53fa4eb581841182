import type { Basis } from "./basis.js";
import type { Prices } from "./prices.js";
import type { WorkingSet } from "./working-set.js";

/**
 * The rows that the prices of some rows rest on, those included. The basis must be fresh.
 *
 * With each row come all those of the column that pivots on it, so the columns of these rows are a basis by themselves,
 * at the same prices. A row that is left out is free again, so what a rival maker takes stays where it would otherwise
 * look like a bargain.
 */
export function essentialRows(wanted: readonly number[], set: WorkingSet, basis: Basis, prices: Prices): number[] {
  const { starts, indexes, values } = set.entries;
  const isKept = new Uint8Array(basis.columns.length);
  const kept: number[] = [];

  function keep(first: number): void {
    const due = [first];
    for (let row = due.pop(); row !== undefined; row = due.pop()) {
      if (isKept[row]) continue;
      isKept[row] = 1;
      kept.push(row);
      const column = basis.columns[row];
      for (let at = starts[column]; at < starts[column + 1]; at++) due.push(indexes[at]);
    }
  }

  /** The dearest thing that the column takes among the rows left out, where it would be a bargain without them; or -1. */
  function missedBy(column: number): number {
    let loss = set.costs[column];
    let dearest = -1;
    let most = 0;
    for (let at = starts[column]; at < starts[column + 1]; at++) {
      const cost = -values[at] * prices.priceOf(indexes[at]);
      if (isKept[indexes[at]]) loss += cost;
      else if (cost > most) [dearest, most] = [indexes[at], cost];
    }
    return loss < 0 ? dearest : -1;
  }

  for (const row of wanted) keep(row);
  for (let before = 0; before < kept.length; ) {
    before = kept.length;
    for (let column = 0; column < set.origins.length; column++) {
      if (set.forbidden[column]) continue;
      for (let row = missedBy(column); row >= 0; row = missedBy(column)) keep(row);
    }
  }
  return kept;
}
