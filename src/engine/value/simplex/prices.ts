import type { Basis } from "./basis.js";
import { NEGLIGIBLE, withRoom } from "./sparse.js";
import { Terms } from "./terms.js";
import type { WorkingSet } from "./working-set.js";

export const SMALLEST_PIVOT = 1e-8;
/** A smaller saving than this is none. */
const NO_SAVING = 1e-12;
/** `NO_SAVING` is lost in a large loss, and the column that set a bound must never fall outside it. */
const ROUNDED_UP = 1 + 4 * Number.EPSILON;
const BARGAIN = -2 * NO_SAVING;
/** The loss of a column that is no candidate. */
const BARRED = Infinity;

/**
 * The dual side of the simplex method: what each candidate would lose at the prices at which the basis breaks even.
 * Candidates are the allowed columns outside the basis. Each has a seat, which it keeps until the next `tidy` even if
 * it ceases to be one, so that an exchange is a few passes over short arrays.
 */
export class Prices {
  /** By row. After `findEffects`, its row of the inverse. */
  weights: Float64Array = new Float64Array(0);
  private readonly set: WorkingSet;
  private readonly basis: Basis;
  /** By column. Seat 0 is for all that have none. */
  private seats = new Int32Array(0);
  /** By seat: its column, and that column's cost less what its flows are worth. A surplus loses its row's price. */
  private columns = [-1];
  private losses = [BARRED];
  /** By seat, how it bears on one row's runs, as of the last `findEffects`. */
  private effects: Float64Array = new Float64Array(0);
  /** From rows to seats. */
  private readonly entries = new Terms();

  constructor(set: WorkingSet, basis: Basis) {
    this.set = set;
    this.basis = basis;
  }

  priceOf(row: number): number {
    const loss = this.losses[this.seatOf(this.set.surpluses[row])];
    return loss === BARRED ? 0 : loss;
  }

  effectOf(candidate: number): number {
    return this.effects[this.seats[candidate]];
  }

  addCandidate(column: number): void {
    const { starts, indexes, values } = this.set.entries;
    let loss = this.set.costs[column];
    for (let at = starts[column]; at < starts[column + 1]; at++) loss -= values[at] * this.priceOf(indexes[at]);
    this.setLoss(column, loss);
  }

  removeCandidate(column: number): void {
    this.losses[this.seatOf(column)] = BARRED;
  }

  setLoss(column: number, loss: number): void {
    if (this.seatOf(column) === 0) {
      const { starts, indexes, values } = this.set.entries;
      const seat = this.columns.push(column) - 1;
      this.seats = withRoom(this.seats, column + 1);
      this.seats[column] = seat;
      for (let at = starts[column]; at < starts[column + 1]; at++) this.entries.push(seat, indexes[at], values[at]);
    }
    this.losses[this.seats[column]] = loss;
  }

  /** The candidate that would run at the greatest profit, or -1. */
  bestBargain(): number {
    const { losses } = this;
    let best = 0;
    for (let seat = 1, least = BARGAIN; seat < losses.length; seat++) {
      if (losses[seat] >= least) continue;
      best = seat;
      least = losses[seat];
    }
    return this.columns[best];
  }

  findEffects(row: number): void {
    this.weigh(this.basis.inverseRow(row, this.weights));
  }

  /**
   * The candidate that moves the row's runs in the given direction for the least rise in prices, or -1.
   * Among near ties it takes the largest effect (Harris's rule), since a tiny pivot spoils the factors.
   */
  cheapestRemedy(direction: number): number {
    const { effects, losses } = this;
    const near: number[] = [];
    let bound = 1e100;
    for (let seat = 1; seat < losses.length; seat++) {
      const effect = direction * effects[seat];
      if (losses[seat] > bound * effect || effect <= SMALLEST_PIVOT) continue;
      bound = Math.min(bound, (ROUNDED_UP * Math.max(0, losses[seat]) + NO_SAVING) / effect);
      near.push(seat);
    }
    let best = 0;
    let largest = 0;
    for (const seat of near) {
      const effect = direction * effects[seat];
      if (losses[seat] > bound * effect || effect <= largest) continue;
      best = seat;
      largest = effect;
    }
    losses[best] = Math.max(0, losses[best]);
    return this.columns[best];
  }

  /**
   * The same among the effects that are too small to trust by their size. One is real where it comes from a small
   * entry, as in a recipe that takes a hundred million times its product's worth, and not from terms that cancel.
   */
  faintRemedy(direction: number): number {
    const { effects, losses, weights } = this;
    const { starts, indexes, values } = this.set.entries;
    let best = -1;
    let least = BARRED;
    this.columns.forEach((column, seat) => {
      const effect = direction * effects[seat];
      if (effect <= NEGLIGIBLE || losses[seat] / effect >= least) return;
      let terms = 0;
      for (let at = starts[column]; at < starts[column + 1]; at++) {
        const weight = Math.abs(weights[indexes[at]]);
        if (weight >= NEGLIGIBLE) terms += weight > SMALLEST_PIVOT ? weight * Math.abs(values[at]) : Infinity;
      }
      if (terms > 0 && 2 * effect > terms) [best, least] = [column, losses[seat] / effect];
    });
    return best;
  }

  /** Follows `findEffects` for the row of the column that leaves. */
  exchange(leaving: number, entering: number): void {
    const shift = this.losses[this.seats[entering]] / this.effectOf(entering);
    this.shiftLosses(shift);
    this.removeCandidate(entering);
    if (!this.set.forbidden[leaving]) this.setLoss(leaving, -shift);
  }

  /** Takes back the seats of all that are candidates no more. */
  tidy(): void {
    const { columns, losses } = this;
    this.unseatAll();
    for (let seat = 1; seat < columns.length; seat++)
      if (losses[seat] !== BARRED) this.setLoss(columns[seat], losses[seat]);
  }

  /** Works all losses out afresh, from a basis which need not be the one that the exchanges led to. */
  recompute(): void {
    const { basis, set } = this;
    this.unseatAll();
    for (let column = 0; column < set.origins.length; column++) {
      if (!set.forbidden[column] && !basis.holds(column)) this.setLoss(column, set.costs[column]);
    }
    this.weigh(basis.prices(this.weights));
    this.shiftLosses(1);
  }

  private seatOf(column: number): number {
    return column < this.seats.length ? this.seats[column] : 0;
  }

  private unseatAll(): void {
    this.seats.fill(0);
    this.columns = [-1];
    this.losses = [BARRED];
    this.entries.count = 0;
  }

  /** Makes the effect of each candidate the product of its entries with the weights. */
  private weigh(weights: Float64Array): void {
    this.weights = weights;
    this.effects = withRoom(this.effects, this.columns.length);
    this.entries.multiply(weights, this.effects);
  }

  private shiftLosses(times: number): void {
    const { losses, effects } = this;
    for (let seat = 1; seat < losses.length; seat++) losses[seat] -= times * effects[seat];
  }
}
