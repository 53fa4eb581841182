import { type Problem, RandomizerError } from "../model/errors.js";
import { compareText } from "../model/queries.js";
import { LIMITS } from "./limits.js";

/** Called only if the problem is listed, as hints and positions take searching. */
type Describe = () => Omit<Problem, "code" | "severity">;

/** Collects a file's problems up to the limits, so that a hopeless file costs no more than a poor one. */
export class ProblemList {
  private readonly listed: Problem[] = [];
  private errors = 0;
  /** By code, so that a flood of one kind hides no other. */
  private readonly warnings = new Map<string, number>();
  private readonly file: string;
  private readonly mostWarnings: number;

  constructor(file: string, mostWarnings: number = LIMITS.listedWarnings) {
    this.file = file;
    this.mostWarnings = mostWarnings;
  }

  error(code: string, describe: Describe): void {
    if (++this.errors <= LIMITS.listedErrors) this.listed.push({ code, severity: "error", ...describe() });
    if (this.errors >= LIMITS.errors) throw new RandomizerError("input", this.all());
  }

  warn(code: string, describe: Describe): void {
    const count = (this.warnings.get(code) ?? 0) + 1;
    this.warnings.set(code, count);
    if (count <= this.mostWarnings) this.listed.push({ code, severity: "warning", ...describe() });
  }

  add(problems: Problem[]): void {
    for (const problem of problems) this[problem.severity === "error" ? "error" : "warn"](problem.code, () => problem);
  }

  /** In the order of the file. */
  all(): Problem[] {
    const problems = this.listed.toSorted(
      (a, b) =>
        compareText(a.file ?? "", b.file ?? "") || (a.line ?? 0) - (b.line ?? 0) || (a.column ?? 0) - (b.column ?? 0),
    );
    const countRest = (severity: Problem["severity"], more: number, what: string): void => {
      if (more <= 0) return;
      problems.push({ code: "more-problems", severity, message: `and ${more} more ${what}`, file: this.file });
    };
    for (const [code, count] of this.warnings) countRest("warning", count - this.mostWarnings, `warnings of ${code}`);
    countRest("error", this.errors - LIMITS.listedErrors, this.errors < LIMITS.errors ? "errors" : "errors at least");
    return problems;
  }

  /** Gives the warnings, or throws every problem if any is an error. */
  warningsOrThrow(): Problem[] {
    if (this.errors > 0) throw new RandomizerError("input", this.all());
    return this.all();
  }
}
