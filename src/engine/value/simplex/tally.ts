import { NONE } from "./lists.js";
import { withRoom } from "./sparse.js";

/** The entries left in each row, or each column, of a matrix, with the lines of each count in a linked list. */
export class Tally {
  /** By line; a column that is gone has `NONE`. */
  counts = new Int32Array(0);
  /** By count, a line that has it, and by line, the next that has the same. */
  firsts = new Int32Array(0);
  nexts = new Int32Array(0);
  private previous = new Int32Array(0);

  /** Leaves all counts at zero and no line listed. */
  clear(size: number): void {
    this.counts = withRoom(this.counts, size).fill(0, 0, size);
    this.firsts = withRoom(this.firsts, size + 1).fill(NONE, 0, size + 1);
    this.nexts = withRoom(this.nexts, size);
    this.previous = withRoom(this.previous, size);
  }

  /** A line is listed under the count that it has, so that must not change until it is unlisted. */
  list(line: number): void {
    const first = this.firsts[this.counts[line]];
    this.nexts[line] = first;
    this.previous[line] = NONE;
    if (first !== NONE) this.previous[first] = line;
    this.firsts[this.counts[line]] = line;
  }

  unlist(line: number): void {
    const next = this.nexts[line];
    const previous = this.previous[line];
    if (next !== NONE) this.previous[next] = previous;
    if (previous !== NONE) this.nexts[previous] = next;
    else this.firsts[this.counts[line]] = next;
  }
}
