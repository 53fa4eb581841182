/** Anything smaller, in a scaled program, is rounding error around zero. */
const NEGLIGIBLE = 1e-13;
const BLOCK_BITS = 5;

/** Sparse columns, end to end. */
export class Columns {
  starts: Int32Array = new Int32Array(64);
  indexes: Int32Array = new Int32Array(256);
  values: Float64Array = new Float64Array(256);
  count = 0;
  entries = 0;

  clear(): void {
    this.count = 0;
    this.entries = 0;
  }

  /** Adds an entry to the column that is being written. */
  push(index: number, value: number): void {
    if (this.entries === this.indexes.length) this.reserve(this.count, this.entries + 1);
    this.indexes[this.entries] = index;
    this.values[this.entries++] = value;
  }

  close(): void {
    if (this.count + 1 === this.starts.length) this.reserve(this.count + 1, this.entries);
    this.starts[++this.count] = this.entries;
  }

  dot(column: number, vector: Float64Array): number {
    const { indexes, values } = this;
    let sum = 0;
    for (let at = this.starts[column], end = this.starts[column + 1]; at < end; at++)
      sum += vector[indexes[at]] * values[at];
    return sum;
  }

  /** Becomes the rows of a square matrix. */
  transpose(source: Columns): void {
    const { count, entries } = source;
    this.reserve(count, entries);
    const { starts, indexes, values } = this;
    this.count = count;
    this.entries = entries;
    starts.fill(0);
    for (let at = 0; at < entries; at++) starts[source.indexes[at]]++;
    for (let row = 0; row < count; row++) starts[row + 1] += starts[row];
    for (let column = count - 1; column >= 0; column--) {
      for (let at = source.starts[column]; at < source.starts[column + 1]; at++) {
        const to = --starts[source.indexes[at]];
        indexes[to] = column;
        values[to] = source.values[at];
      }
    }
  }

  private reserve(count: number, entries: number): void {
    if (count >= this.starts.length) this.starts = enlarged(this.starts, new Int32Array(2 * count));
    if (entries <= this.indexes.length) return;
    this.indexes = enlarged(this.indexes, new Int32Array(2 * entries));
    this.values = enlarged(this.values, new Float64Array(2 * entries));
  }
}

export function enlarged<T extends Uint8Array | Int32Array | Float64Array>(old: T, larger: T): T {
  larger.set(old);
  return larger;
}

/** A dense vector that knows which of its blocks are in use, so that work follows their number and not its length. */
export class SparseVector {
  readonly values: Float64Array;
  /** The first `count` are the indexes of the nonzero entries, ascending, as of the last `gather`. */
  readonly indexes: Int32Array;
  count = 0;
  private readonly used: Uint8Array;

  constructor(length: number) {
    this.used = new Uint8Array((length >> BLOCK_BITS) + 1);
    this.values = new Float64Array(this.used.length << BLOCK_BITS);
    this.indexes = new Int32Array(length);
  }

  add(index: number, amount: number): void {
    this.values[index] += amount;
    this.used[index >> BLOCK_BITS] = 1;
  }

  /** Subtracts a multiple of a column. */
  subtract({ starts, indexes, values: entries }: Columns, column: number, times: number): void {
    const { values, used } = this;
    for (let at = starts[column], end = starts[column + 1]; at < end; at++) {
      const index = indexes[at];
      values[index] -= times * entries[at];
      used[index >> BLOCK_BITS] = 1;
    }
  }

  gather(): void {
    const { used, values, indexes } = this;
    let count = 0;
    for (let block = 0; block < used.length; block++) {
      if (used[block] === 0) continue;
      for (let index = block << BLOCK_BITS, end = (block + 1) << BLOCK_BITS; index < end; index++) {
        if (Math.abs(values[index]) > NEGLIGIBLE) indexes[count++] = index;
      }
    }
    this.count = count;
  }

  clear(): void {
    const { used, values } = this;
    for (let block = 0; block < used.length; block++) {
      if (used[block] === 0) continue;
      used[block] = 0;
      for (let index = block << BLOCK_BITS, end = (block + 1) << BLOCK_BITS; index < end; index++) values[index] = 0;
    }
    this.count = 0;
  }

  /** Solves a triangular system in place: a lower one going forward (1), an upper one going backward (-1). */
  solve(triangle: Columns, diagonal: Float64Array, direction: 1 | -1): void {
    const { used, values } = this;
    for (let block = direction > 0 ? 0 : used.length - 1; block >= 0 && block < used.length; block += direction) {
      if (used[block] === 0) continue;
      let index = direction > 0 ? block << BLOCK_BITS : ((block + 1) << BLOCK_BITS) - 1;
      for (let left = 1 << BLOCK_BITS; left > 0; left--, index += direction) {
        if (Math.abs(values[index]) <= NEGLIGIBLE) continue;
        values[index] /= diagonal[index];
        this.subtract(triangle, index, values[index]);
      }
    }
  }
}
