import { Columns } from "./sparse-vector.js";

// Scratch space, kept because a large pack factors thousands of times.
const byColumn = new Columns();
const byRow = new Columns();

export interface PivotOrder {
  /** Positions in the given list of columns. */
  columns: number[];
  /** The pivot row for each of the first columns, which form a triangle. The rest close loops. */
  rows: number[];
}

/**
 * Orders a square matrix so that nearly all of it is triangular. A factory is a tree but for its loops and joint
 * products, so rows and columns with one entry left peel off, and where none does, one column is set aside.
 */
export function orderPivots(matrix: Columns, chosen: Int32Array): PivotOrder {
  const size = chosen.length;
  byColumn.clear();
  for (const column of chosen) {
    for (let at = matrix.starts[column]; at < matrix.starts[column + 1]; at++) byColumn.push(matrix.indexes[at], 1);
    byColumn.close();
  }
  byRow.transpose(byColumn);
  const { starts, indexes: members } = byRow;
  const rowCounts = lengthsOf(byRow);
  const columnCounts = lengthsOf(byColumn);
  const [loneRows, pairedRows, loneColumns, setAside]: number[][] = [[], [], [], []];
  const order: PivotOrder = { columns: [], rows: [] };
  for (let i = 0; i < size; i++) {
    if (rowCounts[i] === 1) loneRows.push(i);
    if (columnCounts[i] === 1) loneColumns.push(i);
  }

  // A count below zero marks a row or a column that is gone.
  function removeColumn(column: number): void {
    columnCounts[column] = -1;
    for (let at = byColumn.starts[column]; at < byColumn.starts[column + 1]; at++) {
      const row = byColumn.indexes[at];
      const left = --rowCounts[row];
      if (left === 1) loneRows.push(row);
      else if (left === 2) pairedRows.push(row);
    }
  }

  function pivot(row: number, column: number): void {
    order.rows.push(row);
    order.columns.push(column);
    rowCounts[row] = -1;
    removeColumn(column);
    for (let at = starts[row]; at < starts[row + 1]; at++) {
      if (--columnCounts[members[at]] === 1) loneColumns.push(members[at]);
    }
  }

  function fullestColumnIn(row: number): number {
    let best = members[starts[row]];
    for (let at = starts[row]; at < starts[row + 1]; at++) {
      if (columnCounts[members[at]] > columnCounts[best]) best = members[at];
    }
    return best;
  }

  function sparsestRow(): number {
    for (let row = pairedRows.pop(); row !== undefined; row = pairedRows.pop()) if (rowCounts[row] === 2) return row;
    let best = -1;
    for (let row = 0; row < size; row++) {
      if (rowCounts[row] > 0 && (best < 0 || rowCounts[row] < rowCounts[best])) best = row;
    }
    return best;
  }

  for (;;) {
    if (loneColumns.length > 0) {
      const column = loneColumns.pop() as number;
      if (columnCounts[column] !== 1) continue;
      let at = byColumn.starts[column];
      while (rowCounts[byColumn.indexes[at]] < 0) at++;
      pivot(byColumn.indexes[at], column);
    } else if (loneRows.length > 0) {
      const row = loneRows.pop() as number;
      if (rowCounts[row] === 1) pivot(row, fullestColumnIn(row));
    } else {
      const row = sparsestRow();
      if (row < 0) break;
      setAside.push(fullestColumnIn(row));
      removeColumn(setAside[setAside.length - 1]);
    }
  }
  for (let column = 0; column < size; column++) if (columnCounts[column] >= 0) setAside.push(column);
  return { columns: order.columns.concat(setAside), rows: order.rows };
}

function lengthsOf({ starts, count }: Columns): Int32Array {
  const lengths = new Int32Array(count);
  for (let line = 0; line < count; line++) lengths[line] = starts[line + 1] - starts[line];
  return lengths;
}
