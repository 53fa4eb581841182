import { NONE } from "./lists.js";
import { Remainder } from "./remainder.js";
import { type Columns, NEGLIGIBLE, withRoom, withStart } from "./sparse.js";
import { Triangle } from "./triangle.js";
import type { Vector } from "./vector.js";

/** What factoring costs for each entry, against one entry of an exchange. */
const EFFORT_PER_ENTRY = 80;

/** Scratch space, kept because a large pack is factored thousands of times. */
const remainder = new Remainder();

/**
 * The LU factors of a square choice of columns. A column and the row that it pivots on share a position, which is
 * their turn in the elimination. Rows that were added since hold their own surplus.
 */
export class Factors {
  /** About what the last factoring cost, in entries passed over. */
  effort = 0;
  /** By row, its position, and by position, its row. */
  positions = new Int32Array(0);
  rows = new Int32Array(0);
  private readonly entries: Columns;
  private readonly lower = new Triangle();
  private readonly upper = new Triangle();
  private readonly lowerTransposed = new Triangle();
  private readonly upperTransposed = new Triangle();
  /** By position, one over its pivot. */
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
    this.lowerTransposed.copy(other.lowerTransposed);
    this.upperTransposed.copy(other.upperTransposed);
    this.positions = withStart(this.positions, other.positions, other.size);
    this.rows = withStart(this.rows, other.rows, other.size);
    this.scales = withStart(this.scales, other.scales, other.size);
    return this;
  }

  addSurplus(): void {
    const row = this.size;
    this.resize(row + 1);
    this.scales[row] = -1;
    this.positions[row] = this.rows[row] = row;
    for (const triangle of [this.lower, this.upper, this.lowerTransposed, this.upperTransposed]) triangle.extend();
  }

  /** Factors the columns, and moves each to its position. False where they are singular. */
  factor(columns: number[]): boolean {
    const { lower, upper } = this;
    const chosen = [...columns];
    const size = chosen.length;
    this.resize(size);
    remainder.load(this.entries, chosen);
    lower.clear();
    upper.clear();
    for (let position = 0; position < size; position++) {
      if (!remainder.choose()) return false;
      columns[position] = chosen[remainder.column];
      this.takePivot(position);
      remainder.eliminate();
    }
    lower.renumber(this.positions);
    upper.renumber(this.positions);
    this.lowerTransposed.transpose(lower);
    this.upperTransposed.transpose(upper);
    this.effort = EFFORT_PER_ENTRY * (lower.entries + upper.entries + size);
    return true;
  }

  /** Turns amounts of the rows into the runs of the columns that yield them, both by position. */
  solve(vector: Vector): void {
    this.lower.solve(vector, "forward");
    this.upper.solve(vector, "backward", this.scales);
  }

  /** Turns weights on the columns into the prices that make each column worth its weight, both by position. */
  solveTransposed(vector: Vector): void {
    this.upperTransposed.solve(vector, "forward", this.scales);
    this.lowerTransposed.solve(vector, "backward");
  }

  private resize(size: number): void {
    this.size = size;
    this.scales = withRoom(this.scales, size);
    this.positions = withRoom(this.positions, size);
    this.rows = withRoom(this.rows, size);
  }

  /** Puts the chosen pivot's column in the factors, with its entries by row. */
  private takePivot(position: number): void {
    const { indexes, values, shed, column, pivot } = remainder;
    const { lower, upper } = this;
    const start = remainder.starts[column];
    const count = remainder.columns.counts[column];
    const scale = 1 / values[pivot];
    this.scales[position] = scale;
    this.rows[position] = indexes[pivot];
    this.positions[indexes[pivot]] = position;
    lower.open(count);
    for (let at = start; at < start + count; at++) {
      if (at !== pivot && Math.abs(values[at]) >= NEGLIGIBLE) lower.push(indexes[at], values[at] * scale);
    }
    lower.close();
    upper.open(position);
    for (let link = shed.firsts[column]; link !== NONE; link = shed.nexts[link]) {
      if (Math.abs(shed.values[link]) >= NEGLIGIBLE) upper.push(shed.indexes[link], shed.values[link]);
    }
    upper.close();
  }
}
