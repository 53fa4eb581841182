import { type Problem, RandomizerError } from "../model/errors.js";
import { compareText } from "../model/queries.js";
import { LIMITS } from "./limits.js";

/** Collects a file's problems up to the limit, so that a hopeless file costs no more than a poor one. */
export class ProblemList {
  private readonly listed: Problem[] = [];
  private readonly counts = { error: 0, warning: 0 };
  private readonly file: string;
  private readonly most: number;

  constructor(file: string, most: number = LIMITS.problems) {
    this.file = file;
    this.most = most;
  }

  /** `describe` is called only if the problem is listed, as hints and positions take searching. */
  error(code: string, describe: () => Omit<Problem, "code" | "severity">): void {
    if (++this.counts.error <= this.most) this.listed.push({ code, severity: "error", ...describe() });
  }

  warn(code: string, describe: () => Omit<Problem, "code" | "severity">): void {
    if (++this.counts.warning <= this.most) this.listed.push({ code, severity: "warning", ...describe() });
  }

  add(problems: Problem[]): void {
    for (const problem of problems) if (++this.counts[problem.severity] <= this.most) this.listed.push(problem);
  }

  /** In the order of the file. */
  all(): Problem[] {
    const problems = this.listed.toSorted(
      (a, b) =>
        compareText(a.file ?? "", b.file ?? "") || (a.line ?? 0) - (b.line ?? 0) || (a.column ?? 0) - (b.column ?? 0),
    );
    for (const severity of ["error", "warning"] as const) {
      const more = this.counts[severity] - this.most;
      if (more <= 0) continue;
      problems.push({ code: "more-problems", severity, message: `and ${more} more ${severity}s`, file: this.file });
    }
    return problems;
  }

  /** Gives the warnings, or throws every problem if any is an error. */
  warningsOrThrow(): Problem[] {
    if (this.counts.error > 0) throw new RandomizerError("input", this.all());
    return this.all();
  }
}
