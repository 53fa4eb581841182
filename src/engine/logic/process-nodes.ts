import type { Context } from "./contexts.js";
import type { Process } from "./processes.js";

/** Numbers each process in each context at a place that allows it, process by process, from 0. */
export class ProcessNodes {
  /** A process's numbers run from its start to the next one's. */
  readonly starts: Int32Array;
  /** By number. */
  readonly processes: Int32Array;
  readonly contexts: Int32Array;
  private readonly contextCount: number;

  constructor(processes: Process[], contexts: Context[]) {
    const allowed = processes.map(({ recipe, source }) => {
      const places = (recipe ?? source)?.places;
      if (!places) return contexts;
      const names = new Set(places);
      return contexts.filter(({ place }) => names.has(place.name));
    });
    const count = allowed.reduce((sum, { length }) => sum + length, 0);
    this.contextCount = contexts.length;
    this.starts = new Int32Array(processes.length + 1);
    this.processes = new Int32Array(count);
    this.contexts = new Int32Array(count);
    allowed.forEach((own, process) => {
      const start = this.starts[process];
      this.starts[process + 1] = start + own.length;
      this.processes.fill(process, start, start + own.length);
      for (let i = 0; i < own.length; i++) this.contexts[start + i] = own[i].index;
    });
  }

  /** Or -1. */
  numberOf(process: number, context: number): number {
    let low = this.starts[process];
    let high = this.starts[process + 1];
    if (high - low === this.contextCount) return low + context;
    while (low < high) {
      const middle = (low + high) >> 1;
      if (this.contexts[middle] === context) return middle;
      if (this.contexts[middle] < context) low = middle + 1;
      else high = middle;
    }
    return -1;
  }
}
