import { Factors } from "./factors.js";
import { type Line, withRoom, zeroed } from "./sparse.js";
import type { WorkingSet } from "./working-set.js";

/** Each lengthens the factors, and adds to their rounding error. */
const MOST_EXCHANGES = 50;

/** A basis to go back to. Most never are, so it is factored on the first return. */
export interface SavedBasis {
  columns: readonly number[];
  factors?: Factors;
}

/** One column for each row of the working set. */
export class Basis {
  /** By row. */
  columns: number[] = [];
  private readonly set: WorkingSet;
  private readonly factors = new Factors();
  /** For each column of the working set, 1 where it is in the basis. */
  private held = new Uint8Array(0);

  constructor(set: WorkingSet) {
    this.set = set;
  }

  get fresh(): boolean {
    return this.factors.replaced === 0;
  }

  get worn(): boolean {
    return this.factors.replaced >= MOST_EXCHANGES;
  }

  holds(column: number): boolean {
    return this.held[column] === 1;
  }

  /** Rows that have come since hold their surplus. False where it turns out to be singular. */
  restore(saved: SavedBasis): boolean {
    this.columns = [...saved.columns];
    this.held = zeroed(this.held, this.set.origins.length);
    for (const column of saved.columns) this.held[column] = 1;
    if (saved.factors) this.factors.copy(saved.factors);
    else {
      if (!this.factor()) return false;
      saved.columns = [...this.columns];
      saved.factors = new Factors().copy(this.factors);
    }
    this.extend();
    return true;
  }

  /** Takes in the surplus of each row that the working set has gained. */
  extend(): void {
    const { surpluses, origins } = this.set;
    this.held = withRoom(this.held, origins.length);
    while (this.columns.length < surpluses.length) {
      this.held[surpluses[this.columns.length]] = 1;
      this.columns.push(surpluses[this.columns.length]);
      this.factors.addSurplus();
    }
  }

  /** Factors the columns afresh, which moves them to other rows. False where they are singular. */
  factor(): boolean {
    return this.factors.factor(this.set.entries, this.columns);
  }

  /** The runs that yield some amounts of the rows. This and the next three write over `spare` where it has room. */
  runsFor({ indexes, values }: Line, spare: Float64Array): Float64Array {
    const runs = zeroed(spare, this.columns.length);
    for (let i = 0; i < indexes.length; i++) runs[indexes[i]] += values[i];
    this.factors.solve(runs);
    return runs;
  }

  /** The runs that add up to a column. */
  express(column: number, spare: Float64Array): Float64Array {
    const { starts, indexes, values } = this.set.entries;
    const runs = zeroed(spare, this.columns.length);
    for (let at = starts[column]; at < starts[column + 1]; at++) runs[indexes[at]] += values[at];
    this.factors.solve(runs);
    return runs;
  }

  /** The prices at which each column breaks even. */
  prices(spare: Float64Array): Float64Array {
    const { columns, set } = this;
    const prices = zeroed(spare, columns.length);
    for (let row = 0; row < columns.length; row++) prices[row] = set.costs[columns[row]];
    this.factors.solveTransposed(prices);
    return prices;
  }

  /** How one unit of each row bears on the runs of one row's column. */
  inverseRow(row: number, spare: Float64Array): Float64Array {
    const weights = zeroed(spare, this.columns.length);
    weights[row] = 1;
    this.factors.solveTransposed(weights);
    return weights;
  }

  /** Puts a column at the row, straight after `express` and `inverseRow` for them, and restates some runs. */
  exchange(row: number, column: number, expressed: Float64Array, runs: Float64Array): void {
    const { columns, held } = this;
    const step = runs[row] / expressed[row];
    for (let other = 0; other < columns.length; other++) runs[other] -= step * expressed[other];
    runs[row] = step;
    this.factors.replace(row, expressed[row]);
    held[columns[row]] = 0;
    held[column] = 1;
    columns[row] = column;
  }
}
