import type { Line, Matrix } from "./matrix.js";
import { orderPivots } from "./pivot-order.js";
import { Columns, SparseVector } from "./sparse-vector.js";

const MOST_EXCHANGES = 150;
/** About what factoring costs for each row, in entries passed over. */
const FACTORING_WORK = 250;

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
  private readonly lower = new Columns();
  private readonly upper = new Columns();
  private readonly lowerByRow = new Columns();
  private readonly upperByRow = new Columns();
  /** For each exchange, the new column in terms of the basis before it, less its pivot. */
  private readonly exchanges = new Columns();
  private readonly exchangePositions: number[] = [];
  private readonly exchangePivots: number[] = [];
  private exchangeWork = 0;
  private readonly scratch: SparseVector;
  private readonly matrix: Matrix;

  constructor(matrix: Matrix) {
    const size = matrix.rows.length;
    this.matrix = matrix;
    this.columns = new Int32Array(size);
    this.rows = new Int32Array(size);
    this.positionOfRow = new Int32Array(size);
    this.ones = new Float64Array(size).fill(1);
    this.diagonal = new Float64Array(size);
    this.scratch = new SparseVector(size);
    this.reset();
  }

  /** Goes back to the basis in which nothing runs. */
  reset(): void {
    for (let row = 0; row < this.columns.length; row++) this.columns[row] = row;
    this.factor();
  }

  /** Whether the exchanges have cost more than factoring afresh would, or have gathered much rounding error. */
  get worn(): boolean {
    const size = this.columns.length;
    return this.exchanges.count > MOST_EXCHANGES + size / 50 || this.exchangeWork > FACTORING_WORK * (size + 100);
  }

  /** Factors the columns afresh, which moves them to new positions. False where they are singular. */
  factor(): boolean {
    const { lower, upper, positionOfRow, columns } = this;
    const chosen = columns.slice();
    const order = orderPivots(this.matrix.entries, chosen);
    for (const part of [lower, upper, this.exchanges]) part.clear();
    this.exchangeWork = 0;
    positionOfRow.fill(-1);
    for (let position = 0; position < columns.length; position++) {
      columns[position] = chosen[order.columns[position]];
      if (position < order.rows.length) this.placeInTriangle(position, order.rows[position]);
      else if (!this.placeInLoop(position)) return false;
      lower.close();
      upper.close();
    }
    for (const { indexes, entries } of [lower, upper]) {
      for (let at = 0; at < entries; at++) indexes[at] = positionOfRow[indexes[at]];
    }
    this.lowerByRow.transpose(lower);
    this.upperByRow.transpose(upper);
    return true;
  }

  /** Writes into the vector the runs of the basis's columns that add up to the given column. */
  express({ indexes, values }: Line, vector: SparseVector): void {
    const { exchanges, exchangePositions, exchangePivots } = this;
    vector.clear();
    for (let i = 0; i < indexes.length; i++) vector.add(this.positionOfRow[indexes[i]], values[i]);
    vector.solve(this.lower, this.ones, 1);
    vector.solve(this.upper, this.diagonal, -1);
    for (let exchange = 0; exchange < exchanges.count; exchange++) {
      const runs = vector.values[exchangePositions[exchange]] / exchangePivots[exchange];
      if (runs === 0) continue;
      vector.values[exchangePositions[exchange]] = runs;
      vector.subtract(exchanges, exchange, runs);
    }
    this.exchangeWork += exchanges.entries >> 1;
    vector.gather();
  }

  /** Turns weights on the basis's columns into the prices of rows that make each column worth its weight. */
  price(vector: SparseVector): void {
    const { exchanges, exchangePositions, exchangePivots } = this;
    for (let exchange = exchanges.count - 1; exchange >= 0; exchange--) {
      const position = exchangePositions[exchange];
      const sum = exchanges.dot(exchange, vector.values);
      if (sum !== 0) vector.add(position, -sum);
      vector.values[position] /= exchangePivots[exchange];
    }
    this.exchangeWork += exchanges.entries;
    vector.solve(this.upperByRow, this.diagonal, 1);
    vector.solve(this.lowerByRow, this.ones, -1);
    vector.gather();
  }

  /** Puts a column at the position, given what `express` made of it. */
  exchange(position: number, column: number, { indexes, values, count }: SparseVector): void {
    const { exchanges } = this;
    this.exchangePositions[exchanges.count] = position;
    this.exchangePivots[exchanges.count] = values[position];
    for (let i = 0; i < count; i++) if (indexes[i] !== position) exchanges.push(indexes[i], values[indexes[i]]);
    exchanges.close();
    this.columns[position] = column;
  }

  /** No earlier pivot bears on such a column, so its entries go into the factors as they are. */
  private placeInTriangle(position: number, row: number): void {
    const { indexes, values } = this.matrix.columns[this.columns[position]];
    const pivot = values[indexes.indexOf(row)];
    for (let i = 0; i < indexes.length; i++) if (indexes[i] !== row) this.placeEntry(indexes[i], values[i], pivot);
    this.placePivot(position, row, pivot);
  }

  private placeInLoop(position: number): boolean {
    const { scratch, rows, lower, positionOfRow } = this;
    const { indexes, values } = scratch;
    const column = this.matrix.columns[this.columns[position]];
    scratch.clear();
    for (let i = 0; i < column.indexes.length; i++) scratch.add(column.indexes[i], column.values[i]);
    for (let earlier = 0; earlier < position; earlier++) {
      if (values[rows[earlier]] !== 0) scratch.subtract(lower, earlier, values[rows[earlier]]);
    }
    scratch.gather();
    let row = -1;
    for (let i = 0; i < scratch.count; i++) {
      const index = indexes[i];
      if (positionOfRow[index] < 0 && (row < 0 || Math.abs(values[index]) > Math.abs(values[row]))) row = index;
    }
    if (row < 0) return false;
    for (let i = 0; i < scratch.count; i++)
      if (indexes[i] !== row) this.placeEntry(indexes[i], values[indexes[i]], values[row]);
    this.placePivot(position, row, values[row]);
    return true;
  }

  private placeEntry(row: number, value: number, pivot: number): void {
    if (this.positionOfRow[row] >= 0) this.upper.push(row, value);
    else this.lower.push(row, value / pivot);
  }

  private placePivot(position: number, row: number, pivot: number): void {
    this.rows[position] = row;
    this.positionOfRow[row] = position;
    this.diagonal[position] = pivot;
  }
}
