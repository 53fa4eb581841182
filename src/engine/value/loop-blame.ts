import { type Conversion, candidatesAmong, GainProgram } from "./gain-program.js";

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
