import { NONE } from "./lists.js";
import { Remainder } from "./remainder.js";
import { type Columns, NEGLIGIBLE, withRoom } from "./sparse.js";
import { Terms } from "./terms.js";

/** Scratch space, kept because a large pack is factored thousands of times. */
const remainder = new Remainder();
/** The last vector that was solved for, and the last of the transpose, each halfway. `replace` reads both. */
let spike = new Float64Array(0);
let multipliers = new Float64Array(0);

/**
 * The LU factors of a square choice of columns, each of which is known by the row that it pivots on. Both triangles
 * have ones on the diagonal, so a solve is a pass over their terms, and its transpose the same pass the other way.
 */
export class Factors {
  /** Columns replaced since it was factored. */
  replaced = 0;
  private readonly lower = new Terms();
  private readonly upper = new Terms();
  /** By row, one over its pivot. */
  private scales: number[] = [];

  copy(other: Factors): this {
    this.replaced = other.replaced;
    this.lower.copy(other.lower);
    this.upper.copy(other.upper);
    this.scales = [...other.scales];
    return this;
  }

  addSurplus(): void {
    this.scales.push(-1);
  }

  /** Factors the chosen columns, and moves each to its row. False where they are singular. */
  factor(entries: Columns, columns: number[]): boolean {
    const chosen = [...columns];
    this.replaced = this.lower.count = this.upper.count = 0;
    this.scales = chosen.map(() => 0);
    remainder.load(entries, chosen);
    for (let left = chosen.length; left > 0; left--) {
      if (!remainder.choose()) return false;
      columns[this.takePivot()] = chosen[remainder.column];
      remainder.eliminate();
    }
    return true;
  }

  /** Turns amounts of the rows into the runs of the columns that yield them. */
  solve(vector: Float64Array): void {
    this.lower.addForward(vector);
    spike = withRoom(spike, vector.length);
    spike.set(vector);
    this.upper.addBackward(vector);
    this.scale(vector);
  }

  /** Turns weights on the columns into the prices that make each column worth its weight. */
  solveTransposed(vector: Float64Array): void {
    this.scale(vector);
    this.upper.addForward(vector, "transposed");
    multipliers = withRoom(multipliers, vector.length);
    multipliers.set(vector);
    this.lower.addBackward(vector, "transposed");
  }

  /**
   * Replaces a row's column, by Forrest and Tomlin's method: the new one is eliminated last, and the rows that now come
   * before its own are subtracted from that. The last solves must have been for the new column, where `pivot` came
   * out at the row, and for a weight of one on the old.
   */
  replace(row: number, pivot: number): void {
    const { lower, upper, scales } = this;
    const old = scales[row];
    scales[row] /= pivot;
    upper.cancel(row);
    for (let other = 0; other < scales.length; other++) {
      if (other === row) continue;
      if (Math.abs(multipliers[other]) >= NEGLIGIBLE) lower.push(row, other, multipliers[other] / old);
      if (Math.abs(spike[other]) >= NEGLIGIBLE) upper.push(other, row, -spike[other] * scales[row]);
    }
    this.replaced++;
  }

  private scale(vector: Float64Array): void {
    const { scales } = this;
    for (let row = 0; row < scales.length; row++) vector[row] *= scales[row];
  }

  /** Puts the chosen pivot's column in the factors, and gives its row. */
  private takePivot(): number {
    const { indexes, values, shed, column, pivot } = remainder;
    const [row, scale] = [indexes[pivot], 1 / values[pivot]];
    this.scales[row] = scale;
    for (let at = remainder.starts[column], end = at + remainder.columns.counts[column]; at < end; at++) {
      if (at !== pivot && Math.abs(values[at]) >= NEGLIGIBLE) this.lower.push(indexes[at], row, -values[at] * scale);
    }
    for (let link = shed.firsts[column]; link !== NONE; link = shed.nexts[link]) {
      const value = shed.values[link];
      if (Math.abs(value) >= NEGLIGIBLE) this.upper.push(shed.indexes[link], row, -value * scale);
    }
    return row;
  }
}
