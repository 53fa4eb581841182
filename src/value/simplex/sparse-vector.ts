/** A sum this much smaller than its terms is rounding error around zero. */
const CANCELLATION = 1e-11;

/** A triangular matrix by columns, less its diagonal. */
export interface Triangle {
  starts: Int32Array;
  indexes: Int32Array;
  values: Float64Array;
}

/** A dense vector with a bitmap of its entries in use, so that work follows their number and not its length. */
export class SparseVector {
  readonly values: Float64Array;
  /** The first `count` are the indexes of the nonzero entries, ascending, as of the last `gather`. */
  readonly indexes: Int32Array;
  count = 0;
  private readonly used: Int32Array;

  constructor(length: number) {
    this.values = new Float64Array(length);
    this.indexes = new Int32Array(length);
    this.used = new Int32Array((length + 31) >> 5);
  }

  add(index: number, amount: number): void {
    const sum = this.values[index] + amount;
    this.values[index] = Math.abs(sum) < CANCELLATION * Math.abs(amount) ? 0 : sum;
    this.used[index >> 5] |= 1 << (index & 31);
  }

  set(index: number, value: number): void {
    this.values[index] = value;
    this.used[index >> 5] |= 1 << (index & 31);
  }

  gather(): void {
    const { used, values, indexes } = this;
    let count = 0;
    for (let word = 0; word < used.length; word++) {
      for (let bits = used[word]; bits !== 0; bits &= bits - 1) {
        const index = (word << 5) + 31 - Math.clz32(bits & -bits);
        if (values[index] !== 0) indexes[count++] = index;
      }
    }
    this.count = count;
  }

  clear(): void {
    this.gather();
    for (let i = 0; i < this.count; i++) this.values[this.indexes[i]] = 0;
    this.used.fill(0);
    this.count = 0;
  }

  /** Solves a lower triangular system in place. */
  solveForward(triangle: Triangle, diagonal: Float64Array): void {
    const { used } = this;
    for (let word = 0; word < used.length; word++) {
      for (let done = 0, bits = used[word]; bits !== 0; bits = used[word] & ~done) {
        const bit = bits & -bits;
        done |= bit;
        this.eliminate((word << 5) + 31 - Math.clz32(bit), triangle, diagonal);
      }
    }
  }

  /** Solves an upper triangular system in place. */
  solveBackward(triangle: Triangle, diagonal: Float64Array): void {
    const { used } = this;
    for (let word = used.length - 1; word >= 0; word--) {
      for (let done = 0, bits = used[word]; bits !== 0; bits = used[word] & ~done) {
        const bit = 31 - Math.clz32(bits);
        done |= 1 << bit;
        this.eliminate((word << 5) + bit, triangle, diagonal);
      }
    }
  }

  private eliminate(index: number, { starts, indexes, values }: Triangle, diagonal: Float64Array): void {
    const value = this.values[index] / diagonal[index];
    if (value === 0) return;
    this.values[index] = value;
    for (let at = starts[index], end = starts[index + 1]; at < end; at++) this.add(indexes[at], -value * values[at]);
  }
}
