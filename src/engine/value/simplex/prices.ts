import type { Basis } from "./basis.js";
import type { Matrix } from "./matrix.js";
import { enlarged, SparseVector } from "./sparse-vector.js";

const SMALLEST_EFFECT = 1e-12;
export const SMALLEST_PIVOT = 1e-8;
/** A smaller saving than this is none. */
const NO_SAVING = 1e-9;

const ALLOWED = 1;
const IN_BASIS = 2;

/** The dual side of the simplex method: the prices at which the basis breaks even, and what all else would lose. */
export class Prices {
  private readonly matrix: Matrix;
  private readonly basis: Basis;
  private flags = new Uint8Array(0);
  /** For each allowed column, its cost less what its flows are worth. For a row's surplus, that is the row's price. */
  private losses = new Float64Array(0);
  /** How each allowed column outside the basis bears on one position, as of the last `findEffects`. */
  private effects = new Float64Array(0);
  private affected = new Int32Array(0);
  private affectedCount = 0;
  /** Columns that may run at a profit, which the prices must rule out before any demand is answered. */
  private readonly bargains = new Set<number>();
  private readonly byPosition: SparseVector;
  private readonly byRow: Float64Array;

  constructor(matrix: Matrix, basis: Basis) {
    this.matrix = matrix;
    this.basis = basis;
    this.byPosition = new SparseVector(matrix.rows.length);
    this.byRow = new Float64Array(matrix.rows.length);
    this.grow();
    this.flags.fill(ALLOWED | IN_BASIS, 0, matrix.rows.length);
  }

  allows(column: number): boolean {
    return (this.flags[column] & ALLOWED) !== 0;
  }

  allow(column: number, allowed: boolean): void {
    if (this.allows(column) === allowed) return;
    this.grow();
    this.flags[column] ^= ALLOWED;
    if (allowed) this.setLoss(column);
  }

  lossOf(column: number): number {
    return this.losses[column];
  }

  effectOf(column: number): number {
    return this.effects[column];
  }

  /** The column that would save most, or -1. */
  bestBargain(): number {
    let best = -1;
    for (const column of this.bargains) {
      if (this.flags[column] !== ALLOWED || this.losses[column] >= -2 * NO_SAVING) this.bargains.delete(column);
      else if (best < 0 || this.losses[column] < this.losses[best]) best = column;
    }
    return best;
  }

  /** For a bargain that turns out to be rounding error. */
  dismiss(column: number): void {
    this.losses[column] = 0;
  }

  findEffects(position: number): void {
    this.grow();
    const { byPosition, byRow, basis, matrix, flags } = this;
    for (let i = 0; i < this.affectedCount; i++) this.effects[this.affected[i]] = 0;
    this.affectedCount = 0;
    byPosition.clear();
    byPosition.add(position, 1);
    basis.price(byPosition);
    const { indexes, values, count } = byPosition;
    for (let i = 0; i < count; i++) byRow[basis.rows[indexes[i]]] = values[indexes[i]];
    if (5 * count > byRow.length) {
      for (let column = 0; column < matrix.columns.length; column++)
        if (flags[column] === ALLOWED) this.noteEffect(column);
    } else {
      for (let i = 0; i < count; i++) {
        for (const column of matrix.rows[basis.rows[indexes[i]]]) {
          if (flags[column] === ALLOWED && this.effects[column] === 0) this.noteEffect(column);
        }
      }
    }
    for (let i = 0; i < count; i++) byRow[basis.rows[indexes[i]]] = 0;
  }

  /**
   * The column that moves the position in the given direction for the least rise in prices, or -1.
   * Among near ties it takes the largest effect (Harris's rule), since a tiny pivot spoils the factors.
   */
  cheapestRemedy(direction: number): number {
    const { effects, losses, affected, affectedCount } = this;
    let bound = Number.MAX_VALUE;
    for (let i = 0; i < affectedCount; i++) {
      const column = affected[i];
      const effect = direction * effects[column];
      const loss = Math.max(0, losses[column]) + NO_SAVING;
      if (loss < bound * effect && effect > SMALLEST_PIVOT) bound = loss / effect;
    }
    let best = -1;
    let largest = SMALLEST_PIVOT;
    for (let i = 0; i < affectedCount; i++) {
      const column = affected[i];
      const effect = direction * effects[column];
      if (losses[column] > bound * effect || effect <= largest) continue;
      best = column;
      largest = effect;
    }
    if (best >= 0 && losses[best] < 0) losses[best] = 0;
    return best;
  }

  /** Follows `findEffects` for the position of the column that leaves. */
  exchange(leaving: number, entering: number): void {
    const { effects, losses, flags } = this;
    const shift = losses[entering] / effects[entering];
    for (let i = 0; i < this.affectedCount; i++) {
      const column = this.affected[i];
      losses[column] -= shift * effects[column];
      if (losses[column] < -2 * NO_SAVING) this.bargains.add(column);
    }
    losses[leaving] = -shift;
    losses[entering] = 0;
    flags[leaving] &= ~IN_BASIS;
    flags[entering] |= IN_BASIS;
  }

  /** Works all prices out afresh from the basis. */
  recompute(): void {
    const { basis, byPosition, matrix } = this;
    const size = basis.columns.length;
    this.grow();
    for (let column = 0; column < this.flags.length; column++) this.flags[column] &= ~IN_BASIS;
    byPosition.clear();
    for (let position = 0; position < size; position++) {
      this.flags[basis.columns[position]] |= IN_BASIS;
      byPosition.add(position, matrix.costs[basis.columns[position]]);
    }
    basis.price(byPosition);
    for (let row = 0; row < size; row++) this.losses[row] = byPosition.values[basis.positionOfRow[row]];
    for (let column = 0; column < matrix.columns.length; column++) if (this.allows(column)) this.setLoss(column);
  }

  private setLoss(column: number): void {
    const { matrix, losses } = this;
    losses[column] = this.flags[column] & IN_BASIS ? 0 : matrix.costs[column] - matrix.entries.dot(column, losses);
    if (losses[column] < -2 * NO_SAVING) this.bargains.add(column);
  }

  private noteEffect(column: number): void {
    const effect = this.matrix.entries.dot(column, this.byRow);
    if (Math.abs(effect) < SMALLEST_EFFECT) return;
    this.effects[column] = effect;
    this.affected[this.affectedCount++] = column;
  }

  private grow(): void {
    const count = this.matrix.columns.length;
    if (count <= this.flags.length) return;
    this.flags = enlarged(this.flags, new Uint8Array(2 * count));
    this.losses = enlarged(this.losses, new Float64Array(2 * count));
    this.effects = enlarged(this.effects, new Float64Array(2 * count));
    this.affected = enlarged(this.affected, new Int32Array(2 * count));
  }
}
