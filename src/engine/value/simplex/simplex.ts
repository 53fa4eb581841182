import { Basis } from "./basis.js";
import type { Line, Matrix } from "./matrix.js";
import { Prices, SMALLEST_PIVOT } from "./prices.js";
import { SparseVector } from "./sparse-vector.js";

/** Fewer runs than this, scaled, are none. */
const NO_RUNS = 1e-12;
/** How far a pivot, worked out by row and by column, may differ before the factors are distrusted. */
const PIVOT_DRIFT = 1e-5;
const MOST_DOUBTS = 4;

/** `worn` and `doubtful` both call for fresh factors; the second means that rounding error has shown. */
type Outcome = "solved" | "impossible" | "worn" | "doubtful";

/**
 * Finds the cheapest runs of the allowed columns that yield at least a demand; surplus is thrown away.
 *
 * One instance answers many thousands of demands. It keeps its basis between them, since prices that were right for
 * one demand are nearly right for the next: most answers take a few exchanges of the dual simplex method, or none.
 * A column that is forbidden may stay in the basis until some demand would run it.
 */
export class Simplex {
  private readonly matrix: Matrix;
  private readonly basis: Basis;
  private readonly prices: Prices;
  private readonly runs: SparseVector;
  private readonly entering: SparseVector;
  /** Exchanges made so far: a measure of work that is the same on every machine. */
  work = 0;

  constructor(matrix: Matrix) {
    this.matrix = matrix;
    this.basis = new Basis(matrix);
    this.prices = new Prices(matrix, this.basis);
    this.runs = new SparseVector(matrix.rows.length);
    this.entering = new SparseVector(matrix.rows.length);
  }

  /** A column is forbidden until it is allowed. */
  allow(column: number, allowed: boolean): void {
    this.prices.allow(column, allowed);
  }

  /** Forbids a column for good. */
  retire(column: number): void {
    this.allow(column, false);
  }

  /** What one more of the row would have cost the last demand. */
  priceOf(row: number): number {
    return this.prices.lossOf(row) * this.matrix.worths[row];
  }

  /**
   * The columns that run and how often, or why there are none: `gave-up` says nothing about the demand.
   * With some `slack`, it stops once no shortfall is worth more than that share of the cost.
   */
  solve(demand: Line, slack = 0): Line | "impossible" | "gave-up" {
    const { runs, basis, matrix } = this;
    const { line, size } = matrix.scaled(demand);
    let outcome = this.attempt(line, slack);
    if (outcome === "doubtful") {
      basis.reset();
      this.prices.recompute();
      outcome = this.attempt(line, slack);
    }
    if (outcome === "doubtful" && !this.refresh()) {
      basis.reset();
      this.prices.recompute();
    }
    if (outcome !== "solved") return outcome === "impossible" ? outcome : "gave-up";
    const answer: Line = { indexes: [], values: [] };
    for (let i = 0; i < runs.count; i++) {
      const position = runs.indexes[i];
      const column = basis.columns[position];
      if (runs.values[position] <= NO_RUNS || column < basis.columns.length) continue;
      answer.indexes.push(column);
      answer.values.push((runs.values[position] * size) / matrix.sizes[column]);
    }
    return answer;
  }

  private attempt(demand: Line, slack: number): Outcome {
    const limit = this.work + 1000 + 3 * this.matrix.columns.length;
    let last: Outcome | undefined;
    for (let doubts = 0; doubts < MOST_DOUBTS && this.work < limit; ) {
      if ((last !== undefined || this.basis.worn) && !this.refresh()) break;
      const outcome = this.takeBargains() ?? this.meet(demand, slack);
      // Rounding error can make a demand look impossible, so that verdict needs fresh factors.
      if (outcome === "solved" || (outcome === "impossible" && last === outcome)) return outcome;
      if (outcome !== "worn") doubts++;
      last = outcome;
    }
    return "doubtful";
  }

  /** The primal method, for a made-up demand that runs each column of the basis once and so never stalls. */
  private takeBargains(): Outcome | undefined {
    const { basis, entering, prices } = this;
    let room: Float64Array | undefined;
    for (let column = prices.bestBargain(); column >= 0; column = prices.bestBargain()) {
      if (basis.worn) return "worn";
      room ??= new Float64Array(basis.columns.length).fill(1);
      basis.express(this.matrix.columns[column], entering);
      let leaving = -1;
      let step = Infinity;
      for (let i = 0; i < entering.count; i++) {
        const position = entering.indexes[i];
        const rate = entering.values[position];
        if (rate <= SMALLEST_PIVOT || room[position] >= step * rate) continue;
        leaving = position;
        step = room[position] / rate;
      }
      if (leaving < 0) {
        prices.dismiss(column);
        continue;
      }
      prices.findEffects(leaving);
      if (!this.exchange(leaving, column)) return "doubtful";
      for (let i = 0; i < entering.count; i++) room[entering.indexes[i]] -= step * entering.values[entering.indexes[i]];
      room[leaving] = step;
    }
    return undefined;
  }

  /** The dual method: drops whatever runs backwards or is forbidden, for the column that raises prices least. */
  private meet(demand: Line, slack: number): Outcome {
    const { basis, runs, entering, prices } = this;
    basis.express(demand, runs);
    for (let leaving = this.worstPosition(slack); leaving >= 0; leaving = this.worstPosition(slack)) {
      if (basis.worn) return "worn";
      prices.findEffects(leaving);
      const column = prices.cheapestRemedy(Math.sign(runs.values[leaving]));
      if (column < 0 && Math.abs(runs.values[leaving]) > SMALLEST_PIVOT) return "impossible";
      let step = 0;
      if (column >= 0) {
        basis.express(this.matrix.columns[column], entering);
        if (!this.exchange(leaving, column)) return "doubtful";
        step = runs.values[leaving] / entering.values[leaving];
        for (let i = 0; i < entering.count; i++)
          runs.add(entering.indexes[i], -step * entering.values[entering.indexes[i]]);
      }
      runs.values[leaving] = step;
      runs.gather();
    }
    return "solved";
  }

  /** The position that most needs mending, or -1 where none does. */
  private worstPosition(slack: number): number {
    const { indexes, values, count } = this.runs;
    const { columns } = this.basis;
    const { costs } = this.matrix;
    let worst = -1;
    let most = NO_RUNS;
    let forbidden = -1;
    let cost = 0;
    for (let i = 0; i < count; i++) {
      const position = indexes[i];
      const value = values[position];
      cost += value * costs[columns[position]];
      if (value > NO_RUNS && this.prices.allows(columns[position])) continue;
      if (value > NO_RUNS) forbidden = position;
      if (Math.abs(value) <= most) continue;
      worst = position;
      most = Math.abs(value);
    }
    return most > slack * Math.min(1, cost) ? worst : forbidden;
  }

  /** False where rounding error has made the exchange unsafe. */
  private exchange(position: number, column: number): boolean {
    const { basis, entering, prices } = this;
    const pivot = entering.values[position];
    this.work++;
    if (!(Math.abs(pivot - prices.effectOf(column)) < PIVOT_DRIFT * Math.abs(pivot))) return false;
    prices.exchange(basis.columns[position], column);
    basis.exchange(position, column, entering);
    return true;
  }

  private refresh(): boolean {
    if (!this.basis.factor()) return false;
    this.prices.recompute();
    return true;
  }
}
