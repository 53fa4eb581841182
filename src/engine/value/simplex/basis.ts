import { Factors } from "./factors.js";
import { NONE } from "./lists.js";
import { Columns, type Line, NEGLIGIBLE, withRoom } from "./sparse.js";
import { Vector } from "./vector.js";
import type { WorkingSet } from "./working-set.js";

/** More would gather much rounding error. */
const MOST_EXCHANGES = 100;
/** As a share of the terms of a sum. */
const HARMLESS_ERROR = 1e-12;
/** What going through an exchange costs beside its entries, in entries. */
const EFFORT_PER_EXCHANGE = 8;

/** Shared, because tableaus come and go, and each typed array that is dropped hastens a full garbage collection. */
const spareVectors: Vector[] = [];

interface Exchange {
  position: number;
  pivot: number;
  /** The new column in terms of the basis before it, less its pivot. */
  runs: Vector;
  /** The rows that there were then. */
  size: number;
}

/** A basis to go back to. Most never are, so it is factored on the first return. */
export interface SavedBasis {
  columns: readonly number[];
  factors?: Factors;
}

/** One column for each row of the working set, as factors with the exchanges made since. */
export class Basis {
  /** By position. */
  readonly columns: number[] = [];
  private readonly set: WorkingSet;
  private readonly factors: Factors;
  private readonly exchanges: Exchange[] = [];
  /** The `runs` of each exchange once more, without the zeros. */
  private readonly exchangeRuns = new Columns();
  private exchangeEffort = 0;
  /** For each column of the working set, 1 where it is in the basis. */
  private held = new Uint8Array(0);

  constructor(set: WorkingSet) {
    this.set = set;
    this.factors = new Factors(set.entries);
  }

  get fresh(): boolean {
    return this.exchanges.length === 0;
  }

  /** Whether the exchanges have cost more than factoring afresh would. */
  get worn(): boolean {
    return this.exchanges.length >= MOST_EXCHANGES || this.exchangeEffort > this.factors.effort + 5000;
  }

  /** By position, the row that was its pivot at the last factoring. */
  get rows(): Int32Array {
    return this.factors.rows;
  }

  positionOf(row: number): number {
    return this.factors.positions[row];
  }

  /** The column that pivots on a row. The basis must be fresh. */
  columnOf(row: number): number {
    return this.columns[this.factors.positions[row]];
  }

  holds(column: number): boolean {
    return this.held[column] === 1;
  }

  /** False where it turns out to be singular. */
  restore(saved: SavedBasis): boolean {
    const { columns, factors, set } = this;
    this.hold(saved.columns);
    if (saved.factors) {
      this.dropExchanges();
      factors.copy(saved.factors);
    } else {
      if (!this.factor()) return false;
      saved.columns = [...columns];
      saved.factors = new Factors(set.entries).copy(factors);
    }
    this.extend();
    return true;
  }

  /** Starts from the given columns in place of the surpluses. False where they are singular. */
  adopt(columns: readonly number[]): boolean {
    this.extend();
    this.hold(columns);
    return this.factor();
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

  /** Factors the columns afresh, which moves them to new positions. False where they are singular. */
  factor(): boolean {
    this.dropExchanges();
    return this.factors.factor(this.columns);
  }

  /** Writes the runs, by position, that yield some amounts of the rows. */
  writeRuns({ indexes, values }: Line, runs: Vector): void {
    const { positions } = this.factors;
    runs.clear(this.columns.length);
    for (let i = 0; i < indexes.length; i++) runs.add(positions[indexes[i]], values[i]);
    this.solve(runs);
  }

  /** The runs that add up to a column. */
  express(column: number): Vector {
    const { starts, indexes, values } = this.set.entries;
    const { positions } = this.factors;
    const runs = (spareVectors.pop() ?? new Vector()).clear(this.columns.length);
    for (let at = starts[column]; at < starts[column + 1]; at++) runs.add(positions[indexes[at]], values[at]);
    this.solve(runs);
    return runs;
  }

  /** Puts a column at the position, and restates some runs in the new basis. It keeps what `express` made. */
  exchange(position: number, column: number, expressed: Vector, runs: Vector): void {
    const { exchanges, exchangeRuns } = this;
    const { values } = expressed;
    const size = this.columns.length;
    exchanges.push({ position, pivot: values[position], runs: expressed, size });
    values[position] = 0;
    exchangeRuns.open(size);
    for (let at = expressed.from(0); at !== NONE; at = expressed.from(at + 1)) {
      if (Math.abs(values[at]) >= NEGLIGIBLE) exchangeRuns.push(at, values[at]);
    }
    exchangeRuns.close();
    this.held[this.columns[position]] = 0;
    this.held[column] = 1;
    this.columns[position] = column;
    this.follow(exchanges.length - 1, runs);
  }

  /** Writes the prices at which each column breaks even, in the order of `rows`. The basis must be fresh. */
  writePrices(vector: Vector): void {
    const { columns, set } = this;
    vector.clear(columns.length);
    for (let position = 0; position < columns.length; position++) vector.set(position, set.costs[columns[position]]);
    this.factors.solveTransposed(vector);
  }

  /** Writes how one unit of each of the `rows` bears on the runs at a position: a row of the inverse. */
  writeInverseRow(wanted: number, vector: Vector): void {
    const { exchanges } = this;
    const { values } = vector.clear(this.columns.length);
    vector.set(wanted, 1);
    // An exchange changes its own position alone, so few entries are in play until the factors are reached.
    const inPlay = [wanted];
    for (let i = exchanges.length - 1; i >= 0; i--) {
      const { position, pivot, runs, size } = exchanges[i];
      const rates = runs.values;
      let value = values[position];
      this.exchangeEffort += EFFORT_PER_EXCHANGE + inPlay.length;
      for (let j = 0; j < inPlay.length; j++) if (inPlay[j] < size) value -= rates[inPlay[j]] * values[inPlay[j]];
      if (values[position] === 0) {
        if (Math.abs(value) < NEGLIGIBLE) continue;
        if (!inPlay.includes(position)) inPlay.push(position);
      }
      vector.set(position, value / pivot);
    }
    this.factors.solveTransposed(vector);
  }

  /** Whether that row of the inverse is true to the columns themselves, and gives the runs for a demand. */
  confirms(wanted: number, inverseRow: Vector, demand: Line, runs: number): boolean {
    const { columns } = this;
    const { positions } = this.factors;
    const { starts, indexes, values } = this.set.entries;
    const weights = inverseRow.values;
    const sumsTo = (sum: number, rows: Int32Array, amounts: Float64Array, from: number, to: number): boolean => {
      let error = -sum;
      let size = 1;
      for (let at = from; at < to; at++) {
        const term = amounts[at] * weights[positions[rows[at]]];
        error += term;
        size += Math.abs(term);
      }
      return Math.abs(error) < HARMLESS_ERROR * size;
    };
    return (
      sumsTo(runs, Int32Array.from(demand.indexes), Float64Array.from(demand.values), 0, demand.indexes.length) &&
      columns.every((column, at) => sumsTo(Number(at === wanted), indexes, values, starts[column], starts[column + 1]))
    );
  }

  private solve(vector: Vector): void {
    const { exchanges } = this;
    this.factors.solve(vector);
    for (let exchange = 0; exchange < exchanges.length; exchange++) {
      if (vector.values[exchanges[exchange].position] !== 0) this.follow(exchange, vector);
    }
  }

  private hold(chosen: readonly number[]): void {
    const { columns, held } = this;
    held.fill(0);
    columns.length = chosen.length;
    for (let position = 0; position < columns.length; position++) {
      columns[position] = chosen[position];
      held[columns[position]] = 1;
    }
  }

  private dropExchanges(): void {
    for (const { runs } of this.exchanges.splice(0)) spareVectors.push(runs);
    this.exchangeRuns.clear();
    this.exchangeEffort = 0;
  }

  private follow(exchange: number, vector: Vector): void {
    const { position, pivot, runs } = this.exchanges[exchange];
    const { values } = vector;
    values[position] /= pivot;
    if (Math.abs(values[position]) < NEGLIGIBLE) return;
    this.exchangeRuns.addTo(values, exchange, -values[position]);
    vector.markLike(runs);
    this.exchangeEffort += EFFORT_PER_EXCHANGE + this.exchangeRuns.lengthOf(exchange);
  }
}
