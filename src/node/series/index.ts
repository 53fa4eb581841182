import { once } from "node:events";
import { availableParallelism, totalmem } from "node:os";
import { Worker } from "node:worker_threads";
import { type Listeners, type Randomized, resultOf } from "../../api/result.js";
import type { SettingOptions } from "../../api/roll/request.js";
import {
  checkedSeeds,
  type Outcome,
  outcomesInTurn,
  SERIES_STAGE,
  type Seeds,
  untilFailure,
} from "../../api/roll/series.js";
import { contentsOf, type RecipeSet } from "../../api/sets/sets.js";
import { badInput, RandomizerError } from "../../model/errors.js";
import type { Assignment, WorkerAnswer } from "./worker.js";

/** The worker is always the built one, also where this module runs as source. */
const WORKER = new URL(`${import.meta.url.endsWith(".ts") ? "../../../dist/node" : "."}/worker.js`, import.meta.url);

const MEGABYTE = 1024 * 1024;
/** A generous guess at one worker's memory, so that many cores with little of it do not run out. */
const WORKER_BYTES = 150 * MEGABYTE;
const BYTES_PER_RECIPE = 0.06 * MEGABYTE;
/** Finished seeds wait in memory for those before them, so each worker runs only this far ahead. */
const LEAD = 3;

export interface SeriesListeners extends Listeners {
  /** The most threads to use. One for each core by default, as far as memory allows. */
  threads?: number;
}

/**
 * Rolls many seeds on all cores, and yields them in order. Each is what `randomize` gives for it. A seed that fails
 * throws at its turn, and leaving the loop early ends the work. Progress counts seeds.
 */
export function randomizeMany(
  set: RecipeSet,
  seeds: Seeds,
  options?: SettingOptions,
  listeners?: SeriesListeners,
): AsyncGenerator<Randomized> {
  return untilFailure(outcomesOf(set, seeds, options, listeners));
}

/** The same, but it goes on past a seed that fails. */
export async function* outcomesOf(
  set: RecipeSet,
  seeds: Seeds,
  options: SettingOptions = {},
  listeners: SeriesListeners = {},
): AsyncGenerator<Outcome> {
  const loaded = contentsOf(set);
  const { game, builtIn } = loaded;
  const texts = checkedSeeds(seeds, options);
  const threads = Math.min(texts.length, threadsFor(game.recipes.size, listeners.threads));
  if (threads <= 1) return yield* outcomesInTurn(set, texts, options, listeners);
  const workers = startWorkers(threads, { set: { game, builtIn }, options });
  const answers: Promise<WorkerAnswer>[] = [];
  try {
    for (const [done, seed] of texts.entries()) {
      answers.push(...texts.slice(done + answers.length, done + LEAD * threads).map(workers.ask));
      listeners.onProgress?.(SERIES_STAGE, done, texts.length);
      const answer = await (answers.shift() as Promise<WorkerAnswer>);
      for (const warning of answer.warnings) listeners.onWarning?.(warning);
      if ("outputs" in answer) yield resultOf({ ...answer.outputs, set: loaded });
      else yield { seed, error: "bug" in answer ? answer.bug : new RandomizerError(answer.kind, answer.problems) };
    }
  } finally {
    await workers.end();
  }
}

function threadsFor(recipes: number, wanted: number | undefined): number {
  if (wanted !== undefined) {
    if (Number.isInteger(wanted) && wanted >= 1) return wanted;
    throw badInput("usage", `threads must be a whole number from 1, not ${wanted}`);
  }
  const memory = Math.min(totalmem(), process.constrainedMemory() || Infinity);
  return Math.min(availableParallelism(), Math.floor(memory / 2 / (WORKER_BYTES + recipes * BYTES_PER_RECIPE)));
}

/** Workers that each analyse the game once, and then take the next seed that no one has. */
function startWorkers(
  threads: number,
  workerData: Assignment,
): { ask(seed: string): Promise<WorkerAnswer>; end(): Promise<unknown> } {
  // The flags that started this process, such as --eval, are not for the workers.
  const workers = Array.from({ length: threads }, () => new Worker(WORKER, { workerData, execArgv: [] }));
  const idle = [...workers];
  const waiting: ((worker: Worker) => void)[] = [];

  async function answerOf(seed: string): Promise<WorkerAnswer> {
    const worker = idle.pop() ?? (await new Promise<Worker>((take) => waiting.push(take)));
    worker.ref();
    worker.postMessage(seed);
    const [answer] = await once(worker, "message");
    // An idle worker must not keep alive a program that has lost interest.
    worker.unref();
    if (waiting.length > 0) waiting.shift()?.(worker);
    else idle.push(worker);
    return answer;
  }

  function ask(seed: string): Promise<WorkerAnswer> {
    const answer = answerOf(seed);
    // A worker that dies throws at its seed's turn, and not before.
    answer.catch(() => {});
    return answer;
  }

  return { ask, end: () => Promise.all(workers.map((worker) => worker.terminate())) };
}
