import type { Basis } from "./basis.js";
import { Columns, withRoom } from "./sparse.js";
import type { WorkingSet } from "./working-set.js";

export const SMALLEST_PIVOT = 1e-8;
/** A smaller saving than this is none. */
const NO_SAVING = 1e-12;

/**
 * The dual side of the simplex method: what each candidate would lose at the prices at which the basis breaks even.
 * Candidates are the allowed columns outside the basis. Each has a slot, so that the inner loops pass over no others.
 */
export class Prices {
  private readonly set: WorkingSet;
  private readonly basis: Basis;
  /** For each column, its slot plus one, or 0. */
  private slots = new Int32Array(0);
  /** For each slot, its column. */
  private readonly candidates: number[] = [];
  /** For each slot, the cost less what the flows are worth; infinite once vacated. A surplus loses its row's price. */
  private losses = new Float64Array(0);
  /** For each slot, how it bears on one position, as of the last `findEffects`. */
  private effects = new Float64Array(0);
  /** For each slot, the entries of its column. */
  private readonly flows = new Columns();
  private byRow = new Float64Array(0);
  private vacated = 0;

  constructor(set: WorkingSet, basis: Basis) {
    this.set = set;
    this.basis = basis;
  }

  /** Whether so many slots are vacant that `recompute` would pay. */
  get worn(): boolean {
    return this.vacated > 100 + this.candidates.length / 16;
  }

  priceOf(row: number): number {
    const surplus = this.set.surpluses[row];
    return this.isCandidate(surplus) ? this.losses[this.slots[surplus] - 1] : 0;
  }

  effectOf(column: number): number {
    return this.effects[this.slots[column] - 1];
  }

  addCandidate(column: number): void {
    const { starts, indexes, values } = this.set.entries;
    let loss = this.set.costs[column];
    for (let at = starts[column]; at < starts[column + 1]; at++) loss -= values[at] * this.priceOf(indexes[at]);
    this.seat(column, loss);
  }

  removeCandidate(column: number): void {
    if (!this.isCandidate(column)) return;
    this.losses[this.slots[column] - 1] = Infinity;
    this.slots[column] = 0;
    this.vacated++;
  }

  /** The candidate that would run at the greatest profit, or -1. */
  bestBargain(): number {
    const { losses, candidates } = this;
    let best = -1;
    let least = -2 * NO_SAVING;
    for (let slot = 0; slot < candidates.length; slot++) {
      if (losses[slot] >= least) continue;
      best = candidates[slot];
      least = losses[slot];
    }
    return best;
  }

  /** For a bargain that turns out to be rounding error. */
  dismiss(column: number): void {
    this.losses[this.slots[column] - 1] = 0;
  }

  findEffects(position: number): void {
    this.byRow = withRoom(this.byRow, this.basis.columns.length);
    this.basis.writeInverseRow(position, this.byRow);
    this.flows.multiply(this.byRow, this.effects);
  }

  /**
   * The candidate that moves the position in the given direction for the least rise in prices, or -1.
   * Among near ties it takes the largest effect (Harris's rule), since a tiny pivot spoils the factors.
   */
  cheapestRemedy(direction: number): number {
    const { effects, losses, candidates } = this;
    const near: number[] = [];
    let bound = 1e100;
    for (let slot = 0; slot < candidates.length; slot++) {
      const effect = direction * effects[slot];
      if (losses[slot] > bound * effect || effect <= SMALLEST_PIVOT) continue;
      bound = Math.min(bound, (Math.max(0, losses[slot]) + NO_SAVING) / effect);
      near.push(slot);
    }
    let best = -1;
    let largest = 0;
    for (const slot of near) {
      const effect = direction * effects[slot];
      if (losses[slot] > bound * effect || effect <= largest) continue;
      best = slot;
      largest = effect;
    }
    if (best < 0) return -1;
    losses[best] = Math.max(0, losses[best]);
    return candidates[best];
  }

  /** Follows `findEffects` for the position of the column that leaves. */
  exchange(leaving: number, entering: number): void {
    const shift = this.losses[this.slots[entering] - 1] / this.effectOf(entering);
    this.shiftLosses(shift);
    this.removeCandidate(entering);
    if (!this.set.forbidden[leaving]) this.seat(leaving, -shift);
  }

  /** Works all losses out afresh, from a fresh basis. */
  recompute(): void {
    const { basis, set } = this;
    this.candidates.length = this.vacated = 0;
    this.slots.fill(0);
    this.flows.clear();
    for (let column = 0; column < set.origins.length; column++) {
      if (!set.forbidden[column] && !basis.holds(column)) this.seat(column, set.costs[column]);
    }
    this.byRow = withRoom(this.byRow, basis.columns.length);
    basis.writePrices(this.byRow);
    this.flows.multiply(this.byRow, this.effects);
    this.shiftLosses(1);
  }

  private shiftLosses(times: number): void {
    const { losses, effects } = this;
    for (let slot = 0, end = this.candidates.length; slot < end; slot++) losses[slot] -= times * effects[slot];
  }

  private isCandidate(column: number): boolean {
    return column < this.slots.length && this.slots[column] > 0;
  }

  private seat(column: number, loss: number): void {
    const { starts, indexes, values, count } = this.set.entries;
    const slot = this.candidates.push(column) - 1;
    if (column >= this.slots.length) this.slots = withRoom(this.slots, count);
    if (slot === this.losses.length) {
      this.losses = withRoom(this.losses, slot + 8);
      this.effects = withRoom(this.effects, slot + 8);
    }
    this.slots[column] = slot + 1;
    this.losses[slot] = loss;
    this.flows.open(starts[column + 1] - starts[column]);
    for (let at = starts[column], end = starts[column + 1]; at < end; at++) this.flows.push(indexes[at], values[at]);
    this.flows.close();
  }
}
