import { badInput } from "../../model/errors.js";
import { kindOf, optionsOf } from "../arguments.js";
import type { Listeners, Randomized } from "../result.js";
import type { RecipeSet } from "../sets/sets.js";
import { randomize } from "./randomize.js";
import { requestOf, type SeedOptions, type SettingOptions } from "./request.js";

export type Seeds = readonly (string | number | bigint)[];

/** The stage that a series reports: `done` and `total` count seeds. */
export const SERIES_STAGE = "Rolling seeds";

/** The seeds as text. A slip in any of them, or in the options, shows before the work. */
export function checkedSeeds(seeds: Seeds, options: SettingOptions): string[] {
  if (!Array.isArray(seeds)) throw badInput("usage", `the seeds must be a list, not ${kindOf(seeds)}`);
  const { seed, code } = optionsOf(options, "randomizeMany") as SeedOptions;
  if (seed !== undefined || code !== undefined) {
    throw badInput("usage", "randomizeMany takes a list of seeds, and no seed or code among its options");
  }
  return seeds.map((each) => requestOf({ ...options, seed: each ?? Number.NaN }).seed);
}

/** A seed of a series that gave no result. */
export interface FailedSeed {
  seed: string;
  error: unknown;
}

export type Outcome = Randomized | FailedSeed;

export function outcomeOf(seed: string, roll: () => Randomized): Outcome {
  try {
    return roll();
  } catch (error) {
    return { seed, error };
  }
}

/** Rolls the seeds one after another, on this thread, and goes on past one that fails. */
export async function* outcomesInTurn(
  set: RecipeSet,
  seeds: Seeds,
  options: SettingOptions = {},
  { onProgress, onWarning }: Listeners = {},
): AsyncGenerator<Outcome> {
  for (const [done, seed] of checkedSeeds(seeds, options).entries()) {
    const report = (): void => onProgress?.(SERIES_STAGE, done, seeds.length);
    yield outcomeOf(seed, () => randomize(set, { ...options, seed }, { onProgress: report, onWarning }));
  }
}

export async function* untilFailure(outcomes: AsyncIterable<Outcome>): AsyncGenerator<Randomized> {
  for await (const outcome of outcomes) {
    if ("error" in outcome) throw outcome.error;
    yield outcome;
  }
}

/** Rolls the seeds one after another, on this thread. A seed that fails throws at its turn. */
export function randomizeInTurn(
  set: RecipeSet,
  seeds: Seeds,
  options?: SettingOptions,
  listeners?: Listeners,
): AsyncGenerator<Randomized> {
  return untilFailure(outcomesInTurn(set, seeds, options, listeners));
}
