import { SMALLEST_PIVOT } from "./prices.js";
import type { Line } from "./sparse.js";

/**
 * Why a demand was impossible: weights on the rows, none negative, by which no allowed column yields more than it takes
 * (Farkas's lemma). While the columns stay as they are, any other demand that weighs something is impossible too.
 */
export class Refutation {
  private readonly weights: ReadonlyMap<number, number>;
  private readonly worthOf: (row: number) => number;

  /** The weights are for each unit of a row's worth. */
  constructor(weights: ReadonlyMap<number, number>, worthOf: (row: number) => number) {
    this.weights = weights;
    this.worthOf = worthOf;
  }

  rulesOut({ indexes, values }: Line): boolean {
    let weight = 0;
    let size = 0;
    for (let i = 0; i < indexes.length; i++) {
      const worth = values[i] * this.worthOf(indexes[i]);
      const term = worth * (this.weights.get(indexes[i]) ?? 0);
      weight += term;
      size += Math.abs(worth) + Math.abs(term);
    }
    return weight > SMALLEST_PIVOT * size;
  }
}
