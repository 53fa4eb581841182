import type { Basis } from "./basis.js";
import { NONE } from "./lists.js";
import { Rows } from "./rows.js";
import { NEGLIGIBLE, withRoom } from "./sparse.js";
import { Vector } from "./vector.js";
import type { WorkingSet } from "./working-set.js";

export const SMALLEST_PIVOT = 1e-8;
/** A smaller saving than this is none. */
const NO_SAVING = 1e-12;
/** `NO_SAVING` is lost in a large loss, and the column that set a bound must never fall outside it. */
const ROUNDED_UP = 1 + 4 * Number.EPSILON;
const BARGAIN = -2 * NO_SAVING;
/** In place of a sum that comes to zero, which would read as a candidate that has not been listed yet. */
const CANCELLED = 1e-100;

/**
 * The dual side of the simplex method: what each candidate would lose at the prices at which the basis breaks even.
 * Candidates are the allowed columns outside the basis. Most exchanges move few prices, so their entries are kept by
 * row, and an exchange visits only the candidates that deal in those rows.
 */
export class Prices {
  private readonly set: WorkingSet;
  private readonly basis: Basis;
  private readonly rows = new Rows();
  /** By column, 1 for a candidate. */
  private seated = new Uint8Array(0);
  /** By candidate, the cost less what the flows are worth. A surplus loses its row's price. Zero for other columns. */
  private losses = new Float64Array(0);
  /** By candidate, how it bears on one position, as of the last `findEffects`. */
  private effects = new Float64Array(0);
  /** The candidates that bear on it. The effect of all others is zero. */
  private affected = new Int32Array(0);
  private affectedCount = 0;
  /** Every bargain, and some columns that have been one. */
  private readonly bargains = new Set<number>();
  /** On the rows, in the order that the basis has them in. After `findEffects`, the position's row of the inverse. */
  readonly weights = new Vector();

  constructor(set: WorkingSet, basis: Basis) {
    this.set = set;
    this.basis = basis;
  }

  priceOf(row: number): number {
    const surplus = this.set.surpluses[row];
    return surplus < this.losses.length ? this.losses[surplus] : 0;
  }

  effectOf(candidate: number): number {
    return this.effects[candidate];
  }

  addCandidate(column: number): void {
    const { starts, indexes, values } = this.set.entries;
    let loss = this.set.costs[column];
    for (let at = starts[column]; at < starts[column + 1]; at++) loss -= values[at] * this.priceOf(indexes[at]);
    this.seat(column, loss);
  }

  removeCandidate(column: number): void {
    if (column >= this.seated.length || this.seated[column] === 0) return;
    const { starts, indexes } = this.set.entries;
    for (let at = starts[column]; at < starts[column + 1]; at++) this.rows.remove(indexes[at], column);
    this.seated[column] = 0;
    this.losses[column] = 0;
  }

  /** The candidate that would run at the greatest profit, or -1. */
  bestBargain(): number {
    const { losses, bargains } = this;
    if (bargains.size === 0) return -1;
    let best = -1;
    for (const column of bargains) {
      if (losses[column] >= BARGAIN) bargains.delete(column);
      else if (best < 0 || losses[column] < losses[best]) best = column;
    }
    return best;
  }

  /** For a bargain that turns out to be rounding error. */
  dismiss(column: number): void {
    this.losses[column] = 0;
  }

  findEffects(position: number): void {
    this.makeRoom();
    this.basis.writeInverseRow(position, this.weights);
    this.weighCandidates();
  }

  /**
   * The candidate that moves the position in the given direction for the least rise in prices, or -1.
   * Among near ties it takes the largest effect (Harris's rule), since a tiny pivot spoils the factors.
   */
  cheapestRemedy(direction: number): number {
    const { effects, losses, affected, affectedCount } = this;
    const near: number[] = [];
    let bound = 1e100;
    for (let at = 0; at < affectedCount; at++) {
      const column = affected[at];
      const effect = direction * effects[column];
      if (losses[column] > bound * effect || effect <= SMALLEST_PIVOT) continue;
      bound = Math.min(bound, (ROUNDED_UP * Math.max(0, losses[column]) + NO_SAVING) / effect);
      near.push(column);
    }
    let best = -1;
    let largest = 0;
    for (const column of near) {
      const effect = direction * effects[column];
      if (losses[column] > bound * effect || effect <= largest) continue;
      best = column;
      largest = effect;
    }
    if (best >= 0) losses[best] = Math.max(0, losses[best]);
    return best;
  }

  /**
   * The same among the effects that are too small to trust by their size. One is real where it comes from a small
   * entry, as in a recipe that takes a hundred million times its product's worth, and not from terms that cancel.
   */
  faintRemedy(direction: number): number {
    const { effects, losses, weights } = this;
    const { starts, indexes, values } = this.set.entries;
    let best = -1;
    for (let i = 0; i < this.affectedCount; i++) {
      const column = this.affected[i];
      const effect = direction * effects[column];
      if (effect <= NEGLIGIBLE || (best >= 0 && losses[column] / effect >= losses[best] / Math.abs(effects[best])))
        continue;
      let terms = 0;
      for (let at = starts[column]; at < starts[column + 1]; at++) {
        const weight = Math.abs(weights.values[this.basis.positionOf(indexes[at])]);
        if (weight >= NEGLIGIBLE) terms += weight > SMALLEST_PIVOT ? weight * Math.abs(values[at]) : Infinity;
      }
      if (2 * effect > terms) best = column;
    }
    return best;
  }

  /** Follows `findEffects` for the position of the column that leaves. */
  exchange(leaving: number, entering: number): void {
    const shift = this.losses[entering] / this.effects[entering];
    this.shiftLosses(shift);
    this.removeCandidate(entering);
    if (!this.set.forbidden[leaving]) this.seat(leaving, -shift);
  }

  /** Works all losses out afresh, from a fresh basis, which need not be the one that the exchanges led to. */
  recompute(): void {
    const { basis, set } = this;
    this.makeRoom();
    for (let column = 0; column < set.origins.length; column++) {
      if (set.forbidden[column] || basis.holds(column)) this.removeCandidate(column);
      else if (this.seated[column]) this.losses[column] = set.costs[column];
      else this.seat(column, set.costs[column]);
    }
    basis.writePrices(this.weights);
    this.weighCandidates();
    this.shiftLosses(1);
  }

  /** Makes the effect of each candidate the product of its entries with the weights. */
  private weighCandidates(): void {
    const { rows } = this.basis;
    const { weights, effects, affected } = this;
    const { starts, ends, indexes, values } = this.rows;
    for (let at = 0, end = this.affectedCount; at < end; at++) effects[affected[at]] = 0;
    let count = 0;
    for (let position = weights.from(0); position !== NONE; position = weights.from(position + 1)) {
      const row = rows[position];
      const weight = weights.values[position];
      if (Math.abs(weight) < NEGLIGIBLE) continue;
      for (let at = starts[row], end = ends[row]; at < end; at++) {
        const column = indexes[at];
        const effect = effects[column];
        if (effect === 0) affected[count++] = column;
        effects[column] = effect + weight * values[at] || CANCELLED;
      }
    }
    this.affectedCount = count;
  }

  private shiftLosses(times: number): void {
    const { losses, effects, affected, affectedCount } = this;
    for (let at = 0; at < affectedCount; at++) {
      const column = affected[at];
      const loss = losses[column] - times * effects[column];
      losses[column] = loss;
      if (loss < BARGAIN) this.bargains.add(column);
    }
  }

  private seat(column: number, loss: number): void {
    const { starts, indexes, values } = this.set.entries;
    this.makeRoom();
    this.seated[column] = 1;
    this.losses[column] = loss;
    if (loss < BARGAIN) this.bargains.add(column);
    for (let at = starts[column]; at < starts[column + 1]; at++) this.rows.push(indexes[at], column, values[at]);
  }

  /** Each row has a column for its surplus, so room for the columns is room for the rows. */
  private makeRoom(): void {
    const count = this.set.origins.length;
    if (count <= this.losses.length) return;
    this.seated = withRoom(this.seated, count);
    this.losses = withRoom(this.losses, count);
    this.effects = withRoom(this.effects, count);
    this.affected = withRoom(this.affected, count);
    this.rows.extend(this.losses.length);
  }
}
