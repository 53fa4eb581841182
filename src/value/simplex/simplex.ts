import { Basis } from "./basis.js";
import type { Line, Matrix } from "./matrix.js";
import { SparseVector } from "./sparse-vector.js";

/** Fewer runs than this are none. */
const NO_RUNS = 1e-9;
/** A smaller saving than this is none. */
const NO_SAVING = 1e-8;
const SMALLEST_PIVOT = 1e-9;
/** How far a pivot, worked out by row and by column, may differ before the factors are distrusted. */
const PIVOT_DRIFT = 1e-6;

type Outcome = "solved" | "impossible" | "lost";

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
  private readonly allowed: boolean[] = [];
  private readonly inBasis: boolean[] = [];
  /** For each column, its cost less what its flows are worth. For a row's surplus, that is the row's price. */
  private readonly losses: number[] = [];
  /** Columns that may run at a profit, which the prices must rule out before any demand is answered. */
  private readonly bargains = new Set<number>();
  private readonly runs: SparseVector;
  private readonly entering: SparseVector;
  private readonly prices: SparseVector;
  /** How each column bears on the position that is leaving. */
  private effects = new SparseVector(0);
  /** Exchanges made so far: a measure of work that is the same on every machine. */
  work = 0;

  constructor(matrix: Matrix) {
    const size = matrix.rows.length;
    this.matrix = matrix;
    this.basis = new Basis(matrix);
    this.runs = new SparseVector(size);
    this.entering = new SparseVector(size);
    this.prices = new SparseVector(size);
    for (let row = 0; row < size; row++) {
      this.allowed.push(true);
      this.inBasis.push(true);
      this.losses.push(0);
    }
  }

  allow(column: number, allowed: boolean): void {
    if (column >= this.allowed.length) this.adoptNewColumns();
    if (this.allowed[column] === allowed) return;
    this.allowed[column] = allowed;
    this.noteBargain(column);
  }

  allows(column: number): boolean {
    return this.allowed[column];
  }

  /** What one more of the row would have cost the last demand. */
  priceOf(row: number): number {
    return this.losses[row];
  }

  /** The columns that run and how often, or undefined where the demand cannot be met. */
  solve(demand: Line): Line | undefined {
    this.adoptNewColumns();
    let outcome = this.attempt(demand);
    if (outcome === "lost") {
      this.basis.reset();
      this.reprice();
      outcome = this.attempt(demand);
    }
    if (outcome !== "solved") return undefined;
    const { runs, basis } = this;
    const answer: Line = { indexes: [], values: [] };
    for (let i = 0; i < runs.count; i++) {
      const position = runs.indexes[i];
      if (runs.values[position] <= NO_RUNS || basis.columns[position] < basis.columns.length) continue;
      answer.indexes.push(basis.columns[position]);
      answer.values.push(runs.values[position]);
    }
    return answer;
  }

  private attempt(demand: Line): Outcome {
    const limit = this.work + 1000 + 10 * this.matrix.columns.length;
    let impossible = false;
    while (this.work < limit) {
      if (this.basis.worn && !this.refresh()) return "lost";
      const outcome = this.takeBargains(limit) ?? this.meet(demand, limit);
      // Rounding error can make a demand look impossible, so that verdict needs fresh factors.
      if (outcome === "solved" || (outcome === "impossible" && impossible)) return outcome;
      impossible = outcome === "impossible";
      if (!this.refresh()) return "lost";
    }
    return "lost";
  }

  /** The primal method, for a made-up demand that runs each column of the basis once and so never stalls. */
  private takeBargains(limit: number): "lost" | undefined {
    if (this.bargains.size === 0) return undefined;
    const { basis, entering } = this;
    const room = new Float64Array(basis.columns.length).fill(1);
    for (let column = this.bestBargain(); column >= 0; column = this.bestBargain()) {
      if (basis.worn || this.work >= limit) return "lost";
      basis.express(this.matrix.columns[column], entering);
      let leaving = -1;
      let step = Infinity;
      for (let i = 0; i < entering.count; i++) {
        const position = entering.indexes[i];
        const rate = entering.values[position];
        if (rate > SMALLEST_PIVOT && room[position] < step * rate) [leaving, step] = [position, room[position] / rate];
      }
      if (leaving < 0) {
        this.losses[column] = 0;
        continue;
      }
      this.findEffects(leaving);
      if (!this.exchange(leaving, column)) return "lost";
      for (let i = 0; i < entering.count; i++) room[entering.indexes[i]] -= step * entering.values[entering.indexes[i]];
      room[leaving] = step;
    }
    return undefined;
  }

  /** The dual method: drops whatever runs backwards or is forbidden, for the column that raises prices least. */
  private meet(demand: Line, limit: number): Outcome {
    const { basis, runs, entering } = this;
    basis.express(demand, runs);
    for (let leaving = this.worstPosition(); leaving >= 0; leaving = this.worstPosition()) {
      if (basis.worn || this.work >= limit) return "lost";
      this.findEffects(leaving);
      const column = this.cheapestRemedy(Math.sign(runs.values[leaving]));
      if (column < 0) return "impossible";
      basis.express(this.matrix.columns[column], entering);
      if (!this.exchange(leaving, column)) return "lost";
      const step = runs.values[leaving] / entering.values[leaving];
      for (let i = 0; i < entering.count; i++)
        runs.add(entering.indexes[i], -step * entering.values[entering.indexes[i]]);
      runs.set(leaving, step);
      runs.gather();
    }
    return "solved";
  }

  private bestBargain(): number {
    let best = -1;
    for (const column of this.bargains) {
      if (!this.isBargain(column)) this.bargains.delete(column);
      else if (best < 0 || this.losses[column] < this.losses[best]) best = column;
    }
    return best;
  }

  private worstPosition(): number {
    const { runs, allowed, basis } = this;
    let worst = -1;
    let most = NO_RUNS;
    for (let i = 0; i < runs.count; i++) {
      const position = runs.indexes[i];
      const value = runs.values[position];
      const excess = value < 0 ? -value : allowed[basis.columns[position]] ? 0 : value;
      if (excess <= most) continue;
      worst = position;
      most = excess;
    }
    return worst;
  }

  private cheapestRemedy(direction: number): number {
    const { effects, losses, allowed, inBasis } = this;
    let best = -1;
    let bestRatio = Infinity;
    let bestEffect = 0;
    for (let i = 0; i < effects.count; i++) {
      const column = effects.indexes[i];
      const effect = direction * effects.values[column];
      if (effect <= SMALLEST_PIVOT || !allowed[column] || inBasis[column]) continue;
      const ratio = Math.max(0, losses[column]) / effect;
      if (ratio > bestRatio || (ratio === bestRatio && effect <= bestEffect)) continue;
      best = column;
      bestRatio = ratio;
      bestEffect = effect;
    }
    return best;
  }

  private findEffects(position: number): void {
    const { prices, effects, basis, inBasis } = this;
    prices.clear();
    prices.set(position, 1);
    basis.price(prices);
    effects.clear();
    for (let i = 0; i < prices.count; i++) {
      const price = prices.values[prices.indexes[i]];
      const { indexes, values } = this.matrix.rows[basis.rows[prices.indexes[i]]];
      for (let at = 0; at < indexes.length; at++)
        if (!inBasis[indexes[at]]) effects.add(indexes[at], price * values[at]);
    }
    effects.gather();
  }

  /** False where rounding error has made the exchange unsafe. */
  private exchange(position: number, column: number): boolean {
    const { effects, losses, basis, entering } = this;
    const pivot = entering.values[position];
    this.work++;
    if (!(Math.abs(pivot - effects.values[column]) < PIVOT_DRIFT * Math.abs(pivot))) {
      // Counted heavily, so that a basis that stays unsafe is given up soon.
      this.work += basis.columns.length;
      return false;
    }
    const shift = losses[column] / pivot;
    for (let i = 0; i < effects.count; i++) {
      const other = effects.indexes[i];
      losses[other] -= shift * effects.values[other];
      if (losses[other] < 0) this.noteBargain(other);
    }
    const leaving = basis.columns[position];
    losses[leaving] = -shift;
    losses[column] = 0;
    this.inBasis[leaving] = false;
    this.inBasis[column] = true;
    basis.exchange(position, column, entering);
    return true;
  }

  private refresh(): boolean {
    if (!this.basis.factor()) return false;
    this.reprice();
    return true;
  }

  private reprice(): void {
    const { basis, prices, losses, matrix, inBasis } = this;
    const size = basis.columns.length;
    inBasis.fill(false);
    prices.clear();
    for (let position = 0; position < size; position++) {
      inBasis[basis.columns[position]] = true;
      prices.set(position, matrix.costs[basis.columns[position]]);
    }
    basis.price(prices);
    for (let column = 0; column < losses.length; column++) {
      const loss = column < size ? prices.values[basis.positionOfRow[column]] : this.lossOf(column);
      losses[column] = inBasis[column] ? 0 : loss;
      this.noteBargain(column);
    }
  }

  private lossOf(column: number): number {
    const { indexes, values } = this.matrix.columns[column];
    let loss = this.matrix.costs[column];
    let scale = 0;
    for (let i = 0; i < indexes.length; i++) {
      const worth = this.losses[indexes[i]] * values[i];
      loss -= worth;
      scale += Math.abs(worth);
    }
    return Math.abs(loss) < 1e-11 * scale ? 0 : loss;
  }

  private adoptNewColumns(): void {
    const count = this.matrix.columns.length;
    for (let column = this.allowed.length; column < count; column++) {
      this.allowed.push(false);
      this.inBasis.push(false);
      this.losses.push(this.lossOf(column));
    }
    if (this.effects.values.length < count) this.effects = new SparseVector(count + (count >> 2));
  }

  private isBargain(column: number): boolean {
    return this.losses[column] < -NO_SAVING && this.allowed[column] && !this.inBasis[column];
  }

  private noteBargain(column: number): void {
    if (this.isBargain(column)) this.bargains.add(column);
  }
}
