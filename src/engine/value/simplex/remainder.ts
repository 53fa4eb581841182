import { Lists, NONE } from "./lists.js";
import { type Columns, NEGLIGIBLE, withRoom } from "./sparse.js";
import { Tally } from "./tally.js";

/** Of the largest entry left in its column. Dividing by less, round a loop, can swamp the factors in rounding error. */
const LEAST_PIVOT_SHARE = 0.1;
const UNBOUNDED = 0x3fffffff;

/**
 * What is left of a square matrix during Gaussian elimination. A factory is a tree but for its loops and joint
 * products, so most pivots change no other column, and the rest are chosen to add few entries (Markowitz's rule).
 */
export class Remainder {
  /** The entries left in all columns. One that grows moves to the end. */
  indexes = new Int32Array(0);
  values = new Float64Array(0);
  /** By column. Its count gives its length. */
  starts = new Int32Array(0);
  readonly columns = new Tally();
  /** For each column, its entries in the rows that are gone. */
  readonly shed = new Lists();
  /** The pivot that `choose` found: its column, and its place among the entries. */
  column = NONE;
  pivot = NONE;
  /** At most how many entries that pivot adds. */
  private fill = 0;
  private size = 0;
  private used = 0;
  private readonly rows = new Tally();
  /** For each row, the columns that have had an entry in it. */
  private readonly members = new Lists();
  /** By row, the entry of the pivot's column over the pivot; and the last column that was seen to have the row. */
  private shares = new Float64Array(0);
  private seenIn = new Int32Array(0);

  /** Starts on the chosen columns, which it numbers from zero. */
  load(entries: Columns, chosen: readonly number[]): void {
    const { rows, columns } = this;
    const size = chosen.length;
    this.size = size;
    this.used = 0;
    this.starts = withRoom(this.starts, size);
    this.shares = withRoom(this.shares, size).fill(0, 0, size);
    this.seenIn = withRoom(this.seenIn, size).fill(NONE, 0, size);
    rows.clear(size);
    columns.clear(size);
    this.shed.clear(size);
    this.members.clear(size);
    this.makeRoom(entries.values.length);
    for (let column = 0; column < size; column++) {
      this.starts[column] = this.used;
      for (let at = entries.starts[chosen[column]], end = entries.starts[chosen[column] + 1]; at < end; at++) {
        this.append(column, entries.indexes[at], entries.values[at]);
      }
      columns.list(column);
    }
    for (let row = 0; row < size; row++) rows.list(row);
  }

  /** Finds the next pivot, in one of the sparsest columns or rows. False where the matrix is singular. */
  choose(): boolean {
    const { rows, columns, members } = this;
    this.fill = UNBOUNDED;
    for (let count = 1; count <= this.size && this.fill === UNBOUNDED; count++) {
      for (let column = columns.firsts[count]; column !== NONE && this.fill === UNBOUNDED; ) {
        this.consider(column);
        column = columns.nexts[column];
      }
      const row = rows.firsts[count];
      if (row === NONE || this.fill <= count * (count - 1)) continue;
      for (let link = members.firsts[row]; link !== NONE; link = members.nexts[link]) {
        if (columns.counts[members.indexes[link]] > 0) this.consider(members.indexes[link]);
      }
    }
    return this.fill < UNBOUNDED;
  }

  /** Takes out the chosen pivot's row and column. */
  eliminate(): void {
    const { column, pivot, rows, columns, members, indexes, values, shares } = this;
    const row = indexes[pivot];
    const start = this.starts[column];
    const end = start + columns.counts[column] - 1;
    const scale = 1 / values[pivot];
    indexes[pivot] = indexes[end];
    values[pivot] = values[end];
    rows.unlist(row);
    columns.unlist(column);
    columns.counts[column] = NONE;
    for (let at = start; at < end; at++) {
      rows.unlist(indexes[at]);
      shares[indexes[at]] = values[at] * scale;
    }
    for (let link = members.firsts[row]; link !== NONE; link = members.nexts[link]) {
      const other = members.indexes[link];
      if (columns.counts[other] === NONE) continue;
      columns.unlist(other);
      const times = this.shedFrom(other, row);
      if (start < end) this.subtractFrom(other, times, start, end);
      columns.list(other);
    }
    for (let at = start; at < end; at++) {
      shares[indexes[at]] = 0;
      rows.counts[indexes[at]]--;
      rows.list(indexes[at]);
    }
  }

  /** Makes an entry of the column the pivot, if it is large enough and adds less than the best so far. */
  private consider(column: number): void {
    const { indexes, values } = this;
    const { counts } = this.rows;
    const others = this.columns.counts[column] - 1;
    const start = this.starts[column];
    let smallest = NEGLIGIBLE;
    for (let at = start; at <= start + others; at++) {
      const share = LEAST_PIVOT_SHARE * Math.abs(values[at]);
      if (share > smallest) smallest = share;
    }
    for (let at = start; at <= start + others; at++) {
      const fill = (counts[indexes[at]] - 1) * others;
      if (fill >= this.fill || Math.abs(values[at]) < smallest) continue;
      this.fill = fill;
      this.column = column;
      this.pivot = at;
    }
  }

  /** Moves the column's entry in the row to those that it has shed, and gives its value. */
  private shedFrom(column: number, row: number): number {
    const { indexes, values } = this;
    let at = this.starts[column];
    const last = at + --this.columns.counts[column];
    while (indexes[at] !== row) at++;
    const value = values[at];
    indexes[at] = indexes[last];
    values[at] = values[last];
    this.shed.push(column, row, value);
    return value;
  }

  /** Subtracts a multiple of the shares, whose rows are those of the entries from `first` to `last`. */
  private subtractFrom(column: number, times: number, first: number, last: number): void {
    const count = this.columns.counts[column];
    this.makeRoom(count + last - first);
    const { indexes, values, shares, seenIn } = this;
    let kept = this.used;
    for (let at = this.starts[column], end = at + count; at < end; at++, kept++) {
      const row = indexes[at];
      seenIn[row] = column;
      indexes[kept] = row;
      values[kept] = values[at] - times * shares[row];
    }
    this.starts[column] = this.used;
    this.used = kept;
    for (let at = first; at < last; at++) {
      if (seenIn[indexes[at]] !== column) this.append(column, indexes[at], -times * shares[indexes[at]]);
    }
  }

  private append(column: number, row: number, value: number): void {
    this.indexes[this.used] = row;
    this.values[this.used++] = value;
    this.rows.counts[row]++;
    this.columns.counts[column]++;
    this.members.push(row, column, 0);
  }

  private makeRoom(more: number): void {
    if (this.used + more <= this.values.length) return;
    this.indexes = withRoom(this.indexes, this.used + more);
    this.values = withRoom(this.values, this.used + more);
  }
}
