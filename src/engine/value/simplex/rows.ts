import { withRoom } from "./sparse.js";

/** Sparse rows that gain and lose entries in any order. Each lies in one piece, and moves to the end when it is full. */
export class Rows {
  /** By row. */
  starts = new Int32Array(0);
  ends = new Int32Array(0);
  private limits = new Int32Array(0);
  indexes = new Int32Array(0);
  values = new Float64Array(0);
  private used = 0;

  /** Makes sure of so many rows. New ones are empty. */
  extend(count: number): void {
    if (count <= this.starts.length) return;
    this.starts = withRoom(this.starts, count);
    this.ends = withRoom(this.ends, count);
    this.limits = withRoom(this.limits, count);
  }

  push(row: number, index: number, value: number): void {
    if (this.ends[row] === this.limits[row]) this.move(row);
    const at = this.ends[row]++;
    this.indexes[at] = index;
    this.values[at] = value;
  }

  /** The row must have the entry. */
  remove(row: number, index: number): void {
    const { indexes, values } = this;
    const last = --this.ends[row];
    let at = last;
    while (indexes[at] !== index) at--;
    indexes[at] = indexes[last];
    values[at] = values[last];
  }

  private move(row: number): void {
    const { starts, ends, used } = this;
    const count = ends[row] - starts[row];
    this.used += 2 * count + 4;
    this.indexes = withRoom(this.indexes, this.used).copyWithin(used, starts[row], ends[row]);
    this.values = withRoom(this.values, this.used).copyWithin(used, starts[row], ends[row]);
    starts[row] = used;
    ends[row] = used + count;
    this.limits[row] = this.used;
  }
}
