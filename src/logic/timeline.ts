import { hadSomewhere, type Logic, runsSomewhere } from "./logic.js";
import { inWords, lowestBit, maskOf, reachIn, type States } from "./states.js";

/** For each of some things, the states of research in which it holds. */
export class StateTable {
  private readonly words: Int32Array[] = [];

  append(word: Int32Array): void {
    this.words.push(word);
  }

  has(thing: number, state: number): boolean {
    return ((this.words[state >> 5][thing] >>> (state & 31)) & 1) === 1;
  }

  /** The smallest state in which it holds, or -1. */
  first(thing: number): number {
    const word = this.words.findIndex((bits) => bits[thing] !== 0);
    return word < 0 ? -1 : 32 * word + lowestBit(this.words[word][thing]);
  }
}

/** What can be done in each state of research, at any place. */
export interface Timeline {
  states: States;
  /** The index of the last state. */
  end: number;
  /** By process. */
  runs: StateTable;
  /** By commodity. */
  had: StateTable;
  automated: StateTable;
}

export function buildTimeline({ book, graph }: Logic, states: States): Timeline {
  const [runs, had, automated] = [new StateTable(), new StateTable(), new StateTable()];
  for (const word of inWords(states)) {
    const bits = reachIn(book, graph, word);
    const row = (length: number, read: (index: number) => number): Int32Array =>
      new Int32Array(length).map((_, index) => read(index) & maskOf(word));
    const goods = book.commodities.goods.length;
    runs.append(row(book.processes.length, (process) => runsSomewhere(book, bits, process)));
    had.append(row(goods, (commodity) => hadSomewhere(book, bits, commodity, "any")));
    automated.append(row(goods, (commodity) => hadSomewhere(book, bits, commodity, "automated")));
  }
  return { states, end: states.length - 1, runs, had, automated };
}
