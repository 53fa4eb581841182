const SLAB = 8192;

let slab = new Float64Array(0);
let used = 0;

/** Zeros. A typed array with a buffer of its own is slow to make and to collect, and a search needs thousands. */
export function newVector(length: number): Float64Array {
  if (used + length > slab.length) {
    slab = new Float64Array(Math.max(SLAB, length));
    used = 0;
  }
  used += length;
  return new Float64Array(slab.buffer, (used - length) * Float64Array.BYTES_PER_ELEMENT, length);
}

export function sumOf(a: Float64Array, b: Float64Array, times = 1): Float64Array {
  const sum = newVector(a.length);
  for (let i = 0; i < sum.length; i++) sum[i] = a[i] + times * b[i];
  return sum;
}

export function addTo(sum: Float64Array, more: Float64Array, times: number): void {
  for (let i = 0; i < sum.length; i++) sum[i] += times * more[i];
}

export function dot(a: Float64Array, b: Float64Array): number {
  let sum = 0;
  for (let i = 0; i < a.length; i++) sum += a[i] * b[i];
  return sum;
}
