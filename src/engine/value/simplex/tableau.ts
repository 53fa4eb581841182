import { Basis } from "./basis.js";
import { Bookmarks } from "./bookmarks.js";
import { essentialRows } from "./essentials.js";
import { Prices, SMALLEST_PIVOT } from "./prices.js";
import type { Program } from "./program.js";
import { type Line, withRoom } from "./sparse.js";
import { PLACEHOLDER, SURPLUS, WorkingSet } from "./working-set.js";

/** Fewer runs than this, scaled, are none. */
const NO_RUNS = 1e-12;
/** How far a pivot, worked out by row and by column, may differ before the factors are distrusted. */
const PIVOT_DRIFT = 1e-5;
const MOST_DOUBTS = 4;
/** A demand that runs so many columns backwards is far from the basis, and is worth a look at the bookmarks. */
const FAR_OFF = 12;

export type Answer = Line | "impossible" | "gave-up";

/**
 * Why a demand was impossible: weights on the rows, none negative, by which no allowed column yields more than it takes
 * (Farkas's lemma). While the columns stay as they are, it tells each other demand that is impossible for that reason.
 */
export type Refutation = (demand: Line) => boolean;

/** `worn` and `doubtful` both call for fresh factors; the second means that rounding error has shown. */
type Outcome = "solved" | "impossible" | "worn" | "doubtful";

/** The revised simplex method on a working set that grows as demands need. It takes and gives the program's numbers. */
export class Tableau {
  /** Exchanges made so far. */
  work = 0;
  private readonly program: Program;
  private readonly set: WorkingSet;
  private readonly basis: Basis;
  private readonly prices: Prices;
  private readonly bookmarks: Bookmarks;
  /** By row, the runs of its column: those that add up to the column about to enter, and those of a demand. */
  private entering: Float64Array = new Float64Array(0);
  private runs: Float64Array = new Float64Array(0);
  /** The demand that those runs yield, until something else is done with them or with the basis. */
  private yielded: Line | undefined;
  /** The runs that could not be mended, where a demand was impossible. */
  private unmet = 0;

  constructor(program: Program) {
    this.program = program;
    this.set = new WorkingSet(program);
    this.basis = new Basis(this.set);
    this.prices = new Prices(this.set, this.basis);
    this.bookmarks = new Bookmarks(this.basis, this.prices);
  }

  /** Rows in the working set. */
  get size(): number {
    return this.basis.columns.length;
  }

  add(origin: number): void {
    if (!this.set.yieldsScarceRow(origin)) return;
    this.watch(origin);
    this.bookmarks.noteChange();
  }

  retire(origin: number): void {
    if (this.allow(origin, false)) this.bookmarks.noteChange();
    this.set.makers.delete(origin);
  }

  /** Asks again about the given columns, or about all. */
  reconsider(origins?: Iterable<number>): void {
    const { program, set } = this;
    const ask = (column: number | undefined, origin: number): void => {
      const isAllowed = program.isAllowed(origin);
      if (isAllowed === set.isAllowed(column)) return;
      this.allow(origin, isAllowed);
      this.bookmarks.noteChange();
    };
    if (!origins) set.makers.forEach(ask);
    else for (const origin of origins) if (set.makers.has(origin)) ask(set.makers.get(origin), origin);
  }

  priceOf(origin: number): number {
    const row = this.set.findRow(origin);
    return row === undefined ? 0 : this.prices.priceOf(row) * this.program.worthOf(origin);
  }

  /** Only straight after `impossible`. */
  refutation(): Refutation {
    const { program, set, prices } = this;
    const weights = new Map(set.rowOrigins.map((origin, row) => [origin, Math.sign(this.unmet) * prices.weights[row]]));
    return ({ indexes, values }) => {
      let [weight, size] = [0, 0];
      indexes.forEach((origin, i) => {
        const worth = values[i] * program.worthOf(origin);
        const term = worth * (weights.get(origin) ?? 0);
        weight += term;
        size += Math.abs(worth) + Math.abs(term);
      });
      return weight > SMALLEST_PIVOT * size;
    };
  }

  /** A tableau with only what the prices of the given rows rest on, or none where the basis has become singular. */
  pruned(origins: readonly number[]): Tableau | undefined {
    const { set, basis, prices } = this;
    if (!basis.factor()) return undefined;
    const wanted = origins.flatMap((origin) => set.findRow(origin) ?? []);
    const columns = essentialRows(wanted, set, basis, prices).map((row) => basis.columns[row]);
    const part = new Tableau(this.program);
    return part.adopt(columns.map((column) => part.set.takeCopy(set, column))) ? part : undefined;
  }

  /** After `gave-up` the tableau is of no more use. */
  solve(wanted: Line): Answer {
    const demand = this.set.takeLine(wanted);
    const { size } = demand;
    this.extend();
    const backwards = this.runFor(demand);
    if (backwards === 0 && this.prices.bestBargain() < 0) return this.answer(size);
    const start = backwards < FAR_OFF ? "stayed" : this.bookmarks.turnTo(demand);
    if (start === "singular") return "gave-up";
    if (start === "turned") this.yielded = undefined;
    const outcome = this.optimize(demand);
    if (outcome !== "solved") return outcome;
    if (backwards >= FAR_OFF) this.bookmarks.mark();
    return this.answer(size);
  }

  /** Starts from a basis, which has a column for each row so far. */
  private adopt(columns: readonly number[]): boolean {
    const { set, basis } = this;
    if (!basis.restore({ columns })) return false;
    this.prices.recompute();
    for (const surplus of set.surpluses.filter((column) => !basis.holds(column))) this.takeNeededWithout(surplus);
    this.extend();
    return true;
  }

  private optimize(demand: Line): "solved" | "impossible" | "gave-up" {
    const { basis, prices, set } = this;
    const start = this.work;
    let last: Outcome | undefined;
    for (let doubts = 0; doubts < MOST_DOUBTS && this.work - start < 1000 + 5 * set.origins.length; ) {
      if (last !== undefined || basis.worn) {
        if (!basis.factor()) break;
        this.yielded = undefined;
        // Fresh factors change no price, so prices are redone only once rounding error has shown.
        if (last === "doubtful" || last === "solved") prices.recompute();
        else prices.tidy();
      }
      last = this.takeBargains() ?? this.meet(demand);
      if (last === "impossible" || (last === "solved" && prices.bestBargain() < 0)) return last;
      if (last === "doubtful") doubts++;
    }
    return "gave-up";
  }

  /** Works out the runs by which the basis yields a demand. Gives how many are backwards or forbidden. */
  private runFor(demand: Line): number {
    this.runs = this.basis.runsFor(demand, this.runs);
    this.yielded = demand;
    let count = 0;
    for (let row = 0; row < this.size; row++) if (this.faultAt(row) > NO_RUNS) count++;
    return count;
  }

  /** How far the row's column runs backwards, or runs though it is forbidden. */
  private faultAt(row: number): number {
    return this.set.forbidden[this.basis.columns[row]] === 1 ? Math.abs(this.runs[row]) : -this.runs[row];
  }

  /** The primal method, for a made-up demand that runs each column of the basis once and so never stalls. */
  private takeBargains(): Outcome | undefined {
    const { basis, prices } = this;
    let filled = 0;
    for (let column = prices.bestBargain(); column >= 0; column = prices.bestBargain()) {
      if (basis.worn) return "worn";
      if (this.callUp(column)) continue;
      this.yielded = undefined;
      this.runs.fill(1, filled, this.size);
      filled = this.size;
      this.entering = basis.express(column, this.entering);
      const row = this.firstToRunOut();
      if (row < 0) {
        // The bargain was rounding error.
        prices.setLoss(column, 0);
        continue;
      }
      const leaving = basis.columns[row];
      prices.findEffects(row);
      if (!this.exchange(row, column)) return "doubtful";
      this.takeNeededWithout(leaving);
    }
    return undefined;
  }

  /** The dual method: drops whatever runs backwards or is forbidden, for the column that raises prices least. */
  private meet(demand: Line): Outcome {
    const { basis, prices } = this;
    if (this.yielded !== demand) this.runFor(demand);
    for (let row = this.worstRow(); row >= 0; row = this.worstRow()) {
      if (basis.worn) return "worn";
      this.takeNeededWithout(basis.columns[row]);
      prices.findEffects(row);
      const direction = Math.sign(this.runs[row]);
      const isUnmet = Math.abs(this.runs[row]) > SMALLEST_PIVOT;
      let column = prices.cheapestRemedy(direction);
      if (column < 0 && isUnmet) column = prices.faintRemedy(direction);
      if (column >= 0) {
        if (this.callUp(column)) continue;
        this.entering = basis.express(column, this.entering);
        if (!this.exchange(row, column)) return "doubtful";
      } else if (isUnmet) {
        this.unmet = this.runs[row];
        // Rounding error can make a demand look impossible, so that verdict needs fresh factors.
        return basis.fresh ? "impossible" : "worn";
      } else this.runs[row] = 0;
    }
    return "solved";
  }

  /** The row whose runs reach zero first as a column enters, or -1 where none does. */
  private firstToRunOut(): number {
    const { runs, entering, size } = this;
    let first = -1;
    let step = Infinity;
    for (let row = 0; row < size; row++) {
      if (entering[row] <= SMALLEST_PIVOT || runs[row] >= step * entering[row]) continue;
      first = row;
      step = runs[row] / entering[row];
    }
    return first;
  }

  /** The row that most needs mending, or -1 where none does. */
  private worstRow(): number {
    let worst = -1;
    let most = NO_RUNS;
    for (let row = 0; row < this.size; row++) {
      const fault = this.faultAt(row);
      if (fault <= most) continue;
      worst = row;
      most = fault;
    }
    return worst;
  }

  /** False where rounding error has made the exchange unsafe. */
  private exchange(row: number, column: number): boolean {
    const { basis, prices, entering, runs } = this;
    this.work++;
    if (!(Math.abs(entering[row] - prices.effectOf(column)) < PIVOT_DRIFT * Math.abs(entering[row]))) return false;
    prices.exchange(basis.columns[row], column);
    basis.exchange(row, column, entering, runs);
    return true;
  }

  private answer(scale: number): Line {
    const { runs, basis, set, size } = this;
    const answer: Line = { indexes: [], values: [] };
    for (let row = 0; row < size; row++) {
      const column = basis.columns[row];
      if (runs[row] <= NO_RUNS || set.origins[column] === SURPLUS) continue;
      answer.indexes.push(set.origins[column]);
      answer.values.push((runs[row] * scale) / set.sizes[column]);
    }
    return answer;
  }

  private takeNeededWithout(column: number): void {
    const row = this.set.scarceWithout(column);
    if (row >= 0) this.takeMakersOf(row);
  }

  /** A placeholder never enters the basis. When its turn comes, some of the makers behind it take its place. */
  private callUp(column: number): boolean {
    if (this.set.origins[column] !== PLACEHOLDER) return false;
    this.set.forbidden[column] = 1;
    this.prices.removeCandidate(column);
    this.takeMakersOf(this.set.rowOf(column));
    return true;
  }

  private takeMakersOf(row: number): void {
    const { origins, placeholder } = this.set.nextMakers(row);
    if (placeholder !== undefined) this.prices.addCandidate(placeholder);
    for (const origin of origins) this.watch(origin);
    this.extend();
  }

  private watch(origin: number): void {
    this.set.makers.set(origin, undefined);
    this.allow(origin, this.program.isAllowed(origin));
  }

  /** Gives whether that is a change. A column that is forbidden may stay in the basis until some demand would run it. */
  private allow(origin: number, isAllowed: boolean): boolean {
    const { set, prices } = this;
    const column = set.makers.get(origin);
    if (isAllowed === set.isAllowed(column)) return false;
    if (column === undefined) {
      prices.addCandidate(set.takeColumn(origin));
      this.extend();
    } else {
      set.forbidden[column] = isAllowed ? 0 : 1;
      if (!isAllowed) prices.removeCandidate(column);
      else if (!this.basis.holds(column)) prices.addCandidate(column);
    }
    return true;
  }

  private extend(): void {
    this.basis.extend();
    this.runs = withRoom(this.runs, this.size);
  }
}
