import type { Progress } from "../model/roll.js";
import { safe } from "./terminal.js";

const QUIET_START_MS = 400;
const REDRAW_MS = 100;
const BAR_WIDTH = 20;
const CLEAR_LINE = "\r\u001b[K";

/**
 * Runs synchronous work with a progress line, on a terminal only. No timer fires while the engine works, so the line
 * is drawn from its callback. The cursor is never hidden, which leaves Ctrl-C nothing to restore.
 */
export function withProgress<T>(work: (progress?: Progress) => T, stream: NodeJS.WriteStream = process.stderr): T {
  if (!stream.isTTY || process.env.TERM === "dumb") return work();
  let due = Date.now() + QUIET_START_MS;
  try {
    return work((stage, done, total) => {
      if (Date.now() < due) return;
      due = Date.now() + REDRAW_MS;
      const share = total > 0 ? Math.min(1, done / total) : 0;
      const bar = "#".repeat(Math.round(share * BAR_WIDTH)).padEnd(BAR_WIDTH, ".");
      stream.write(CLEAR_LINE + `[${bar}] ${safe(stage)}`.slice(0, (stream.columns || 80) - 1));
    });
  } finally {
    stream.write(CLEAR_LINE);
  }
}
