import { Columns, NEGLIGIBLE } from "./sparse.js";
import type { Vector } from "./vector.js";

/** A triangular matrix, as the entries of each column that are off its diagonal. */
export class Triangle extends Columns {
  /** Solves in place: forward for a lower triangle, backward for an upper one. The diagonal is one over the `scales`. */
  solve({ values: vector, marks, words }: Vector, direction: "forward" | "backward", scales?: Float64Array): void {
    const { starts, indexes, values } = this;
    const isForward = direction === "forward";
    for (let turn = 0; turn < words; turn++) {
      const word = isForward ? turn : words - 1 - turn;
      // A column may mark others in its own word, so the word is read again after each.
      for (let due = marks[word]; due !== 0; ) {
        const bit = 31 - Math.clz32(isForward ? due & -due : due);
        const column = (word << 5) + bit;
        if (scales) vector[column] *= scales[column];
        const times = vector[column];
        const end = Math.abs(times) < NEGLIGIBLE ? 0 : starts[column + 1];
        for (let at = starts[column]; at < end; at++) {
          const index = indexes[at];
          vector[index] -= times * values[at];
          marks[index >> 5] |= 1 << index;
        }
        due = marks[word] & (isForward ? -2 << bit : ~(-1 << bit));
      }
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
}
