import { NONE } from "./lists.js";
import { withRoom } from "./sparse.js";

/**
 * A vector with a bit set for each entry that may not be zero. A route is a small part of a large game, so all that
 * passes over a vector goes from mark to mark.
 */
export class Vector {
  values = new Float64Array(0);
  marks = new Int32Array(0);
  /** The words of marks that are in use. All beyond them is zero. */
  words = 0;

  /** Makes it zero, with so many entries. */
  clear(size: number): this {
    this.values.fill(0, 0, 32 * this.words);
    this.marks.fill(0, 0, this.words);
    this.words = 0;
    return this.extend(size);
  }

  extend(size: number): this {
    this.words = (size >> 5) + 1;
    if (this.words > this.marks.length) {
      this.marks = withRoom(this.marks, this.words);
      this.values = withRoom(this.values, 32 * this.words);
    }
    return this;
  }

  set(index: number, value: number): void {
    this.values[index] = value;
    this.marks[index >> 5] |= 1 << index;
  }

  add(index: number, value: number): void {
    this.set(index, this.values[index] + value);
  }

  /** Takes on the marks of a vector that is no longer. */
  markLike(other: Vector): void {
    const { marks } = this;
    for (let word = 0; word < other.words; word++) marks[word] |= other.marks[word];
  }

  /** The first marked entry from the index on, or `NONE`. */
  from(index: number): number {
    let word = index >> 5;
    let bits = this.marks[word] & (-1 << index);
    while (bits === 0) {
      if (++word >= this.words) return NONE;
      bits = this.marks[word];
    }
    return (word << 5) + 31 - Math.clz32(bits & -bits);
  }
}
