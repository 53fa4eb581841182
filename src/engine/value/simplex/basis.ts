import { Factors } from "./factors.js";
import { Columns, NEGLIGIBLE, withRoom } from "./sparse.js";
import type { WorkingSet } from "./working-set.js";

/** More would gather much rounding error. */
const MOST_EXCHANGES = 100;

/** Shared, because tableaus come and go, and each typed array that is dropped hastens a full garbage collection. */
const spareVectors: Float64Array[] = [];

interface Exchange {
  position: number;
  pivot: number;
  /** The new column in terms of the basis before it, less its pivot. */
  runs: Float64Array;
  /** The rows that there were then. */
  size: number;
}

/** A basis that can be gone back to with no factoring. */
export interface SavedBasis {
  columns: readonly number[];
  factors: Factors;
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

  holds(column: number): boolean {
    return this.held[column] === 1;
  }

  /** The basis must be fresh. */
  save(): SavedBasis {
    return { columns: [...this.columns], factors: new Factors(this.set.entries).copy(this.factors) };
  }

  restore(saved: SavedBasis): void {
    this.hold(saved.columns);
    this.dropExchanges();
    this.factors.copy(saved.factors);
    this.extend();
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

  /** Turns amounts of the rows into the runs, by position, that yield them. */
  solve(vector: Float64Array): void {
    this.factors.solve(vector);
    for (let exchange = 0; exchange < this.exchanges.length; exchange++) this.follow(exchange, vector);
  }

  /** The runs that add up to a column. */
  express(column: number): Float64Array {
    const size = this.columns.length;
    const spare = spareVectors.pop();
    const runs = spare && spare.length >= size ? spare.fill(0, 0, size) : new Float64Array(2 * size);
    this.set.entries.addTo(runs, column, 1);
    this.solve(runs);
    return runs;
  }

  /** Puts a column at the position, and restates some runs in the new basis. It keeps what `express` made. */
  exchange(position: number, column: number, expressed: Float64Array, runs: Float64Array): void {
    const { exchanges, exchangeRuns } = this;
    const size = this.columns.length;
    exchanges.push({ position, pivot: expressed[position], runs: expressed, size });
    expressed[position] = 0;
    exchangeRuns.gather(expressed, size);
    this.held[this.columns[position]] = 0;
    this.held[column] = 1;
    this.columns[position] = column;
    this.follow(exchanges.length - 1, runs);
  }

  /** Writes the prices at which each column breaks even. The basis must be fresh. */
  writePrices(vector: Float64Array): void {
    const { columns, set } = this;
    for (let position = 0; position < columns.length; position++) vector[position] = set.costs[columns[position]];
    this.factors.solveTransposed(vector, [...columns.keys()]);
  }

  /** Writes how one unit of each row bears on the runs at a position: a row of the inverse. */
  writeInverseRow(wanted: number, vector: Float64Array): void {
    const { exchanges } = this;
    vector.fill(0, 0, this.columns.length);
    vector[wanted] = 1;
    // An exchange changes its own position alone, so few entries are in play until the factors are reached.
    const inPlay = [wanted];
    for (let i = exchanges.length - 1; i >= 0; i--) {
      const { position, pivot, runs, size } = exchanges[i];
      let value = vector[position];
      for (let j = 0; j < inPlay.length; j++) if (inPlay[j] < size) value -= runs[inPlay[j]] * vector[inPlay[j]];
      if (vector[position] === 0) {
        if (Math.abs(value) < NEGLIGIBLE) continue;
        if (!inPlay.includes(position)) inPlay.push(position);
      }
      vector[position] = value / pivot;
    }
    this.factors.solveTransposed(vector, inPlay);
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

  private follow(exchange: number, vector: Float64Array): void {
    const { position, pivot } = this.exchanges[exchange];
    vector[position] /= pivot;
    if (Math.abs(vector[position]) < NEGLIGIBLE) return;
    this.exchangeRuns.addTo(vector, exchange, -vector[position]);
    this.exchangeEffort += this.exchangeRuns.lengthOf(exchange);
  }
}
