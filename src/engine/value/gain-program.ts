import type { Flow } from "../logic/processes.js";
import { sidesOf, substitutionFlows } from "./activities.js";
import { forEachComponent } from "./loops/components.js";
import { lineOf } from "./route-finder.js";
import { ListedProgram } from "./simplex/program.js";
import { Simplex } from "./simplex/simplex.js";

/** Against 1 for doing without, so a loop is found if it gains one unit in a million runs. */
const PRICE_OF_A_RUN = 1e-6;
/** Fewer runs than this, for a gain of one unit, are the solver's rounding. */
const NOISE = 1e-9;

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
  return loopCandidates(paid.filter(({ flows }) => flows.some(({ amount }) => amount > 0)));
}

/**
 * Those that might be in a loop that feeds itself, found without the solver so that it sees few.
 *
 * Whatever runs from nothing starts with a part that takes nothing from the rest, and in which each step leads to all
 * the others. So one that takes a commodity which its own component does not make is dropped, until none is left to drop.
 */
export function loopCandidates<T extends { flows: Flow[] }>(all: readonly T[]): readonly T[] {
  let left = all.map((step) => ({ step, activity: { sides: sidesOf(step.flows) } }));
  for (;;) {
    const kept = new Set<T>();
    forEachComponent(left, (first, component = [first]) => {
      const made = new Set(component.flatMap(({ activity }) => activity.sides));
      for (const { step, activity } of component) {
        if (activity.sides.every((side) => side >= 0 || made.has(~side))) kept.add(step);
      }
    });
    if (kept.size === left.length) return left.map(({ step }) => step);
    left = left.filter(({ step }) => kept.has(step));
  }
}

/** One more row takes a unit of any good, and can also be had outright: a loop exists where that is not needed. */
export class GainProgram {
  private readonly program = new ListedProgram();
  private readonly simplex = new Simplex(this.program);
  private readonly anything: number;
  /** By column: a conversion, or the gain of a commodity. */
  private readonly meanings: (Conversion | number)[];

  constructor(candidates: readonly Conversion[], commodityCount: number) {
    const gains = new Set(candidates.flatMap(({ flows }) => flows.map(({ commodity }) => commodity)));
    this.anything = commodityCount;
    this.meanings = [...candidates, ...gains];
    for (const meaning of this.meanings) {
      const flows = typeof meaning === "number" ? substitutionFlows([meaning, this.anything]) : meaning.flows;
      this.program.add(lineOf(flows), PRICE_OF_A_RUN);
    }
    this.program.add({ indexes: [this.anything], values: [1] }, 1);
  }

  next(): { gain: number; steps: LoopStep[] } | "none" | "gave-up" {
    const answer = this.simplex.solve({ indexes: [this.anything], values: [1] });
    // The last column makes the demand possible, so any failure is the solver's.
    if (typeof answer === "string") return "gave-up";
    const running = answer.indexes
      .map((column, at) => ({ column, runs: answer.values[at] }))
      .filter(({ runs }) => runs > NOISE);
    const steps: LoopStep[] = [];
    let gain: number | undefined;
    for (const { column, runs } of running.sort((a, b) => a.column - b.column)) {
      const meaning = this.meanings[column];
      if (typeof meaning === "object") steps.push({ conversion: meaning, runs });
      else gain ??= meaning;
    }
    return gain === undefined ? "none" : { gain, steps };
  }

  /** Once `next` has found none: prices at which no candidate gains, and that are 1 or more for what a loop could yield. */
  priceOf(commodity: number): number {
    return this.simplex.priceOf(commodity);
  }

  forbid(meaning: Conversion | number): void {
    const column = this.meanings.indexOf(meaning);
    if (column < 0) return;
    this.program.forbidden.add(column);
    this.simplex.reconsider([column]);
  }
}

export interface LoopStep {
  conversion: Conversion;
  runs: number;
}

/** For each recipe of a new loop, how much of the gain is its doing. */
export type Blame = (loop: readonly LoopStep[]) => Map<string, number>;

/**
 * The proof that the original has no such loop is a list of prices at which none of its recipes makes a profit. A loop
 * does make one at those prices, so the recipes that earn it are to blame, even among hundreds. One that could be in
 * no loop at all before has dropped what kept it out, and bears infinite blame.
 */
export function blameFinder(original: readonly Conversion[], free: Uint8Array): Blame {
  let proof: { program: GainProgram; ids: Set<number> } | undefined;
  return (loop) => {
    if (!proof) {
      const candidates = candidatesAmong(original, free);
      proof = { program: new GainProgram(candidates, free.length), ids: new Set(candidates.map(({ id }) => id)) };
      proof.program.next();
    }
    const { program, ids } = proof;
    return new Map(
      loop.map(({ conversion: { id, recipe, flows }, runs }) => {
        const profit = flows.reduce((sum, { commodity, amount }) => sum + amount * program.priceOf(commodity), 0);
        return [recipe as string, ids.has(id) ? runs * profit : Infinity];
      }),
    );
  };
}
