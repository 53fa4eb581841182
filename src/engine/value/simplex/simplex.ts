import type { Line, Matrix } from "./matrix.js";
import { type Answer, Tableau } from "./tableau.js";

/** A tableau may hold so many times the rows that any one demand has needed, and so many more. */
const ROOM = { times: 3, more: 300 };

/**
 * Finds the cheapest runs of the allowed columns that yield at least a demand; surplus is thrown away.
 *
 * One instance answers many thousands of demands. It keeps its basis between them, since prices that were right for
 * one demand are nearly right for the next: most answers take a few exchanges of the dual simplex method, or none.
 * Once it holds far more than any one demand has needed, it starts afresh, so that the cost of an answer follows the
 * length of routes and not the size of the game.
 */
export class Simplex {
  /** Exchanges made so far: a measure of work that is the same on every machine. */
  work = 0;
  private readonly matrix: Matrix;
  private readonly allowed = new Set<number>();
  private tableau: Tableau | undefined;
  private mostNeeded = 0;

  constructor(matrix: Matrix) {
    this.matrix = matrix;
  }

  /** A column is forbidden until it is allowed. */
  allow(column: number, allowed: boolean): void {
    if (this.allowed.has(column) === allowed) return;
    if (allowed) this.allowed.add(column);
    else this.allowed.delete(column);
    this.tableau?.reconsider(column);
  }

  /** Forbids a column for good. */
  retire(column: number): void {
    this.allow(column, false);
  }

  /** What one more of the row would have cost the last demand, at least. */
  priceOf(row: number): number {
    return (this.tableau?.priceOf(row) ?? 0) * this.matrix.worthOf(row);
  }

  /** The columns that run and how often, or why there are none: `gave-up` says nothing about the demand. */
  solve(demand: Line): Answer {
    const { matrix } = this;
    const scaled = matrix.scaled(demand);
    if (this.tableau && this.tableau.size > ROOM.times * this.mostNeeded + ROOM.more) this.startAfresh();
    let answer = this.attempt(scaled);
    if (answer === "gave-up") answer = this.attempt(scaled);
    if (typeof answer === "string") return answer;
    const { indexes, values } = answer;
    for (let i = 0; i < indexes.length; i++) values[i] *= scaled.size / matrix.columns[indexes[i]].size;
    return answer;
  }

  private attempt(demand: Line): Answer {
    this.tableau ??= new Tableau(this.matrix, this.allowed);
    const { tableau } = this;
    const { work, size } = tableau;
    const answer = tableau.solve(demand);
    const used = typeof answer === "string" ? 0 : answer.indexes.length;
    this.work += tableau.work - work;
    this.mostNeeded = Math.max(this.mostNeeded, tableau.size - size, used);
    if (answer === "gave-up") this.startAfresh();
    return answer;
  }

  private startAfresh(): void {
    this.tableau = undefined;
    this.mostNeeded = 0;
  }
}
