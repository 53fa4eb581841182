import { IN_LOOP, PivotOrder } from "./pivot-order.js";
import { type Columns, NEGLIGIBLE, withRoom } from "./sparse.js";
import { Triangle } from "./triangle.js";

/** What factoring and fresh prices cost for each entry, against one entry of an exchange. */
const EFFORT_PER_ENTRY = 12;

/**
 * The LU factors of a square choice of columns, each of which stands at the row that it pivots on.
 * Rows that were added since hold their own surplus.
 */
export class Factors {
  /** About what the last factoring cost, in entries passed over. */
  effort = 0;
  private readonly entries: Columns;
  private readonly order: PivotOrder;
  private readonly lower = new Triangle();
  private readonly upper = new Triangle();
  /** For each row, one over its pivot; 0 while it has none. */
  private scales = new Float64Array(0);
  private scratch = new Float64Array(0);
  private size = 0;

  constructor(entries: Columns) {
    this.entries = entries;
    this.order = new PivotOrder(entries);
  }

  addSurplus(): void {
    this.scales = withRoom(this.scales, this.size + 1);
    this.scales[this.size++] = -1;
  }

  /** Factors the columns, and moves each to its pivot row. False where they are singular. */
  factor(columns: number[]): boolean {
    const { order, lower, upper, size } = this;
    order.arrange(columns);
    lower.columns.clear();
    upper.columns.clear();
    this.effort = 0;
    this.scales.fill(0);
    this.scratch = withRoom(this.scratch, size);
    for (let i = 0; i < size; i++) {
      const column = order.columns[i];
      const row = order.rows[i] === IN_LOOP ? this.placeInLoop(column) : this.placeInTriangle(column, order.rows[i]);
      if (row < 0) return false;
      lower.close(row);
      upper.close(row);
      columns[row] = column;
    }
    this.effort += EFFORT_PER_ENTRY * (lower.columns.entries + upper.columns.entries + size);
    return true;
  }

  /** Turns amounts of the rows into the runs of the columns that yield them. */
  solve(vector: Float64Array): void {
    const { scales, size } = this;
    this.lower.solve(vector, 1);
    this.upper.solve(vector, -1);
    for (let row = 0; row < size; row++) vector[row] *= scales[row];
  }

  /** Turns weights on the columns, at the given rows alone, into the prices that make each column worth its weight. */
  solveTransposed(vector: Float64Array, rows: readonly number[]): void {
    for (const row of rows) vector[row] *= this.scales[row];
    this.upper.solveTransposed(vector, 1);
    this.lower.solveTransposed(vector, -1);
  }

  /** No earlier pivot bears on such a column, so its entries go into the factors as they are. */
  private placeInTriangle(column: number, pivotRow: number): number {
    const { starts, indexes, values } = this.entries;
    let pivot = starts[column];
    while (indexes[pivot] !== pivotRow) pivot++;
    const scale = 1 / values[pivot];
    this.open(this.entries.lengthOf(column));
    for (let at = starts[column], end = starts[column + 1]; at < end; at++) {
      if (at !== pivot) this.push(indexes[at], values[at] * scale);
    }
    this.scales[pivotRow] = scale;
    return pivotRow;
  }

  private placeInLoop(column: number): number {
    const { scratch, scales, size } = this;
    scratch.fill(0, 0, size);
    this.entries.addTo(scratch, column, 1);
    this.lower.solve(scratch, 1);
    this.effort += 2 * size;
    const rows: number[] = [];
    let pivotRow = -1;
    for (let row = 0; row < size; row++) {
      if (Math.abs(scratch[row]) < NEGLIGIBLE) continue;
      rows.push(row);
      if (scales[row] === 0 && (pivotRow < 0 || Math.abs(scratch[row]) > Math.abs(scratch[pivotRow]))) pivotRow = row;
    }
    if (pivotRow < 0) return -1;
    const scale = 1 / scratch[pivotRow];
    this.open(rows.length);
    for (const row of rows) if (row !== pivotRow) this.push(row, scratch[row] * scale);
    scales[pivotRow] = scale;
    return pivotRow;
  }

  private open(length: number): void {
    this.lower.columns.open(length);
    this.upper.columns.open(length);
  }

  private push(row: number, value: number): void {
    (this.scales[row] === 0 ? this.lower : this.upper).columns.push(row, value);
  }
}
