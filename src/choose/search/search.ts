import type { Brief } from "../brief/brief.js";
import type { Draft } from "../draft.js";
import type { Random } from "../random.js";
import type { Candidate } from "./pool.js";
import { isBetter, type Proposal, propose } from "./propose.js";
import { FROWNS } from "./taste.js";

/** A score below which a recipe of one ingredient looks no further. */
const GOOD_ENOUGH = 52;
/** What each further ingredient adds to that. */
const PER_INGREDIENT = 15;
/** A science pack is worth this many ordinary recipes' searching. */
const STAKE_EFFORT = 6;
const LAST_EFFORT = 4;
/** The share of its candidates that a search sees first, so that no one good answer comes up on every seed. */
const OFFERED = 0.38;

interface Attempt {
  candidates: Candidate[];
  batch: number;
  effort: number;
  /** It is made only while the best score is above this, or nothing matches. */
  unless: number;
}

/** Looks among some of the candidates, then the others, then at larger batches, and last of all harder. */
export function search(draft: Draft, brief: Brief, candidates: Candidate[], random: Random): Proposal | undefined {
  const { thrifty } = draft.analysis.pricing;
  const effort = draft.runBill.stakeOf(brief.process) ? STAKE_EFFORT : 1;
  const good = thrifty ? Infinity : GOOD_ENOUGH + PER_INGREDIENT * (brief.recipe.ingredients.length - 1);
  const [offered, others]: Candidate[][] = [[], []];
  for (const candidate of candidates) (random() < OFFERED ? offered : others).push(candidate);
  const batches = brief.shape.batches.filter((_, step) => !thrifty || step === 1);
  const attempts: Attempt[] = [
    { candidates: offered, batch: 1, effort, unless: 0 },
    ...(thrifty && effort === 1 && batches.length > 0 ? [] : [{ candidates: others, batch: 1, effort, unless: good }]),
    ...batches.map((batch, step) => ({
      candidates: step % 2 ? offered : others,
      batch,
      effort,
      unless: step < 2 ? good + 2 * FROWNS.batch : Infinity,
    })),
    ...(thrifty ? [] : [{ candidates, batch: 1, effort: LAST_EFFORT * effort, unless: Infinity }]),
    ...(thrifty ? [] : batches.slice(0, 2).map((batch) => ({ candidates, batch, effort, unless: Infinity }))),
  ];
  let best: Proposal | undefined;
  for (const attempt of attempts) {
    if (attempt.candidates.length === 0 || (best && best.strain <= 1 && best.score <= attempt.unless)) continue;
    const proposal = propose(draft, brief, { ...attempt, random });
    if (!proposal) continue;
    proposal.score += FROWNS.batch * Math.sqrt(attempt.batch - 1);
    if (isBetter(proposal, best)) best = proposal;
  }
  return best;
}
