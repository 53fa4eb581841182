import { type Problem, RandomizerError } from "../../model/errors.js";

/** A failure as plain data, which can leave a worker. */
export function problemsOf(error: unknown): Problem[] {
  if (error instanceof RandomizerError) return error.problems;
  const message = error instanceof Error ? error.message : String(error);
  return [{ code: "internal", severity: "error", message, hint: "This is a bug in the randomizer. Please report it." }];
}

/** For a worker's `error` event, which means that it did not load or did not survive. */
export const WORKER_LOST: Problem = {
  code: "worker-failed",
  severity: "error",
  message: "the browser could not run the background work",
  hint: "Reload to try again. A very large set may need more memory than a browser gives; the command line has more.",
};
