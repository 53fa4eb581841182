import { hadSomewhere, type Logic, readySomewhere, runsSomewhere } from "./logic.js";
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

  /** For each thing, the 32 states that include the given one. */
  wordOf(state: number): Int32Array {
    return this.words[state >> 5];
  }

  /** The states in which it holds, 32 to a word. */
  rowOf(thing: number): number[] {
    return this.words.map((bits) => bits[thing]);
  }

  without(thing: number, row: number[]): number[] {
    return this.words.map((bits, word) => bits[thing] & ~row[word]);
  }

  overlaps(thing: number, row: number[]): boolean {
    return this.words.some((bits, word) => (bits[thing] & row[word]) !== 0);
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
  /** Unlocked and with a machine, whether or not its ingredients can be had. */
  ready: StateTable;
  /** By commodity. */
  had: StateTable;
  automated: StateTable;
  local(place: string): LocalReach;
}

/** What runs at one place with all research and no gathering, by process. */
export interface LocalReach {
  /** With no imports, though its machines and their fuel may come from anywhere. */
  selfSufficient(process: number): boolean;
  /** With imports. */
  automated(process: number): boolean;
}

export function buildTimeline(logic: Logic, states: States): Timeline {
  const { book, graph } = logic;
  const [runs, ready, had, automated] = [new StateTable(), new StateTable(), new StateTable(), new StateTable()];
  const [processes, goods] = [book.processes.length, book.commodities.goods.length];
  for (const word of inWords(states)) {
    const bits = reachIn(book, graph, word);
    const mask = maskOf(word);
    const [running, unlocked] = [new Int32Array(processes), readySomewhere(logic, bits)];
    for (let process = 0; process < processes; process++) {
      running[process] = runsSomewhere(book, bits, process) & mask;
      unlocked[process] &= mask;
    }
    const [any, unaided] = [new Int32Array(goods), new Int32Array(goods)];
    for (let commodity = 0; commodity < goods; commodity++) {
      any[commodity] = hadSomewhere(book, bits, commodity, "any") & mask;
      unaided[commodity] = hadSomewhere(book, bits, commodity, "automated") & mask;
    }
    runs.append(running);
    ready.append(unlocked);
    had.append(any);
    automated.append(unaided);
  }
  return { states, end: states.length - 1, runs, ready, had, automated, local: (place) => localReach(logic, place) };
}

function localReach({ book, played }: Logic, place: string): LocalReach {
  const here = book.contexts.filter((context) => context.place.name === place && !context.mode.gathering);
  const automated = here.find(({ mode }) => mode.imports);
  if (!automated) throw new Error(`${place} is not one of the game's places`);
  // A game with one place has nowhere to import from, and no context for doing without.
  const alone = here.find(({ mode }) => !mode.imports) ?? automated;
  return {
    selfSufficient: (process) => played[book.process(process, alone.index)] !== 0,
    automated: (process) => played[book.process(process, automated.index)] !== 0,
  };
}
