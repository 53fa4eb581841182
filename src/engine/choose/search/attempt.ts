import { draw, type Key, keyFrom } from "../../random.js";
import type { Answer } from "./fit.js";
import type { Choice, Options } from "./options.js";
import { Pool } from "./pool.js";
import type { Task } from "./task.js";

/** In points, as a gauge's weight is. */
const PENALTY = { otherLength: 2, batch: 2.5 };
/** A candidate is screened at this share of the recipe's cost, and chance adds up to so many points. */
const SCREENING = { share: 0.3, chance: 12 };
/** A larger batch is tried where it brings this many times the goods within the recipe's means. */
const WORTH_A_BATCH = 1.15;
/** An answer that misses by more on estimates is not worth pricing. */
export const WORTH_PRICING = 1.2;

export interface AttemptPlan {
  /** The share of the candidates that it sees, so that no one good answer comes up on every seed. */
  offered: number;
  /** Whether it goes by values in the game as it stands, rather than in the original. */
  isCurrent: boolean;
  /** Whether every other start is the old recipe with one ingredient changed, which finds a match where little fits. */
  varies: boolean;
}

export interface Attempt {
  pool: Pool;
  /** Distinct, and the best first. */
  answers: Answer[];
}

/** Fits a random part of the candidates from several random starts. It rests on estimates, and asks no solver. */
export function attempt(
  task: Task,
  options: Options,
  { offered, isCurrent, varies }: AttemptPlan,
): Attempt | undefined {
  const { shape, effort, random } = task;
  const { offerKey, chanceKey } = options;
  const fitKey = keyFrom(random);
  const { locked, constants, base, scoring } = options;
  const isOffered = ({ key }: Choice): boolean => draw(offerKey, key) < offered;
  const fresh = options.offered(offered);
  if (!locked || fresh.length === 0) return undefined;
  const batches = batchesFor(shape.batches, fresh, offered > 0.4);
  const screened = screen(fresh, options, Math.max(...batches), effort.pool, chanceKey);
  const old = options.old.filter((choice) => (varies && !task.insists) || isOffered(choice));
  const pool = new Pool(task, options, [...locked, ...screened, ...old], isCurrent);
  const { fit, pricer } = pool;
  const anchor = varies ? options.anchor(pool.choices, isCurrent) : base;

  const lengths = lengthsFor(task, constants.length + locked.length);
  const longest = Math.max(...lengths.map(({ length }) => length));
  const found = new Map<string, Answer>();
  let satisfying = 0;
  for (let restart = 0; restart < effort.restarts && satisfying < effort.answers && lengths.length > 0; restart++) {
    const batch = batches[Math.floor(draw(fitKey, restart) * batches.length)];
    const key = (fitKey + 64 * restart) | 0;
    const answer =
      varies && restart % 2 === 1
        ? fit.vary(anchor, longest - constants.length, batch, key)
        : fit.solve(base, lengths[restart % lengths.length].length - constants.length, batch, key);
    if (!answer) continue;
    const length = lengths.find((one) => one.length === constants.length + answer.picks.length);
    answer.score += (length?.penalty ?? PENALTY.otherLength) + PENALTY.batch * Math.sqrt(batch - 1);
    if (answer.miss <= WORTH_PRICING) pricer.applyLimits(answer);
    if (answer.miss <= 1 && scoring.satisfies(answer.readings)) satisfying++;
    const goods = `${answer.picks.map(({ option }) => option)}`;
    if (answer.score < (found.get(goods)?.score ?? Infinity)) found.set(goods, answer);
  }
  return { pool, answers: [...found.values()].sort((a, b) => a.score - b.score) };
}

/** The candidates that fit best inside the recipe, by what a fair share of each would overshoot. */
function screen(fresh: Choice[], { scoring, base }: Options, batch: number, size: number, key: Key): Choice[] {
  if (fresh.length <= size) return fresh;
  const rankOf = ({ readings, amounts, share, penalty, key: own }: Choice): number => {
    const amount = Math.min(amounts[amounts.length - 1], Math.max(amounts[0] / batch, SCREENING.share / share));
    const shortfall = Math.max(0, 1 - (amount * share) / SCREENING.share);
    return scoring.excess(base, readings, amount) + penalty + SCREENING.chance * (draw(key + 1, own) + shortfall);
  };
  return fresh
    .map((choice) => ({ choice, rank: rankOf(choice) }))
    .sort((a, b) => a.rank - b.rank)
    .slice(0, size)
    .map(({ choice }) => choice);
}

/** A cheap recipe can take a dear good only by making several at once. With `insists`, some batch is tried anyway. */
function batchesFor(allowed: number[], fresh: Choice[], insists: boolean): number[] {
  const withinMeans = (batch: number): number =>
    fresh.filter(({ amounts, share }) => 2 * amounts[0] * share <= batch).length;
  const batches = [1];
  for (const batch of allowed) {
    const isWorthIt = withinMeans(batch) > WORTH_A_BATCH * withinMeans(batches[batches.length - 1]);
    if (isWorthIt || (insists && batches.length === 1)) batches.push(batch);
  }
  return batches;
}

/** Numbers of ingredients to try, which leave room for a new one beside those that stay. */
function lengthsFor(
  { recipe, length: setting, shape, terms }: Task,
  staying: number,
): { length: number; penalty: number }[] {
  const count = recipe.ingredients.length;
  const longest = Math.min(setting === "fewer" ? count : Infinity, shape.mostItems + shape.mostFluids);
  const wanted = Math.min(longest, Math.max(staying + 1, count + { fewer: -1, same: 0, more: 1 }[setting]));
  const mayShrink = wanted <= staying || !terms.some(({ shares }) => shares);
  return [wanted, wanted + 1, ...(mayShrink ? [wanted - 1] : [])]
    .filter((length) => length > staying && length <= longest)
    .map((length) => ({
      length,
      penalty: PENALTY.otherLength * Math.abs(length - wanted) * (setting !== "same" && length === count ? 4 : 1),
    }));
}
