import { NONE } from "./lists.js";
import { Columns, NEGLIGIBLE } from "./sparse.js";
import type { Vector } from "./vector.js";

/** A triangular matrix, as the entries of each column that are off its diagonal. */
export class Triangle extends Columns {
  /** Solves a lower triangle in place. Its diagonal is one over the `scales`, or all ones. */
  solveForward(vector: Vector, scales?: Float64Array): void {
    for (let column = vector.from(0); column !== NONE; column = vector.from(column + 1)) {
      if (scales) vector.values[column] *= scales[column];
      this.eliminate(column, vector);
    }
  }

  /** The same for an upper one. */
  solveBackward(vector: Vector, scales?: Float64Array): void {
    for (let column = vector.before(this.count); column !== NONE; column = vector.before(column)) {
      if (scales) vector.values[column] *= scales[column];
      this.eliminate(column, vector);
    }
  }

  /** Adds a column with nothing off the diagonal. */
  extend(): void {
    this.open(0);
    this.close();
  }

  /** Gives each entry the index that its present one stands for. */
  renumber(numbers: Int32Array): void {
    const { indexes, entries } = this;
    for (let at = 0; at < entries; at++) indexes[at] = numbers[indexes[at]];
  }

  /** Makes it the transpose of another. */
  transpose(other: Triangle): void {
    const { count, entries } = other;
    this.reserve(count, entries);
    const { starts, indexes, values } = this;
    starts.fill(0, 0, count + 1);
    for (let at = 0; at < entries; at++) starts[other.indexes[at]]++;
    for (let column = 0; column < count; column++) starts[column + 1] += starts[column];
    for (let at = entries - 1, column = count - 1; at >= 0; at--) {
      while (other.starts[column] > at) column--;
      const to = --starts[other.indexes[at]];
      indexes[to] = column;
      values[to] = other.values[at];
    }
  }

  private eliminate(column: number, { values: vector, marks }: Vector): void {
    const times = vector[column];
    if (Math.abs(times) < NEGLIGIBLE) return;
    const { starts, indexes, values } = this;
    for (let at = starts[column], end = starts[column + 1]; at < end; at++) {
      const index = indexes[at];
      vector[index] -= times * values[at];
      marks[index >> 5] |= 1 << index;
    }
  }
}
