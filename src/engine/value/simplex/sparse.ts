/** The nonzero entries of a row or a column. */
export interface Line {
  indexes: number[];
  values: number[];
}

/** The array itself where it is long enough, and otherwise a longer copy. */
export function withRoom<T extends Uint8Array | Int32Array | Float64Array>(array: T, length: number): T {
  if (length <= array.length) return array;
  const longer = new (array.constructor as new (length: number) => T)(2 * length);
  longer.set(array);
  return longer;
}

/** The array with the first entries of another written over its own; or a copy of those, where it is too short. */
export function withStart<T extends Int32Array | Float64Array>(array: T, other: T, length: number): T {
  if (length > array.length) return other.slice(0, length) as T;
  array.set(other.subarray(0, length));
  return array;
}

/** Anything smaller, in a scaled program, is rounding error around zero. */
export const NEGLIGIBLE = 1e-14;

/** Sparse columns, end to end. */
export class Columns {
  starts = new Int32Array(16);
  indexes = new Int32Array(16);
  values = new Float64Array(16);
  count = 0;
  entries = 0;

  clear(): void {
    this.count = 0;
    this.entries = 0;
  }

  copy(other: Columns): void {
    this.count = other.count;
    this.entries = other.entries;
    this.starts = withStart(this.starts, other.starts, other.count + 1);
    this.indexes = withStart(this.indexes, other.indexes, other.entries);
    this.values = withStart(this.values, other.values, other.entries);
  }

  /** Takes on a size, and leaves the arrays to be filled in. */
  protected reserve(count: number, entries: number): void {
    this.count = count;
    this.entries = entries;
    this.starts = withRoom(this.starts, count + 1);
    this.indexes = withRoom(this.indexes, entries);
    this.values = withRoom(this.values, entries);
  }

  /** Makes room for a column of up to so many entries. */
  open(length: number): void {
    if (this.count + 2 > this.starts.length) this.starts = withRoom(this.starts, this.count + 2);
    if (this.entries + length <= this.values.length) return;
    this.indexes = withRoom(this.indexes, this.entries + length);
    this.values = withRoom(this.values, this.entries + length);
  }

  push(index: number, value: number): void {
    this.indexes[this.entries] = index;
    this.values[this.entries++] = value;
  }

  /** Ends the open column, and gives its number. */
  close(): number {
    this.starts[++this.count] = this.entries;
    return this.count - 1;
  }

  lengthOf(column: number): number {
    return this.starts[column + 1] - this.starts[column];
  }

  /** Adds a multiple of a column to a vector. */
  addTo(vector: Float64Array, column: number, times: number): void {
    const { starts, indexes, values } = this;
    const end = starts[column + 1];
    let at = starts[column];
    // Exchanges are hundreds of entries long, and a JavaScript engine spends as much on a turn as on the sum in it.
    for (; at + 3 < end; at += 4) {
      vector[indexes[at]] += times * values[at];
      vector[indexes[at + 1]] += times * values[at + 1];
      vector[indexes[at + 2]] += times * values[at + 2];
      vector[indexes[at + 3]] += times * values[at + 3];
    }
    for (; at < end; at++) vector[indexes[at]] += times * values[at];
  }
}
