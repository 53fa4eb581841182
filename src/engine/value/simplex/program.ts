import { appendTo } from "../../../model/queries.js";
import type { Line } from "./sparse.js";

export type { Line };

/** A linear program as the solver sees it. It asks only about the rows and columns that demands lead it to. */
export interface Program {
  /** What one run yields of each row, and (negative) what it takes. */
  flowsOf(column: number): Line;
  /** Of one run. Never negative. */
  costOf(column: number): number;
  /** The columns that yield some of the row. */
  makersOf(row: number): readonly number[];
  isAllowed(column: number): boolean;
  /** Roughly what a unit of the row costs. It never changes. */
  worthOf(row: number): number;
}

/** A program that is written out column by column. */
export class ListedProgram implements Program {
  readonly forbidden = new Set<number>();
  private readonly columns: { flows: Line; cost: number }[] = [];
  private readonly makers = new Map<number, number[]>();

  add(flows: Line, cost: number): number {
    const column = this.columns.push({ flows, cost }) - 1;
    for (const [i, row] of flows.indexes.entries()) if (flows.values[i] > 0) appendTo(this.makers, row, column);
    return column;
  }

  flowsOf(column: number): Line {
    return this.columns[column].flows;
  }

  costOf(column: number): number {
    return this.columns[column].cost;
  }

  makersOf(row: number): readonly number[] {
    return this.makers.get(row) ?? [];
  }

  isAllowed(column: number): boolean {
    return !this.forbidden.has(column);
  }

  worthOf(_row: number): number {
    return 1;
  }
}
