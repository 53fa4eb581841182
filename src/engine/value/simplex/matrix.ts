import { Columns } from "./sparse-vector.js";

/** The nonzero entries of a row or a column. */
export interface Line {
  indexes: number[];
  values: number[];
}

/**
 * The columns of a linear program, which only ever grow in number. The first are each row's surplus.
 *
 * Entries are stored scaled: each row by a rough worth of its good, then each column to a largest entry of one.
 * Ten units of water and one rocket silo then weigh what they are worth, which saves most of the exchanges on a
 * large pack, and one tolerance suits them all.
 */
export class Matrix {
  /** For each row, the columns with an entry in it. */
  readonly rows: number[][];
  readonly columns: Line[] = [];
  readonly costs: number[] = [];
  /** For each column, what it was divided by. */
  readonly sizes: number[] = [];
  readonly worths: readonly number[];
  /** The columns once more, end to end, for the innermost loop. */
  readonly entries = new Columns();

  constructor(rowCount: number, worths: readonly number[] = new Array(rowCount).fill(1)) {
    this.worths = worths;
    this.rows = Array.from({ length: rowCount }, () => []);
    for (let row = 0; row < rowCount; row++) this.add({ indexes: [row], values: [-1] }, 0);
  }

  add(column: Line, cost: number): number {
    const { line, size } = this.scaled(column);
    const index = this.columns.push(line) - 1;
    this.costs.push(cost / size);
    this.sizes.push(size);
    for (let i = 0; i < line.indexes.length; i++) {
      this.rows[line.indexes[i]].push(index);
      this.entries.push(line.indexes[i], line.values[i]);
    }
    this.entries.close();
    return index;
  }

  scaled({ indexes, values }: Line): { line: Line; size: number } {
    let size = 0;
    for (let i = 0; i < indexes.length; i++) size = Math.max(size, Math.abs(values[i] * this.worths[indexes[i]]));
    size ||= 1;
    const line: Line = { indexes, values: [] };
    for (let i = 0; i < indexes.length; i++) line.values.push((values[i] * this.worths[indexes[i]]) / size);
    return { line, size };
  }
}
