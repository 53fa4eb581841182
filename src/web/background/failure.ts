import { type Problem, RandomizerError } from "../../model/errors.js";

export const OFFLINE: Problem = {
  code: "offline",
  severity: "error",
  message: "a part of this page cannot be fetched from its site",
  hint: "Check the connection, and try again. If it is sound, the site has been updated, so reload the page.",
};

/** How Chromium, Firefox and Safari say that `import()` could not fetch its script. */
const NOT_IMPORTED = /dynamically imported module|module script failed/;

/** A failure as plain data, which can leave a worker. */
export function problemsOf(error: unknown): Problem[] {
  if (error instanceof RandomizerError) return error.problems;
  const message = error instanceof Error ? error.message : String(error);
  if (NOT_IMPORTED.test(message)) return [OFFLINE];
  return [{ code: "internal", severity: "error", message, hint: "This is a bug in the randomizer. Please report it." }];
}

/** A worker's `error` event has a message only where its script was fetched and then failed. */
export function problemOfWorker({ message }: Partial<ErrorEvent>): Problem {
  if (message === undefined && location.protocol !== "file:") return OFFLINE;
  return {
    code: "worker-failed",
    severity: "error",
    message: "the browser could not run the background work",
    hint: "Reload to try again. A very large set may need more memory than a browser gives; the command line has more.",
  };
}
