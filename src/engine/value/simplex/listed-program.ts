import { appendTo } from "../../../model/queries.js";
import type { Line, Program } from "./program.js";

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
