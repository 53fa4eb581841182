import { parentPort, workerData } from "node:worker_threads";
import type { Judged } from "../../api/result.js";
import { detailsOf } from "../../api/result.js";
import { randomize } from "../../api/roll/randomize.js";
import type { SeriesOptions } from "../../api/roll/series.js";
import type { LoadedSet } from "../../api/sets/sets.js";
import { setOf } from "../../api/sets/sets.js";
import type { FailureKind, Problem } from "../../model/errors.js";
import { RandomizerError } from "../../model/errors.js";
import { NODE } from "../platform.js";

/** What a worker starts with. Each message to it is then one seed. */
export interface Assignment {
  set: Pick<LoadedSet, "game" | "builtIn">;
  options: SeriesOptions;
}

export type Answer = { warnings: Problem[] } & (
  | { outputs: Judged }
  | { kind: FailureKind; problems: Problem[] }
  | { bug: unknown }
);

const { set: contents, options }: Assignment = workerData;
const set = setOf({ ...contents, warnings: [], source: [], platform: NODE });

function answer(seed: string): Answer {
  const warnings: Problem[] = [];
  try {
    const result = randomize(set, { ...options, seed }, { onWarning: (warning) => warnings.push(warning) });
    const { set: _, ...outputs } = detailsOf(result);
    return { warnings, outputs };
  } catch (error) {
    if (!(error instanceof RandomizerError)) return { warnings, bug: error };
    return { warnings, kind: error.kind, problems: error.problems };
  }
}

parentPort?.on("message", (seed: string) => parentPort?.postMessage(answer(seed)));
