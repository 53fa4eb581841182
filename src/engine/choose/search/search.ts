import type { Brief } from "../brief/brief.js";
import type { Draft } from "../draft.js";
import { isOverspent } from "../pricing.js";
import { type Random, randomIndex } from "../random.js";
import { isBetter, type Proposal, propose, type Search } from "./propose.js";
import { FROWNS } from "./taste.js";

/** A score below which a recipe of one ingredient looks no further. */
const GOOD_ENOUGH = 54;
/** What each further ingredient adds to that. */
const PER_INGREDIENT = 15;
/** A science pack is worth this many ordinary recipes' searching. */
const STAKE_EFFORT = 4;
const LAST_EFFORT = 3;
/** The share of its candidates that a search sees first, so that no one good answer comes up on every seed. */
const OFFERED = 0.44;

/** A large pack has the time for more attempts, and so can afford to see less in each. */
const OFFERED_IN_LARGE = 0.3;
/** In recipes: the first few pay for setting the solver up. */
const WARM_UP = 20;
const NEAR_MISS = 1.5;
/** By how much a match must fall short of good for larger batches to be tried. */
const BATCH_MARGIN = 12;
/** A route of fewer steps than this opens with a batch on this share of seeds. */
const SIMPLE_STEPS = 7;
const BATCH_FIRST = 0.4;

interface Attempt {
  /** The share of the candidates that it sees. */
  share: number;
  batch: number;
  effort: number;
  /** It is made only while the best score is above this, or nothing matches. */
  unless: number;
  /** It is made only if some answer has come within this strain. */
  within?: number;
}

/** Makes a bounded series of attempts, and skips the later ones once an answer is good. */
export function search(
  draft: Draft,
  brief: Brief,
  { candidates, tolerances, random }: Omit<Search, "batch" | "effort">,
): Proposal | undefined {
  let best: Proposal | undefined;
  for (const [index, { share, batch, effort, unless, within = Infinity }] of attemptsFor(
    draft,
    brief,
    random,
  ).entries()) {
    if (best && best.strain <= 1 && best.score <= unless) continue;
    if ((best?.strain ?? Infinity) > within) continue;
    const offered = candidates.filter(() => random() < share);
    const proposal =
      offered.length > 0
        ? propose(draft, brief, { candidates: offered, tolerances, batch, effort, random })
        : undefined;
    if (!proposal) continue;
    if (index > 0) proposal.score += FROWNS.batch * Math.sqrt(batch - 1);
    if (isBetter(proposal, best)) best = proposal;
  }
  return best;
}

/** Some of the candidates first, then others, then larger batches, and last of all everything, harder. */
function attemptsFor(
  { analysis, runBill, economy, decisions }: Draft,
  { process, recipe, shape, aim }: Brief,
  random: Random,
): Attempt[] {
  const effort = runBill.isKey(process) ? STAKE_EFFORT : 1;
  const usual = analysis.large && !analysis.pricing.thrifty ? OFFERED_IN_LARGE : OFFERED;
  const attempt = (batch: number, unless = Infinity, share = usual): Attempt => ({ share, batch, effort, unless });
  const visited = decisions.size - analysis.staying.size;
  if (analysis.pricing.thrifty || isOverspent(economy, visited + WARM_UP))
    return [attempt(1), attempt(shape.batches[1] ?? 1, Infinity, 1)];
  const good = GOOD_ENOUGH + PER_INGREDIENT * (recipe.ingredients.length - 1);
  // A short route has few answers at any one size, so some seeds open with a larger batch.
  const isSimple = aim.unlocked.recipes < SIMPLE_STEPS && random() < BATCH_FIRST;
  return [
    attempt((isSimple ? shape.batches[randomIndex(random, 2)] : undefined) ?? 1),
    attempt(1, good),
    ...shape.batches.map((batch, step) => attempt(batch, step < 2 ? good + BATCH_MARGIN : Infinity)),
    ...(analysis.large ? [1, ...shape.batches, 1] : []).map((batch) => ({
      ...attempt(batch, Infinity, OFFERED),
      effort: LAST_EFFORT * effort,
    })),
    { ...attempt(1, Infinity, 1), effort: LAST_EFFORT * effort },
    ...shape.batches.slice(1, 2).map((batch) => attempt(batch, Infinity, 1)),
    ...[1, ...shape.batches.slice(0, 1), 1].map((batch) => ({
      ...attempt(batch, Infinity, 1),
      effort: 2 * effort,
      within: NEAR_MISS,
    })),
  ];
}
