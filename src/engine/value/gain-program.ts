import type { Flow } from "../logic/processes.js";
import { substitutionFlows } from "./activities.js";
import { loopCandidates } from "./loop-candidates.js";
import { lineOf } from "./route-finder.js";
import { ListedProgram } from "./simplex/listed-program.js";
import { Simplex } from "./simplex/simplex.js";

/** Against 1 for doing without, so a loop is found if it gains one unit in a million runs. */
const PRICE_OF_A_RUN = 1e-6;

/** A step that a loop may take. It has the same `id` at any productivity. */
export interface Conversion {
  id: number;
  recipe: string | undefined;
  flows: Flow[];
}

/** Those that a loop may start with, where the commodities that are 1 in `free` cost nothing. */
export function candidatesAmong(conversions: readonly Conversion[], free: Uint8Array): readonly Conversion[] {
  const paid = free.includes(1)
    ? conversions
        .map(({ id, recipe, flows }) => ({ id, recipe, flows: flows.filter(({ commodity }) => !free[commodity]) }))
        .filter(({ flows }) => flows.some(({ amount }) => amount < 0))
    : conversions;
  return loopCandidates(
    free.length,
    paid.filter(({ flows }) => flows.some(({ amount }) => amount > 0)),
  );
}

/** One more row takes a unit of any good, and can also be had outright: a loop exists where that is not needed. */
export class GainProgram {
  private readonly program = new ListedProgram();
  private readonly simplex = new Simplex(this.program);
  private readonly anything: number;
  /** A column is a conversion, or the gain of a commodity. */
  private readonly columns = new Map<Conversion | number, number>();
  private readonly meanings = new Map<number, Conversion | number>();

  constructor(candidates: readonly Conversion[], commodityCount: number) {
    const gains = new Set(candidates.flatMap(({ flows }) => flows.map(({ commodity }) => commodity)));
    this.anything = commodityCount;
    for (const meaning of [...candidates, ...gains]) {
      const flows = typeof meaning === "number" ? substitutionFlows([meaning, this.anything]) : meaning.flows;
      const column = this.program.add(lineOf(flows), PRICE_OF_A_RUN);
      this.columns.set(meaning, column);
      this.meanings.set(column, meaning);
    }
    this.program.add({ indexes: [this.anything], values: [1] }, 1);
  }

  next(): { gain: number; running: Conversion[]; runs: Map<Conversion | number, number> } | "none" | "gave-up" {
    const answer = this.simplex.solve({ indexes: [this.anything], values: [1] });
    // The last column makes the demand possible, so any failure is the solver's.
    if (typeof answer === "string") return "gave-up";
    const meanings = answer.indexes.toSorted((a, b) => a - b).flatMap((column) => this.meanings.get(column) ?? []);
    const gain = meanings.find((meaning) => typeof meaning === "number");
    if (gain === undefined) return "none";
    const runs = new Map(answer.indexes.map((column, at) => [this.meanings.get(column) ?? -1, answer.values[at]]));
    return { gain, running: meanings.filter((meaning) => typeof meaning !== "number"), runs };
  }

  /** Once `next` has found none: prices at which no candidate gains, and that are 1 or more for what a loop could yield. */
  priceOf(commodity: number): number {
    return this.simplex.priceOf(commodity);
  }

  forbid(meaning: Conversion | number): void {
    const column = this.columns.get(meaning);
    if (column === undefined) return;
    this.program.forbidden.add(column);
    this.simplex.reconsider([column]);
  }
}
