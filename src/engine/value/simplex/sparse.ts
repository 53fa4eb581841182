/** The nonzero entries of a row or a column. */
export interface Line {
  indexes: number[];
  values: number[];
}

/** The array itself where it is long enough, and otherwise a longer copy. */
export function withRoom<T extends Uint8Array | Int32Array | Float64Array>(array: T, length: number): T {
  if (length <= array.length) return array;
  const longer = new (array.constructor as new (length: number) => T)(length + (length >> 1) + 16);
  longer.set(array);
  return longer;
}

/** The same, with nothing in it. */
export function zeroed<T extends Uint8Array | Int32Array | Float64Array>(array: T, length: number): T {
  return withRoom(array, length).fill(0) as T;
}

/** Anything smaller, in a scaled program, is rounding error around zero. */
export const NEGLIGIBLE = 1e-14;

/** Sparse columns, end to end. */
export class Columns {
  readonly starts = [0];
  readonly indexes: number[] = [];
  readonly values: number[] = [];

  /** Gives its number. */
  push({ indexes, values }: Line): number {
    for (const index of indexes) this.indexes.push(index);
    for (const value of values) this.values.push(value);
    return this.starts.push(this.values.length) - 2;
  }

  lineOf(column: number): Line {
    const [start, end] = [this.starts[column], this.starts[column + 1]];
    return { indexes: this.indexes.slice(start, end), values: this.values.slice(start, end) };
  }
}
