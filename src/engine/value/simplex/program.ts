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
  /** Roughly what a unit of the row costs. */
  worthOf(row: number): number;
}
