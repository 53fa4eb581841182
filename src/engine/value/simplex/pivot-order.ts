import { type Columns, withRoom } from "./sparse.js";

/** In place of a pivot row, for a column that closes a loop. */
export const IN_LOOP = -1;
/** Of the largest entry left in its column. Dividing by less, round a loop, can swamp the factors in rounding error. */
const LEAST_PIVOT_SHARE = 0.5;

/**
 * Orders a square matrix so that nearly all of it is triangular. A factory is a tree but for its loops and joint
 * products, so rows and columns with one entry left peel off, and where none does, one column is set aside.
 * One instance keeps its arrays, because a large pack is ordered thousands of times.
 */
export class PivotOrder {
  /** The columns in order: first the triangle, then those set aside. */
  columns = new Int32Array(0);
  /** For each of those, its pivot row, or `IN_LOOP`. */
  rows = new Int32Array(0);
  private readonly entries: Columns;
  private placed = 0;
  /** The columns with an entry in each row, end to end. */
  private members = new Int32Array(0);
  private memberStarts = new Int32Array(0);
  /** The entries left in each row and column. Below zero, it is gone. */
  private rowCounts = new Int32Array(0);
  private columnCounts = new Int32Array(0);
  private readonly loneColumns: number[] = [];
  private readonly loneRows: number[] = [];
  private readonly pairedRows: number[] = [];

  constructor(entries: Columns) {
    this.entries = entries;
  }

  arrange(chosen: readonly number[]): void {
    this.count(chosen);
    const { loneColumns, loneRows, columnCounts, rowCounts } = this;
    for (let end = chosen.length; this.placed < end; ) {
      if (loneColumns.length > 0) {
        const column = loneColumns.pop() as number;
        if (columnCounts[column] === 1) this.place(this.rowLeftIn(column), column);
      } else if (loneRows.length > 0) {
        const row = loneRows.pop() as number;
        if (rowCounts[row] !== 1) continue;
        const column = this.fullestColumnIn(row);
        if (this.isSafe(row, column)) this.place(row, column);
      } else {
        const row = this.sparsestRow(chosen.length);
        // With no row left the matrix is singular, which the factoring will find.
        const column = row < 0 ? (chosen.find((one) => columnCounts[one] >= 0) as number) : this.fullestColumnIn(row);
        this.columns[--end] = column;
        this.rows[end] = IN_LOOP;
        this.remove(column);
      }
    }
  }

  private count(chosen: readonly number[]): void {
    const { starts, indexes, count } = this.entries;
    const size = chosen.length;
    this.columns = withRoom(this.columns, size);
    this.rows = withRoom(this.rows, size);
    this.members = withRoom(this.members, starts[count]);
    this.memberStarts = withRoom(this.memberStarts, size + 1);
    this.rowCounts = withRoom(this.rowCounts, size).fill(0);
    this.columnCounts = withRoom(this.columnCounts, count);
    const { members, memberStarts, rowCounts, columnCounts, loneColumns, loneRows, pairedRows } = this;
    this.placed = loneColumns.length = loneRows.length = pairedRows.length = 0;
    for (let i = 0; i < size; i++) {
      const column = chosen[i];
      columnCounts[column] = starts[column + 1] - starts[column];
      if (columnCounts[column] === 1) loneColumns.push(column);
      for (let at = starts[column], end = starts[column + 1]; at < end; at++) rowCounts[indexes[at]]++;
    }
    let total = 0;
    for (let row = 0; row < size; row++) {
      total += rowCounts[row];
      memberStarts[row] = total;
      if (rowCounts[row] === 1) loneRows.push(row);
    }
    memberStarts[size] = total;
    for (let i = 0; i < size; i++) {
      const column = chosen[i];
      for (let at = starts[column], end = starts[column + 1]; at < end; at++)
        members[--memberStarts[indexes[at]]] = column;
    }
  }

  private place(row: number, column: number): void {
    const { members, memberStarts, columnCounts } = this;
    this.rows[this.placed] = row;
    this.columns[this.placed++] = column;
    this.rowCounts[row] = -1;
    if (columnCounts[column] > 1) {
      this.remove(column);
      return;
    }
    columnCounts[column] = -1;
    for (let at = memberStarts[row], end = memberStarts[row + 1]; at < end; at++) {
      if (--columnCounts[members[at]] === 1) this.loneColumns.push(members[at]);
    }
  }

  private remove(column: number): void {
    const { starts, indexes } = this.entries;
    this.columnCounts[column] = -1;
    for (let at = starts[column], end = starts[column + 1]; at < end; at++) {
      const left = --this.rowCounts[indexes[at]];
      if (left === 1) this.loneRows.push(indexes[at]);
      else if (left === 2) this.pairedRows.push(indexes[at]);
    }
  }

  private isSafe(row: number, column: number): boolean {
    const { starts, indexes, values } = this.entries;
    let pivot = 0;
    let largest = 0;
    for (let at = starts[column], end = starts[column + 1]; at < end; at++) {
      if (indexes[at] === row) pivot = Math.abs(values[at]);
      else if (this.rowCounts[indexes[at]] > 0) largest = Math.max(largest, Math.abs(values[at]));
    }
    return pivot >= LEAST_PIVOT_SHARE * largest;
  }

  private rowLeftIn(column: number): number {
    const { starts, indexes } = this.entries;
    let at = starts[column];
    while (this.rowCounts[indexes[at]] < 0) at++;
    return indexes[at];
  }

  private fullestColumnIn(row: number): number {
    const { members, memberStarts, columnCounts } = this;
    let best = members[memberStarts[row]];
    for (let at = memberStarts[row] + 1; at < memberStarts[row + 1]; at++) {
      if (columnCounts[members[at]] > columnCounts[best]) best = members[at];
    }
    return best;
  }

  private sparsestRow(size: number): number {
    const { rowCounts, pairedRows } = this;
    for (let row = pairedRows.pop(); row !== undefined; row = pairedRows.pop()) if (rowCounts[row] === 2) return row;
    let best = -1;
    for (let row = 0; row < size; row++) {
      if (rowCounts[row] > 0 && (best < 0 || rowCounts[row] < rowCounts[best])) best = row;
    }
    return best;
  }
}
