import { appendTo } from "../../../model/queries.js";
import type { Line } from "./sparse.js";

export type { Line };

/** A line divided by `size`, which leaves it a largest entry of one. */
export interface ScaledLine extends Line {
  size: number;
}

export interface Column extends ScaledLine {
  cost: number;
}

/**
 * The columns of a linear program, which only ever grow in number. The first numbers stand for each row's surplus.
 *
 * Entries are stored scaled: each row by a rough worth of its good, then each column to a largest entry of one.
 * Ten units of water and one rocket silo then weigh what they are worth, which saves most of the exchanges on a
 * large pack, and one tolerance suits them all.
 */
export class Matrix {
  readonly columns: Column[];
  readonly rowCount: number;
  private readonly makers = new Map<number, number[]>();
  private readonly worths: readonly number[] | undefined;

  constructor(rowCount: number, worths?: readonly number[]) {
    this.rowCount = rowCount;
    this.worths = worths;
    this.columns = new Array(rowCount);
  }

  /** The cost must not be negative. */
  add(line: Line, cost: number): number {
    const { indexes, values, size } = this.scaled(line);
    const column = this.columns.push({ indexes, values, size, cost: cost / size }) - 1;
    for (let i = 0; i < indexes.length; i++) if (values[i] > 0) appendTo(this.makers, indexes[i], column);
    return column;
  }

  /** The columns that yield some of the row. */
  makersOf(row: number): readonly number[] {
    return this.makers.get(row) ?? [];
  }

  worthOf(row: number): number {
    return this.worths?.[row] ?? 1;
  }

  scaled({ indexes, values }: Line): ScaledLine {
    let size = 0;
    for (let i = 0; i < indexes.length; i++) size = Math.max(size, Math.abs(values[i] * this.worthOf(indexes[i])));
    size ||= 1;
    const scaled: number[] = [];
    for (let i = 0; i < indexes.length; i++) scaled.push((values[i] * this.worthOf(indexes[i])) / size);
    return { indexes, values: scaled, size };
  }
}
