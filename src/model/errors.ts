/** One thing wrong with an input or a result. */
export interface Problem {
  /** Stable, in kebab case. */
  code: string;
  severity: "error" | "warning";
  message: string;
  hint?: string;
  file?: string;
  /** From 1. */
  line?: number;
  column?: number;
  /** On `start-blocked` and `partly-out-of-reach`. */
  unblock?: Unblock;
  /** On `seed-needed`: what the collection holds. */
  choice?: { count: number; sets: string[]; presets: string[] };
}

/** What gets a blocked game going, inferred from its data. It adds to the settings that were given. */
export interface Unblock {
  settings: { startItems: string[]; startMachines: string[]; startTechnologies: string[] };
  /** The same for the command line, one argument to an entry, with no quotes. */
  arguments: string[];
}

/** `input` is the user's file or usage; `unmet` is a sound request whose result cannot be had or fails verification. */
export type FailureKind = "input" | "unmet";

/** Every failure that is not a bug. Its message is ready to show. */
export class RandomizerError extends Error {
  override readonly name = "RandomizerError";
  readonly kind: FailureKind;
  readonly problems: Problem[];

  constructor(kind: FailureKind, problems: Problem[]) {
    super(problems.map(formatProblem).join("\n"));
    this.kind = kind;
    this.problems = problems;
  }

  /** The code of the first error. */
  get code(): string {
    return (this.problems.find(({ severity }) => severity === "error") ?? this.problems[0]).code;
  }
}

type Details = Omit<Problem, "code" | "severity" | "message">;

export function errorOf(code: string, message: string, hint?: string): Problem {
  return { code, severity: "error", message, ...(hint && { hint }) };
}

export function badInput(code: string, message: string, details: Details = {}): RandomizerError {
  return new RandomizerError("input", [{ code, severity: "error", message, ...details }]);
}

export function unmet(code: string, message: string, details: Details = {}): RandomizerError {
  return new RandomizerError("unmet", [{ code, severity: "error", message, ...details }]);
}

/** `file:line:column: error code: message`, the form that editors turn into links, with the hint below. */
export function formatProblem({ file, line, column, severity, code, message, hint }: Problem): string {
  const where = [file, line, column].filter((part) => part !== undefined).join(":");
  return `${where && `${where}: `}${severity} ${code}: ${message}${hint ? `\n  ${hint}` : ""}`;
}
