import type { Line, Program } from "./program.js";
import { type Answer, type Refutation, Tableau } from "./tableau.js";

/** A tableau may hold so many times the rows that any one demand has needed, and so many more. */
const ROOM = { times: 1.5, more: 200 };
/** Pruning keeps what so many of the latest demands need. */
const RECENT = 8;

/**
 * Finds the cheapest runs of the allowed columns that yield at least a demand; surplus is thrown away.
 *
 * One instance answers many thousands of demands. It keeps its basis between them, since prices that were right for
 * one demand are nearly right for the next: most answers take a few exchanges of the dual simplex method, or none.
 * Once it holds far more than any one demand has needed, it is pruned, so that the cost of an answer follows the
 * length of routes and not the size of the game.
 */
export class Simplex {
  /** Exchanges made so far: a measure of work that is the same on every machine. */
  work = 0;
  private readonly program: Program;
  private tableau: Tableau | undefined;
  private mostNeeded = 0;
  private isOutdated = false;
  /** The rows of the latest demands. */
  private readonly recent: (readonly number[])[] = [];

  constructor(program: Program) {
    this.program = program;
  }

  /** Call it when the program has gained a column. */
  add(column: number): void {
    this.tableau?.add(column);
  }

  /** Call it when the program has lost a column for good. */
  retire(column: number): void {
    this.tableau?.retire(column);
  }

  /** Call it when the given columns, or any at all, may have been allowed or forbidden. */
  reconsider(columns?: Iterable<number>): void {
    if (columns) this.tableau?.reconsider(columns);
    else this.isOutdated = true;
  }

  /** What one more of the row would have cost the last demand, at least. */
  priceOf(row: number): number {
    return this.tableau?.priceOf(row) ?? 0;
  }

  /** The columns that run and how often, or why there are none: `gave-up` says nothing about the demand. */
  solve(demand: Line): Answer {
    if (this.recent.push(demand.indexes) > RECENT) this.recent.shift();
    if (this.tableau && this.tableau.size > ROOM.times * this.mostNeeded + ROOM.more)
      this.turnTo(this.tableau.pruned(this.recent.flat()));
    if (this.isOutdated) this.tableau?.reconsider();
    this.isOutdated = false;
    const answer = this.attempt(demand);
    return answer === "gave-up" ? this.attempt(demand) : answer;
  }

  /** Only straight after `impossible`. */
  refutation(): Refutation | undefined {
    return this.tableau?.refutation();
  }

  private attempt(demand: Line): Answer {
    this.tableau ??= new Tableau(this.program);
    const { tableau } = this;
    const { work, size } = tableau;
    const answer = tableau.solve(demand);
    const used = typeof answer === "string" ? 0 : answer.indexes.length;
    this.work += tableau.work - work;
    this.mostNeeded = Math.max(this.mostNeeded, tableau.size - size, used);
    if (answer === "gave-up") this.turnTo(undefined);
    return answer;
  }

  private turnTo(tableau: Tableau | undefined): void {
    this.tableau = tableau;
    this.mostNeeded = tableau?.size ?? 0;
  }
}
