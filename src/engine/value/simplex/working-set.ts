import type { Matrix } from "./matrix.js";
import { Columns, withRoom } from "./sparse.js";

/** In place of a column of the matrix, for one that throws a row's surplus away. */
export const SURPLUS = -1;

/**
 * The part of a matrix that demands have needed so far, with rows and columns numbered afresh.
 *
 * A row is free until its surplus first leaves the basis, and is scarce from then on. A column that yields only free
 * rows cannot run at a profit, so an answer that is the cheapest here is the cheapest in the whole matrix.
 */
export class WorkingSet {
  readonly entries = new Columns();
  readonly costs: number[] = [];
  /** For each column, its number in the matrix, or `SURPLUS`. */
  readonly origins: number[] = [];
  /** For each row, the column of its surplus. */
  readonly surpluses: number[] = [];
  /** For each column, 1 or 0. */
  forbidden = new Uint8Array(0);
  private readonly matrix: Matrix;
  private readonly rowOrigins: number[] = [];
  private readonly rows = new Map<number, number>();
  private readonly columns = new Map<number, number>();
  private readonly scarce = new Set<number>();

  constructor(matrix: Matrix) {
    this.matrix = matrix;
  }

  findRow(origin: number): number | undefined {
    return this.rows.get(origin);
  }

  findColumn(origin: number): number | undefined {
    return this.columns.get(origin);
  }

  takeRow(origin: number): number {
    const known = this.rows.get(origin);
    if (known !== undefined) return known;
    const row = this.rowOrigins.push(origin) - 1;
    this.rows.set(origin, row);
    this.entries.open(1);
    this.entries.push(row, -1);
    this.surpluses.push(this.close(SURPLUS, 0));
    return row;
  }

  takeColumn(origin: number): number {
    const { indexes, values, cost } = this.matrix.columns[origin];
    for (const row of indexes) this.takeRow(row);
    this.entries.open(indexes.length);
    for (let i = 0; i < indexes.length; i++) this.entries.push(this.takeRow(indexes[i]), values[i]);
    this.columns.set(origin, this.entries.count);
    return this.close(origin, cost);
  }

  /** Whether a column of the matrix yields a scarce row. */
  needs(origin: number): boolean {
    const { indexes, values } = this.matrix.columns[origin];
    for (let i = 0; i < indexes.length; i++) if (values[i] > 0 && this.scarce.has(indexes[i])) return true;
    return false;
  }

  /** Notes that a column leaves the basis, and gives the columns of the matrix that may be needed for that. */
  neededWithout(column: number): readonly number[] {
    if (this.origins[column] !== SURPLUS) return [];
    const row = this.rowOrigins[this.entries.indexes[this.entries.starts[column]]];
    if (this.scarce.has(row)) return [];
    this.scarce.add(row);
    return this.matrix.makersOf(row);
  }

  private close(origin: number, cost: number): number {
    this.origins.push(origin);
    this.costs.push(cost);
    this.forbidden = withRoom(this.forbidden, this.origins.length);
    return this.entries.close();
  }
}
