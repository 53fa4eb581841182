import { assess, referenceOf } from "../../engine/verify/assess.js";
import { verify as play } from "../../engine/verify/verify.js";
import type { Problem } from "../../model/errors.js";
import type { Check, Coverage, PlayFigures } from "../../model/roll.js";
import { contentsOf, type RecipeSet } from "../sets/sets.js";
import { faultsOf, type OpenedSeed, openIn } from "./opened.js";
import type { TableSource } from "./source.js";

export interface Verdict {
  verified: boolean;
  seed: string;
  set: string;
  faults: Problem[];
  warnings: Problem[];
  /** What was played. */
  coverage: Coverage;
  /** Of soundness and of balance. One of balance that fails is a warning, and no fault. */
  checks: Check[];
  /** How the table plays, beside the original. Absent where it has faults. */
  play?: PlayFigures;
}

/** Plays and prices a table under its own settings, and tells all that `randomize verify` does. */
export async function verdict(set: RecipeSet, source: TableSource): Promise<Verdict> {
  return verdictAt(await openIn(contentsOf(set), source));
}

export function verdictAt(opened: OpenedSeed): Verdict {
  const { original, game, settings } = opened;
  const about = { seed: opened.table.seed, set: opened.set.game.name };
  if (faultsOf(opened, game, []).length > 0) {
    // Amounts that the game would not load have no price.
    const { faults, checks, coverage } = play(original, game, settings);
    return { verified: false, ...about, faults: faultsOf(opened, game, faults), warnings: [], coverage, checks };
  }
  const { warnings, verified: coverage, checks, ...found } = assess(referenceOf(original, settings), game);
  const faults = faultsOf(opened, game, found.faults);
  const verified = faults.length === 0;
  return { verified, ...about, faults, warnings, coverage, checks, ...(verified && { play: found.play }) };
}

/** The faults of a table: none where it passes. It prices nothing, so it is quicker than `verdict`. */
export async function verify(set: RecipeSet, source: TableSource): Promise<Problem[]> {
  const opened = await openIn(contentsOf(set), source);
  return faultsOf(opened, opened.game);
}
