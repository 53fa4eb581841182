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

/**
 * Multiplies each entry by the worth of its row, then divides all by `size`, which leaves a largest entry of one.
 * Ten units of water and one rocket silo then weigh what they are worth, which saves most of the exchanges on a
 * large pack, and one tolerance suits them all.
 */
export function scaled({ indexes, values }: Line, program: Program): Line & { size: number } {
  const worths: number[] = [];
  let size = 0;
  for (let i = 0; i < indexes.length; i++) {
    worths.push(values[i] * program.worthOf(indexes[i]));
    size = Math.max(size, Math.abs(worths[i]));
  }
  size ||= 1;
  for (let i = 0; i < worths.length; i++) worths[i] /= size;
  return { indexes, values: worths, size };
}
