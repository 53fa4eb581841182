import { withRoom } from "./sparse.js";

/** Room for one pass over some terms. */
interface Bench {
  to: Int32Array;
  from: Int32Array;
  times: Float64Array;
  vector: Float64Array;
  sums: Float64Array;
  forward(count: number): void;
  backward(count: number): void;
  multiply(count: number): void;
}

/**
 * V8 compiles a loop over arrays that are constants to it to a third of the time, which more than pays for copying
 * into them. That holds for the first bench alone, so it is large enough for nearly any game.
 */
let bench = benchFor(1 << 17);

function benchFor(length: number): Bench {
  const to = new Int32Array(length);
  const from = new Int32Array(length);
  const times = new Float64Array(length);
  const vector = new Float64Array(length);
  const sums = new Float64Array(length);
  return {
    to,
    from,
    times,
    vector,
    sums,
    forward(count) {
      // A solve starts with this pass, when most entries are still zero.
      for (let at = 0; at < count; at++) if (vector[from[at]] !== 0) vector[to[at]] += times[at] * vector[from[at]];
    },
    backward(count) {
      for (let at = count - 1; at >= 0; at--) vector[to[at]] += times[at] * vector[from[at]];
    },
    multiply(count) {
      for (let at = 0; at < count; at++) sums[to[at]] += times[at] * vector[from[at]];
    },
  };
}

/**
 * A sparse matrix as a list of terms, each of which adds a multiple of one entry of a vector to another. Where
 * by-products abound most entries are in play, and one straight pass is quicker than a search for those that are.
 */
export class Terms {
  count = 0;
  private targets = new Int32Array(0);
  private sources = new Int32Array(0);
  private values = new Float64Array(0);

  push(target: number, source: number, value: number): void {
    if (this.count === this.values.length) this.makeRoom(this.count + 1);
    this.targets[this.count] = target;
    this.sources[this.count] = source;
    this.values[this.count++] = value;
  }

  copy({ count, targets, sources, values }: Terms): void {
    this.count = count;
    this.makeRoom(count);
    this.targets.set(targets.subarray(0, count));
    this.sources.set(sources.subarray(0, count));
    this.values.set(values.subarray(0, count));
  }

  /** Makes zero each term that reads or writes the entry. */
  cancel(index: number): void {
    const { targets, sources, values, count } = this;
    for (let at = 0; at < count; at++) if (targets[at] === index || sources[at] === index) values[at] = 0;
  }

  /** Applies the terms from first to last. */
  addForward(vector: Float64Array, transposed?: "transposed"): void {
    this.layOut(vector, transposed).forward(this.count);
    vector.set(bench.vector.subarray(0, vector.length));
  }

  addBackward(vector: Float64Array, transposed?: "transposed"): void {
    this.layOut(vector, transposed).backward(this.count);
    vector.set(bench.vector.subarray(0, vector.length));
  }

  /** Writes its product with a vector. */
  multiply(vector: Float64Array, product: Float64Array): void {
    if (product.length > bench.sums.length) bench = benchFor(2 * product.length);
    this.layOut(vector).sums.fill(0, 0, product.length);
    bench.multiply(this.count);
    product.set(bench.sums.subarray(0, product.length));
  }

  private layOut(vector: Float64Array, transposed?: "transposed"): Bench {
    const { targets, sources, values, count } = this;
    if (count + vector.length > bench.times.length) bench = benchFor(2 * (count + vector.length));
    bench.to.set((transposed ? sources : targets).subarray(0, count));
    bench.from.set((transposed ? targets : sources).subarray(0, count));
    bench.times.set(values.subarray(0, count));
    bench.vector.set(vector);
    return bench;
  }

  private makeRoom(count: number): void {
    this.targets = withRoom(this.targets, count);
    this.sources = withRoom(this.sources, count);
    this.values = withRoom(this.values, count);
  }
}
