import { formatProblem, type Problem, RandomizerError, unmet } from "../model/errors.js";
import { note } from "./terminal.js";

export function printProblems(problems: readonly Problem[]): void {
  for (const { hint, ...problem } of problems) {
    note(formatProblem(problem), problem.severity === "error" ? "red" : "yellow");
    // A hint may quote another program on further lines, which are indented and so cannot pose as problems.
    if (hint) note(`  ${hint}`.split(/\n(?= {4})/));
  }
}

const warned = new Map<string, Problem>();

/** Prints each warning once, though every roll repeats those of its set, and keeps it for the command's JSON. */
export function warn(...warnings: Problem[]): void {
  for (const warning of warnings) {
    const key = JSON.stringify(warning);
    if (!warned.has(key)) printProblems([warning]);
    warned.set(key, warning);
  }
}

export function warningsSoFar(): Problem[] {
  return [...warned.values()];
}

/** The `unblock` field of a command's JSON, where one of its problems has a cure. The last holds the most. */
export function unblockField(problems: Iterable<Problem>): { unblock?: string[] } {
  const cure = [...problems].findLast(({ unblock }) => unblock)?.unblock;
  return cure ? { unblock: cure.arguments } : {};
}

/** Anything that was thrown, as problems that can be shown. */
export function asFailure(error: unknown): RandomizerError {
  if (error instanceof RandomizerError) return error;
  if (process.env.RANDOMIZE_DEBUG) console.error(error);
  const hint = "This is a bug in the randomizer. Set RANDOMIZE_DEBUG=1 to see where, and please report it.";
  return unmet("internal", error instanceof Error ? error.message : String(error), { hint });
}
