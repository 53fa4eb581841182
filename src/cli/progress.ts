import type { Progress } from "../model/roll.js";
import { CLEAR_LINE, clearProgress, safe, showsProgress } from "./terminal.js";

const QUIET_START_MS = 400;
const REDRAW_MS = 100;
const BAR_WIDTH = 20;

/** Runs synchronous work with a progress line, and wipes the line afterwards. */
export function withProgress<T>(work: (progress?: Progress) => T, stream: NodeJS.WriteStream = process.stderr): T {
  try {
    return work(progressLine(stream));
  } finally {
    clearProgress(stream);
  }
}

/**
 * Draws a progress line, on a terminal only; `clearProgress` wipes it. No timer fires while the engine works, so the
 * line is drawn from its callback. The cursor is never hidden, which leaves Ctrl-C nothing to restore.
 */
export function progressLine(
  stream: NodeJS.WriteStream = process.stderr,
  [quietMs, redrawMs] = [QUIET_START_MS, REDRAW_MS],
): Progress | undefined {
  if (!showsProgress(stream)) return undefined;
  let due = Date.now() + quietMs;
  return (stage, done, total) => {
    if (Date.now() < due) return;
    due = Date.now() + redrawMs;
    const share = total > 0 ? Math.min(1, done / total) : 0;
    const bar = "#".repeat(Math.round(share * BAR_WIDTH)).padEnd(BAR_WIDTH, ".");
    stream.write(CLEAR_LINE + `[${bar}] ${safe(stage)}`.slice(0, (stream.columns || 80) - 1));
  };
}
