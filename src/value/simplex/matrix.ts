/** The nonzero entries of a row or a column. */
export interface Line {
  indexes: number[];
  values: number[];
}

/** The columns of a linear program, which only ever grow in number. The first are each row's surplus. */
export class Matrix {
  readonly rows: Line[];
  readonly columns: Line[] = [];
  readonly costs: number[] = [];

  constructor(rowCount: number) {
    this.rows = Array.from({ length: rowCount }, () => ({ indexes: [], values: [] }));
    for (let row = 0; row < rowCount; row++) this.add({ indexes: [row], values: [-1] }, 0);
  }

  add(column: Line, cost: number): number {
    const index = this.columns.push(column) - 1;
    this.costs.push(cost);
    for (let i = 0; i < column.indexes.length; i++) {
      const row = this.rows[column.indexes[i]];
      row.indexes.push(index);
      row.values.push(column.values[i]);
    }
    return index;
  }
}
