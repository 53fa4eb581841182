import { setFlagsFromString } from "node:v8";

const COMMON = ["--max-inlined-bytecode-size-cumulative=200", "--semi-space-growth-factor=16"];

/**
 * V8 is tuned for programs that run for long. Left alone, it spends nearly half of a short command's CPU optimizing code
 * that is about to finish, and growing its young heap step by step. None of these flags changes a result.
 *
 * Flags come and go, and an unknown one prints an error, so these are keyed by the V8 of Node 20 and 22.
 * On Node 24 they were measured to gain nothing.
 */
const FLAGS: Record<string, string[]> = {
  "11.3": ["--interrupt-budget=600000", "--no-turbo-loop-peeling", "--no-baseline-batch-compilation", ...COMMON],
  "12.4": ["--invocation-count-for-turbofan=15000", ...COMMON],
};

/** Call it once the modules are loaded: a change of flags voids Node's cache of its own compiled code. */
export function tuneForShortLife(): void {
  const version = process.versions.v8.split(".", 2).join(".");
  for (const flag of FLAGS[version] ?? []) setFlagsFromString(flag);
}
