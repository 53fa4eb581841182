import { NONE } from "./lists.js";
import { Remainder } from "./remainder.js";
import { type Columns, NEGLIGIBLE, withRoom, withStart } from "./sparse.js";
import { Triangle } from "./triangle.js";

/** What factoring and fresh prices cost for each entry, against one entry of an exchange. */
const EFFORT_PER_ENTRY = 50;

/** Scratch space, kept because a large pack is factored thousands of times. */
const remainder = new Remainder();

/**
 * The LU factors of a square choice of columns, each of which stands at the row that it pivots on.
 * Rows that were added since hold their own surplus.
 */
export class Factors {
  /** About what the last factoring cost, in entries passed over. */
  effort = 0;
  private readonly entries: Columns;
  private readonly lower = new Triangle();
  private readonly upper = new Triangle();
  /** For each row, one over its pivot. */
  private scales = new Float64Array(0);
  private size = 0;

  constructor(entries: Columns) {
    this.entries = entries;
  }

  copy(other: Factors): this {
    this.effort = other.effort;
    this.size = other.size;
    this.lower.copy(other.lower);
    this.upper.copy(other.upper);
    this.scales = withStart(this.scales, other.scales, other.size);
    return this;
  }

  addSurplus(): void {
    this.scales = withRoom(this.scales, this.size + 1);
    this.scales[this.size++] = -1;
  }

  /** Factors the columns, and moves each to its pivot row. False where they are singular. */
  factor(columns: number[]): boolean {
    const { lower, upper, size } = this;
    const chosen = [...columns];
    remainder.load(this.entries, chosen);
    lower.columns.clear();
    upper.columns.clear();
    for (let left = size; left > 0; left--) {
      if (!remainder.choose()) return false;
      columns[this.takePivot()] = chosen[remainder.column];
      remainder.eliminate();
    }
    this.effort = EFFORT_PER_ENTRY * (lower.columns.entries + upper.columns.entries + size);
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

  /** Puts the chosen pivot's column in the factors, and gives its row. */
  private takePivot(): number {
    const { indexes, values, shed, column, pivot } = remainder;
    const { lower, upper } = this;
    const start = remainder.starts[column];
    const count = remainder.columns.counts[column];
    const row = indexes[pivot];
    const scale = 1 / values[pivot];
    this.scales[row] = scale;
    lower.columns.open(count);
    for (let at = start; at < start + count; at++) {
      if (at !== pivot && Math.abs(values[at]) >= NEGLIGIBLE) lower.columns.push(indexes[at], values[at] * scale);
    }
    lower.close(row);
    upper.columns.open(this.size);
    for (let link = shed.firsts[column]; link !== NONE; link = shed.nexts[link]) {
      if (Math.abs(shed.values[link]) >= NEGLIGIBLE) upper.columns.push(shed.indexes[link], shed.values[link] * scale);
    }
    upper.close(row);
    return row;
  }
}
