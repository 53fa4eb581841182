import { Columns, NEGLIGIBLE, withRoom, withStart } from "./sparse.js";

/** A triangular matrix with ones on its diagonal, as those of its columns that hold more, in order of elimination. */
export class Triangle {
  readonly columns = new Columns();
  /** For each column, the row of its one. */
  private pivots = new Int32Array(16);

  copy(other: Triangle): void {
    this.columns.copy(other.columns);
    this.pivots = withStart(this.pivots, other.pivots, other.columns.count);
  }

  /** Ends the open column, which is dropped if empty. */
  close(pivotRow: number): void {
    const { columns } = this;
    if (columns.entries === columns.starts[columns.count]) return;
    if (columns.count === this.pivots.length) this.pivots = withRoom(this.pivots, columns.count + 1);
    this.pivots[columns.close()] = pivotRow;
  }

  /** Solves in place: going forward (1) for a lower triangle, and backward (-1) for an upper one. */
  solve(vector: Float64Array, direction: 1 | -1): void {
    const { pivots } = this;
    const { starts, indexes, values, count } = this.columns;
    for (let column = direction > 0 ? 0 : count - 1, left = count; left > 0; left--, column += direction) {
      const times = vector[pivots[column]];
      if (Math.abs(times) < NEGLIGIBLE) continue;
      for (let at = starts[column], end = starts[column + 1]; at < end; at++) vector[indexes[at]] -= times * values[at];
    }
  }

  /** The same for the transpose, which goes the other way. */
  solveTransposed(vector: Float64Array, direction: 1 | -1): void {
    const { pivots } = this;
    const { starts, indexes, values, count } = this.columns;
    for (let column = direction > 0 ? 0 : count - 1, left = count; left > 0; left--, column += direction) {
      let sum = 0;
      for (let at = starts[column], end = starts[column + 1]; at < end; at++) sum += vector[indexes[at]] * values[at];
      vector[pivots[column]] -= sum;
    }
  }
}
