import { isFluid } from "../../../model/queries.js";
import { draw, type Key, keyFrom } from "../random.js";
import { type Answer, Fit } from "./fit.js";
import { type Choice, Options } from "./options.js";
import type { Problem, Proposal } from "./problem.js";
import { Trial } from "./trial.js";

/** The share of its candidates that each attempt sees, so that no one good answer comes up on every seed. */
const OFFERED = [0.5, 0.5, 0.7, 1];
/** In points, as a gauge's weight is. */
const PENALTY = { chance: 5, otherLength: 2, batch: 2.5 };
/** The share of the most that chance adds, which a chosen good tends to carry. */
const USUAL_CHANCE = 0.35;
/** A candidate is screened at this share of the recipe's cost, and chance adds up to so many points. */
const SCREENING = { share: 0.3, chance: 12 };
/** A larger batch is tried where it brings this many times the goods within the recipe's means. */
const WORTH_A_BATCH = 1.15;

/** The best new ingredients that a bounded series of attempts finds, whether or not they match. */
export function search(problem: Problem): Proposal | undefined {
  const options = new Options(problem);
  let best: Proposal | undefined;
  for (let attempt = 0; attempt < problem.effort.attempts && !(best && best.miss <= 1 && best.satisfies); attempt++) {
    const isLast = attempt === problem.effort.attempts - 1;
    const proposal = propose(problem, options, isLast ? 1 : (OFFERED[attempt] ?? 1), attempt > 0);
    if (proposal && isBetter(proposal, best)) best = proposal;
  }
  return best;
}

/** Any match beats any miss; matches go by score, and misses by how far they miss. */
function isBetter(proposal: Proposal, other: Proposal | undefined): boolean {
  if (!other) return true;
  return proposal.miss <= 1 && other.miss <= 1 ? proposal.score < other.score : proposal.miss < other.miss;
}

function propose(problem: Problem, options: Options, offered: number, isRetry: boolean): Proposal | undefined {
  const { game, shape, effort, random } = problem;
  const [offerKey, chanceKey, fitKey] = [keyFrom(random), keyFrom(random), keyFrom(random)];
  const { locked, constants, base, scale, kinds } = options;
  const fresh = options.fresh.filter(({ key }) => draw(offerKey, key) < offered);
  if (!locked || fresh.length === 0) return undefined;
  const batches = batchesFor(shape.batches, fresh, isRetry);
  const pool = [...locked, ...screen(fresh, options, Math.max(...batches), effort.pool, chanceKey), ...options.old].map(
    (one) => {
      const choice = options.refined(one);
      return { ...choice, penalty: choice.penalty + PENALTY.chance * (draw(chanceKey, choice.key) - USUAL_CHANCE) };
    },
  );
  const fluids = constants.filter(({ good }) => isFluid(game, good)).length;
  const room = { mostItems: shape.mostItems - constants.length + fluids, mostFluids: shape.mostFluids - fluids };
  const fit = new Fit({ scale, options: pool, locked: locked.length, kinds, ...room });
  const trial = new Trial(problem, options, pool);

  const lengths = lengthsFor(problem, constants.length + locked.length);
  const found = new Map<string, Answer>();
  for (let restart = 0; restart < effort.restarts && lengths.length > 0; restart++) {
    const { length, penalty } = lengths[restart % lengths.length];
    const batch = batches[Math.floor(restart / lengths.length) % batches.length];
    const answer = fit.solve(base, length - constants.length, batch, (fitKey + 64 * restart) | 0);
    if (!answer) continue;
    answer.score += penalty + PENALTY.batch * Math.sqrt(batch - 1);
    const goods = `${answer.picks.map(({ option }) => option)}`;
    if (answer.score < (found.get(goods)?.score ?? Infinity)) found.set(goods, answer);
  }
  const answers = [...found.values()].sort((a, b) => a.score - b.score).slice(0, 2 * effort.pricings);
  for (const answer of answers) answer.score += trial.limitPoints(answer);

  let best: Proposal | undefined;
  let pricings = effort.pricings;
  for (const first of answers.sort((a, b) => a.score - b.score)) {
    for (let answer: Answer | undefined = first; answer && pricings > 0; ) {
      const priced = trial.price(answer, best?.miss ?? Infinity);
      if (!priced) break;
      pricings--;
      if (priced.proposal.miss <= 1) return priced.proposal;
      if (isBetter(priced.proposal, best)) best = priced.proposal;
      answer = answer === first ? corrected(fit, trial, base, first, priced.errors) : undefined;
    }
  }
  return best;
}

/** The same goods in amounts that allow for how wrong the estimates were, if that looks like a match. */
function corrected(
  fit: Fit,
  trial: Trial,
  base: Float64Array,
  answer: Answer,
  errors: Float64Array,
): Answer | undefined {
  const refitted = fit.refit(
    base.map((reading, row) => reading + errors[row]),
    answer,
  );
  if (refitted.picks.every(({ amount }, at) => amount === answer.picks[at].amount) || trial.estimatedMiss(refitted) > 1)
    return undefined;
  return { ...refitted, score: answer.score };
}

/** The candidates that fit best inside the recipe, by what a fair share of each would overshoot. */
function screen(fresh: Choice[], { scale, base }: Options, batch: number, size: number, key: Key): Choice[] {
  if (fresh.length <= size) return fresh;
  const rankOf = ({ readings, amounts, share, penalty, key: own }: Choice): number => {
    const amount = Math.min(amounts[amounts.length - 1], Math.max(amounts[0] / batch, SCREENING.share / share));
    const shortfall = Math.max(0, 1 - (amount * share) / SCREENING.share);
    return scale.excess(base, readings, amount) + penalty + SCREENING.chance * (draw(key + 1, own) + shortfall);
  };
  return fresh
    .map((choice) => ({ choice, rank: rankOf(choice) }))
    .sort((a, b) => a.rank - b.rank)
    .slice(0, size)
    .map(({ choice }) => choice);
}

/** A cheap recipe can take a dear good only by making several at once. */
function batchesFor(allowed: number[], fresh: Choice[], isRetry: boolean): number[] {
  const withinMeans = (batch: number): number =>
    fresh.filter(({ amounts, share }) => 2 * amounts[0] * share <= batch).length;
  const batches = [1];
  for (const batch of allowed) {
    const isWorthIt = withinMeans(batch) > WORTH_A_BATCH * withinMeans(batches[batches.length - 1]);
    if (isWorthIt || (isRetry && batches.length === 1)) batches.push(batch);
  }
  return batches;
}

/** Numbers of ingredients to try, which leave room for a new one beside those that stay. */
function lengthsFor(
  { recipe, length: setting, shape }: Problem,
  staying: number,
): { length: number; penalty: number }[] {
  const count = recipe.ingredients.length;
  const longest = Math.min(setting === "fewer" ? count : Infinity, shape.mostItems + shape.mostFluids);
  const wanted = Math.min(longest, Math.max(staying + 1, count + { fewer: -1, same: 0, more: 1 }[setting]));
  return [wanted, wanted + 1, wanted - 1]
    .filter((length) => length > staying && length <= longest)
    .map((length) => ({
      length,
      penalty: PENALTY.otherLength * Math.abs(length - wanted) * (setting !== "same" && length === count ? 4 : 1),
    }));
}
