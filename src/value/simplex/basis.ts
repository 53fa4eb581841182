import type { Line, Matrix } from "./matrix.js";
import { orderPivots } from "./pivot-order.js";
import { SparseVector, type Triangle } from "./sparse-vector.js";

/** One exchange of a column since the last factoring: the new column, in terms of the basis before it. */
interface Exchange extends Line {
  position: number;
  pivot: number;
}

interface Entries extends Line {
  starts: number[];
}

/**
 * A square choice of columns as sparse LU factors, with the exchanges made since.
 * Vectors are indexed by position: `columns` and `rows` say what stands at each.
 */
export class Basis {
  readonly columns: Int32Array;
  readonly rows: Int32Array;
  readonly positionOfRow: Int32Array;
  private readonly ones: Float64Array;
  private readonly diagonal: Float64Array;
  private lower!: Triangle;
  private upper!: Triangle;
  private lowerByRow!: Triangle;
  private upperByRow!: Triangle;
  private exchanges: Exchange[] = [];
  private exchangeWork = 0;
  private readonly matrix: Matrix;

  constructor(matrix: Matrix) {
    const size = matrix.rows.length;
    this.matrix = matrix;
    this.columns = new Int32Array(size);
    this.rows = new Int32Array(size);
    this.positionOfRow = new Int32Array(size);
    this.ones = new Float64Array(size).fill(1);
    this.diagonal = new Float64Array(size);
    this.reset();
  }

  /** Goes back to the basis in which nothing runs. */
  reset(): void {
    for (let row = 0; row < this.columns.length; row++) this.columns[row] = row;
    this.factor();
  }

  /** Whether the exchanges have cost more than factoring afresh would, or have gathered much rounding error. */
  get worn(): boolean {
    return this.exchanges.length > 200 + this.columns.length / 20 || this.exchangeWork > 400 * this.columns.length;
  }

  /** Factors the columns afresh, which moves them to new positions. False where they are singular. */
  factor(): boolean {
    const { rows, positionOfRow, diagonal } = this;
    const chosen = [...this.columns];
    const order = orderPivots(chosen.map((column) => this.matrix.columns[column]));
    const lower: Entries = { starts: [0], indexes: [], values: [] };
    const upper: Entries = { starts: [0], indexes: [], values: [] };
    const work = new SparseVector(chosen.length);
    positionOfRow.fill(-1);
    for (let position = 0; position < chosen.length; position++) {
      this.columns[position] = chosen[order.columns[position]];
      const original = this.matrix.columns[this.columns[position]];
      const inTriangle = position < order.rows.length;
      const { indexes, values } = inTriangle ? original : this.eliminated(original, position, lower, work);
      const pivotAt = inTriangle ? indexes.indexOf(order.rows[position]) : this.largestFree(indexes, values);
      if (pivotAt < 0) return false;
      for (let i = 0; i < indexes.length; i++) {
        if (i === pivotAt) continue;
        const above = positionOfRow[indexes[i]] >= 0;
        (above ? upper : lower).indexes.push(indexes[i]);
        (above ? upper : lower).values.push(above ? values[i] : values[i] / values[pivotAt]);
      }
      rows[position] = indexes[pivotAt];
      positionOfRow[rows[position]] = position;
      diagonal[position] = values[pivotAt];
      lower.starts.push(lower.indexes.length);
      upper.starts.push(upper.indexes.length);
    }
    this.lower = byPosition(lower, positionOfRow);
    this.upper = byPosition(upper, positionOfRow);
    this.lowerByRow = transposed(this.lower);
    this.upperByRow = transposed(this.upper);
    this.exchanges = [];
    this.exchangeWork = 0;
    return true;
  }

  /** Writes into the vector the runs of the basis's columns that add up to the given column. */
  express({ indexes, values }: Line, vector: SparseVector): void {
    vector.clear();
    for (let i = 0; i < indexes.length; i++) vector.add(this.positionOfRow[indexes[i]], values[i]);
    vector.solveForward(this.lower, this.ones);
    vector.solveBackward(this.upper, this.diagonal);
    for (const exchange of this.exchanges) {
      const runs = vector.values[exchange.position] / exchange.pivot;
      if (runs === 0) continue;
      vector.values[exchange.position] = runs;
      for (let i = 0; i < exchange.indexes.length; i++) vector.add(exchange.indexes[i], -runs * exchange.values[i]);
      this.exchangeWork += exchange.indexes.length;
    }
    vector.gather();
  }

  /** Turns weights on the basis's columns into the prices of rows that make each column worth its weight. */
  price(vector: SparseVector): void {
    for (let e = this.exchanges.length - 1; e >= 0; e--) {
      const { position, pivot, indexes, values } = this.exchanges[e];
      let sum = 0;
      for (let i = 0; i < indexes.length; i++) sum += vector.values[indexes[i]] * values[i];
      if (sum !== 0) vector.add(position, -sum);
      vector.values[position] /= pivot;
      this.exchangeWork += indexes.length;
    }
    vector.solveForward(this.upperByRow, this.diagonal);
    vector.solveBackward(this.lowerByRow, this.ones);
    vector.gather();
  }

  /** Puts a column at the position, given what `express` made of it. */
  exchange(position: number, column: number, expressed: SparseVector): void {
    const exchange: Exchange = { position, pivot: expressed.values[position], indexes: [], values: [] };
    for (let i = 0; i < expressed.count; i++) {
      const index = expressed.indexes[i];
      if (index === position) continue;
      exchange.indexes.push(index);
      exchange.values.push(expressed.values[index]);
    }
    this.exchanges.push(exchange);
    this.columns[position] = column;
  }

  /** A column that closes a loop, with the pivots before it applied. */
  private eliminated({ indexes, values }: Line, count: number, lower: Entries, work: SparseVector): Line {
    work.clear();
    for (let i = 0; i < indexes.length; i++) work.add(indexes[i], values[i]);
    for (let position = 0; position < count; position++) {
      const value = work.values[this.rows[position]];
      if (value === 0) continue;
      for (let at = lower.starts[position]; at < lower.starts[position + 1]; at++) {
        work.add(lower.indexes[at], -value * lower.values[at]);
      }
    }
    work.gather();
    const column: Line = { indexes: [], values: [] };
    for (let i = 0; i < work.count; i++) {
      column.indexes.push(work.indexes[i]);
      column.values.push(work.values[work.indexes[i]]);
    }
    return column;
  }

  private largestFree(rows: number[], values: number[]): number {
    let best = -1;
    for (let i = 0; i < rows.length; i++) {
      if (this.positionOfRow[rows[i]] < 0 && (best < 0 || Math.abs(values[i]) > Math.abs(values[best]))) best = i;
    }
    return best;
  }
}

function byPosition({ starts, indexes, values }: Entries, positionOfRow: Int32Array): Triangle {
  const positions = new Int32Array(indexes.length);
  for (let at = 0; at < indexes.length; at++) positions[at] = positionOfRow[indexes[at]];
  return { starts: new Int32Array(starts), indexes: positions, values: new Float64Array(values) };
}

function transposed(triangle: Triangle): Triangle {
  const size = triangle.starts.length - 1;
  const starts = new Int32Array(size + 1);
  const indexes = new Int32Array(triangle.indexes.length);
  const values = new Float64Array(triangle.values.length);
  for (let at = 0; at < indexes.length; at++) starts[triangle.indexes[at] + 1]++;
  for (let row = 0; row < size; row++) starts[row + 1] += starts[row];
  const filled = starts.slice();
  for (let column = 0; column < size; column++) {
    for (let at = triangle.starts[column]; at < triangle.starts[column + 1]; at++) {
      const to = filled[triangle.indexes[at]]++;
      indexes[to] = column;
      values[to] = triangle.values[at];
    }
  }
  return { starts, indexes, values };
}
