import type { Recipe } from "../../../model/game.js";
import { type Constraint, worstMiss } from "../../criteria/constraint.js";
import { draw, keyFrom } from "../../random.js";
import type { Conditions } from "../../value/pricer.js";
import { scaled } from "../../value/value.js";
import type { Answer } from "./fit.js";
import { type Choice, Options } from "./options.js";
import { Pool } from "./pool.js";
import type { Task } from "./task.js";
import { addTo, newVector, sumOf } from "./vectors.js";

/** In points: for each ingredient more or fewer than the recipe was to have, and for coming in a batch. */
const PENALTY = { length: 120, batch: 20 };

export interface Proposal {
  recipe: Recipe;
  batch: number;
  /** The largest share of any tolerance that it uses up. At most 1 is a match. */
  miss: number;
  /** No match was found that does without its main new ingredient. */
  isOnlyAnswer: () => boolean;
}

/**
 * Fits a pool of candidates by their values, and prices the best answer in the game as it stands. Where that misses,
 * it fits once more with what the price has taught, and then turns to other candidates. Without a match, it gives the
 * nearest answer if that misses by less than `rival()` says the old recipe does.
 */
export function search(task: Task, rival: () => number): Proposal | undefined {
  const options = new Options(task);
  const { effort, shape } = task;
  const ranked = options.screened(Math.max(1, ...shape.batches));
  let nearest: { pool: Pool; answer: Answer; miss: number } | undefined;
  let offered = ranked;
  for (let attempt = 0; attempt < effort.attempts && offered.length > 0; attempt++) {
    const open =
      2 * attempt < effort.attempts ? offered.filter(({ candidate }) => !task.isWithheld(candidate)) : offered;
    const pool = poolOf(task, options, open.slice(0, effort.pool));
    const answers = answersOf(task, options, pool).map((answer) => ({ pool, answer, miss: pool.missOf(answer) }));
    for (const one of answers) if (one.miss < (nearest?.miss ?? Infinity) && one.miss > 1) nearest = one;
    const matches = answers.filter(({ miss }) => miss <= 1).map(({ answer }) => answer);
    const best = matches.find((answer) => task.allows(pool.recipeOf(answer), answer.batch));
    const proposal = best && corrected(task, options, pool, best, options.base, effort.corrections);
    if (proposal && proposal.miss <= 1) {
      const main = mainOf(pool, best);
      const isOnlyAnswer = (): boolean => {
        if (matches.some((other) => other.picks.every(({ option }) => pool.choices[option] !== main))) return false;
        const rest = poolOf(task, options, ranked.filter(({ key }) => key !== main?.key).slice(0, effort.pool));
        return !answersOf(task, options, rest).some((other) => rest.missOf(other) <= 1);
      };
      return { ...proposal, isOnlyAnswer };
    }
    // The next pool does without the good that misled this one, or else without the best liked of those that did not fit.
    const failed = best ?? matches[0];
    const dropped = failed ? [mainOf(pool, failed)] : open.slice(0, effort.pool / 2);
    if (failed || open.length > effort.pool)
      offered = offered.filter(({ key }) => !dropped.some((one) => one?.key === key));
  }
  if (!nearest || rival() <= nearest.miss) return undefined;
  const { pool, answer } = nearest;
  const exact = options.scoring.constraints.map((constraint) =>
    constraint.conditions ? { ...constraint, wish: 0 } : constraint,
  );
  if (worstMiss(exact, ({ aim }, row) => aim + answer.readings[row]) > 1) return undefined;
  const proposal = priced(task, options, pool, answer);
  return proposal && proposal.miss < rival() ? { ...proposal, isOnlyAnswer: () => false } : undefined;
}

function poolOf(task: Task, options: Options, fresh: readonly Choice[]): Pool {
  return new Pool(task, options, [...options.old, ...fresh.map(({ candidate }) => candidate)]);
}

/** The new ingredient with the largest share of the cost. */
function mainOf({ choices }: Pool, { picks }: Answer): Choice | undefined {
  const fresh = picks.filter(({ option }) => choices[option].was === 0);
  const costOf = ({ option, amount }: Answer["picks"][number]): number => amount * choices[option].share;
  return choices[fresh.sort((a, b) => costOf(b) - costOf(a))[0]?.option];
}

/** What the fit reaches from several random starts, the best first. Every third is the old recipe with one change. */
function answersOf(task: Task, { base, constants, locked }: Options, { fit, isWhole }: Pool): Answer[] {
  const key = keyFrom(task.random);
  const lengths = lengthsFor(task, constants.length + locked, draw(key, -1));
  const batches = [1, ...task.shape.batches];
  // Each ingredient counts against a recipe, so a wish for more of them has to outweigh that.
  const lengthPenalty = PENALTY.length * (task.length === "more" ? 2 : 1);
  const answers: Answer[] = [];
  for (let restart = 0; restart < task.effort.restarts && isWhole && lengths.length > 0; restart++) {
    const batch = batches[restart % 2 === 0 ? 0 : Math.floor(draw(key, restart) * batches.length)];
    const start = (key + 64 * restart) | 0;
    const answer =
      restart % 3 === 2
        ? fit.vary(base, Math.max(...lengths) - constants.length, batch, start)
        : fit.solve(base, lengths[restart < 2 ? 0 : (restart >> 1) % lengths.length] - constants.length, batch, start);
    if (!answer) continue;
    answer.score += lengthPenalty * Math.abs(constants.length + answer.picks.length - lengths[0]);
    answer.score += PENALTY.batch * Math.sqrt(batch - 1);
    answers.push(answer);
  }
  return answers.sort((a, b) => a.score - b.score);
}

/** Numbers of ingredients to try, the wanted one first. Each leaves room for a new one beside those that stay. */
function lengthsFor({ recipe, length: setting, shape, terms }: Task, staying: number, chance: number): number[] {
  const count = recipe.ingredients.length;
  const longest = Math.min(setting === "fewer" ? count : Infinity, shape.mostItems + shape.mostFluids);
  const usual = count + { fewer: -1, same: Number(chance < 0.5), more: 1 }[setting];
  const wanted = Math.min(longest, Math.max(staying + 1, usual));
  const shortest = terms.some(({ shares }) => shares) ? Math.min(count, wanted) : 1;
  return [wanted, wanted + 1, wanted - 1].filter(
    (length) => length > staying && length >= shortest && length <= longest,
  );
}

type Priced = Omit<Proposal, "isOnlyAnswer"> & { errors: Float64Array; missed?: Conditions };

/** Prices an answer. While it misses, its goods are valued anew, and what that does not explain is taken to hold. */
function corrected(
  task: Task,
  options: Options,
  pool: Pool,
  answer: Answer,
  base: Float64Array,
  left: number,
): Priced | undefined {
  const found = priced(task, options, pool, answer);
  if (!found?.missed || left === 0) return found;
  const { picks, batch } = answer;
  for (const { option } of picks) task.doubt(pool.choices[option].candidate.commodity, found.missed);
  const next = new Pool(
    task,
    options,
    pool.choices.map(({ candidate }) => candidate),
  );
  if (next.choices.length < pool.choices.length) return found;
  const moved = sumOf(base, found.errors);
  for (const { option, amount } of picks) {
    addTo(moved, pool.choices[option].readings, amount / batch);
    addTo(moved, next.choices[option].readings, -amount / batch);
  }
  for (const mayExchange of [false, true]) {
    const refitted = next.fit.refit(moved, answer, mayExchange);
    if (next.missOf(refitted) <= 1) return corrected(task, options, next, refitted, moved, left - 1);
  }
  return found;
}

function priced(task: Task, { scoring }: Options, pool: Pool, answer: Answer): Priced | undefined {
  const { batch, readings } = answer;
  const recipe = pool.recipeOf(answer);
  if (!task.allows(recipe, batch)) return undefined;
  const errors = newVector(scoring.size);
  const found = missOfRecipe(task, [...scoring.constraints, ...scoring.joint], recipe, batch, (constraint, reading) => {
    const row = scoring.constraints.indexOf(constraint);
    if (row >= 0) errors[row] = reading - constraint.aim - readings[row];
  });
  return { recipe, batch, errors, ...found };
}

/** By its true values, with the first conditions under which it misses. */
export function missOfRecipe(
  { price }: Task,
  constraints: readonly Constraint[],
  recipe: Recipe,
  batch: number,
  note: (constraint: Constraint, reading: number) => void = () => {},
): { miss: number; missed?: Conditions } {
  let worst = 0;
  for (const conditions of new Set<Conditions>([
    "unlock",
    ...constraints.flatMap((constraint) => constraint.conditions ?? []),
  ])) {
    const whole = price(recipe, conditions);
    if (!whole) return { miss: Infinity };
    const value = scaled(whole, 1 / batch);
    const own = constraints.filter((constraint) => constraint.conditions === conditions);
    for (const constraint of own) note(constraint, constraint.read(value, -1));
    worst = Math.max(
      worst,
      worstMiss(own, ({ read }) => read(value, -1)),
    );
    if (worst > 1) return { miss: worst, missed: conditions };
  }
  return { miss: worst };
}
