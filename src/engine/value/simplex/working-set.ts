import type { Line, Program } from "./program.js";
import { Columns, withRoom } from "./sparse.js";

/** In place of a column of the program, for one that throws a row's surplus away. */
export const SURPLUS = -1;
/** In place of a column of the program, for one that holds the place of a row's makers that are still waiting. */
export const PLACEHOLDER = -2;
/** Of the makers that yield one row alone, so many are taken at first. */
const FIRST_MAKERS = 16;

/**
 * The part of a program that demands have needed so far, scaled, with rows and columns numbered afresh.
 * The number that one has in the program is its origin.
 *
 * A row is free until its surplus first leaves the basis, and is scarce from then on. A column that yields only free
 * rows cannot run at a profit, so an answer that is the cheapest here is the cheapest in the whole program.
 *
 * A row may have a thousand makers, as ash has where all things burn. Those whose runs cost most wait outside, behind a
 * placeholder that takes nothing and costs what the cheapest of them does. None of them can pay before it would.
 */
export class WorkingSet {
  readonly entries = new Columns();
  readonly costs: number[] = [];
  /** For each column, what it was divided by. */
  readonly sizes: number[] = [];
  /** For each column, its origin, `SURPLUS` or `PLACEHOLDER`. */
  readonly origins: number[] = [];
  /** For each row, the column of its surplus. */
  readonly surpluses: number[] = [];
  /** For each column, 1 or 0. */
  forbidden = new Uint8Array(0);
  /** By origin, the makers of scarce rows, each with its column once it has been allowed. */
  readonly makers = new Map<number, number | undefined>();
  readonly rowOrigins: number[] = [];
  private readonly program: Program;
  private readonly worths: number[] = [];
  private readonly rows = new Map<number, number>();
  private readonly scarce = new Set<number>();

  constructor(program: Program) {
    this.program = program;
  }

  isAllowed(column: number | undefined): boolean {
    return column !== undefined && this.forbidden[column] === 0;
  }

  findRow(origin: number): number | undefined {
    return this.rows.get(origin);
  }

  /**
   * Takes the rows of a line. It multiplies each entry by the worth of its row, then divides all by `size`, which leaves
   * a largest entry of one. Ten units of water and one rocket silo then weigh what they are worth, which saves most of
   * the exchanges on a large pack, and one tolerance suits them all.
   */
  takeLine(line: Line): Line & { size: number } {
    const indexes: number[] = [];
    const values: number[] = [];
    let size = 0;
    for (let i = 0; i < line.indexes.length; i++) {
      indexes.push(this.takeRow(line.indexes[i]));
      values.push(line.values[i] * this.worths[indexes[i]]);
      size = Math.max(size, Math.abs(values[i]));
    }
    size ||= 1;
    for (let i = 0; i < values.length; i++) values[i] /= size;
    return { indexes, values, size };
  }

  takeColumn(origin: number): number {
    const line = this.takeLine(this.program.flowsOf(origin));
    const column = this.push(line, origin, this.program.costOf(origin) / line.size, line.size);
    this.makers.set(origin, column);
    return column;
  }

  /** Takes a column of another working set, even one that the program has lost since. */
  takeCopy(other: WorkingSet, column: number): number {
    const { indexes, values } = other.entries.lineOf(column);
    const origin = other.origins[column];
    const rows = indexes.map((row) => this.takeRow(other.rowOrigins[row]));
    if (origin === SURPLUS) return this.surpluses[rows[0]];
    const copy = this.push({ indexes: rows, values }, origin, other.costs[column], other.sizes[column]);
    this.forbidden[copy] = other.forbidden[column];
    if (other.makers.get(origin) === column) this.makers.set(origin, copy);
    return copy;
  }

  yieldsScarceRow(origin: number): boolean {
    const { indexes, values } = this.program.flowsOf(origin);
    return indexes.some((row, i) => values[i] > 0 && this.scarce.has(row));
  }

  /** Notes that a column leaves the basis. Gives the row that this makes scarce, or -1. */
  scarceWithout(column: number): number {
    if (this.origins[column] !== SURPLUS) return -1;
    const row = this.rowOf(column);
    if (this.scarce.has(this.rowOrigins[row])) return -1;
    this.scarce.add(this.rowOrigins[row]);
    return row;
  }

  /** Of a surplus or a placeholder. */
  rowOf(column: number): number {
    return this.entries.indexes[this.entries.starts[column]];
  }

  /** The origins of a scarce row's next makers, and the column of a new placeholder where some are left to wait. */
  nextMakers(row: number): { origins: number[]; placeholder?: number } {
    const { program } = this;
    const all = program.makersOf(this.rowOrigins[row]);
    const fresh = all.filter((origin) => !this.makers.has(origin));
    const taken = FIRST_MAKERS + all.length - fresh.length;
    if (fresh.length <= taken) return { origins: fresh };
    const origins: number[] = [];
    const waiting: { origin: number; unitCost: number }[] = [];
    for (const origin of fresh) {
      const yields = program.flowsOf(origin).values.filter((value) => value > 0);
      if (yields.length > 1) origins.push(origin);
      else waiting.push({ origin, unitCost: program.costOf(origin) / yields[0] });
    }
    waiting.sort((a, b) => a.unitCost - b.unitCost || a.origin - b.origin);
    for (const { origin } of waiting.slice(0, taken)) origins.push(origin);
    if (waiting.length <= taken) return { origins };
    const cost = waiting[taken].unitCost / this.worths[row];
    return { origins, placeholder: this.push({ indexes: [row], values: [1] }, PLACEHOLDER, cost) };
  }

  private takeRow(origin: number): number {
    const known = this.rows.get(origin);
    if (known !== undefined) return known;
    const row = this.rowOrigins.push(origin) - 1;
    this.rows.set(origin, row);
    this.worths.push(this.program.worthOf(origin));
    this.surpluses.push(this.push({ indexes: [row], values: [-1] }, SURPLUS, 0));
    return row;
  }

  private push(line: Line, origin: number, cost: number, size = 1): number {
    this.origins.push(origin);
    this.costs.push(cost);
    this.sizes.push(size);
    this.forbidden = withRoom(this.forbidden, this.origins.length);
    return this.entries.push(line);
  }
}
