import { parentPort, workerData } from "node:worker_threads";
import { detailsOf, type ResultDetails } from "../../api/result.js";
import { randomize } from "../../api/roll/randomize.js";
import type { SettingOptions } from "../../api/roll/request.js";
import { type LoadedSet, setOf } from "../../api/sets/sets.js";
import { type FailureKind, type Problem, RandomizerError } from "../../model/errors.js";
import { NODE } from "../platform.js";

/** What a worker starts with. Each message to it is then one seed. */
export interface Assignment {
  set: Pick<LoadedSet, "game" | "builtIn">;
  options: SettingOptions;
}

export type WorkerAnswer = { warnings: Problem[] } & (
  | { outputs: Omit<ResultDetails, "set"> }
  | { kind: FailureKind; problems: Problem[] }
  | { bug: unknown }
);

const { set: contents, options }: Assignment = workerData;
const set = setOf({ ...contents, warnings: [], source: [], platform: NODE });

function answer(seed: string): WorkerAnswer {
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
