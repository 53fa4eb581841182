import colors from "picocolors";

type Style = "bold" | "dim" | "red" | "yellow" | "green";

/** Control characters, line separators, and the marks that reorder text. */
const UNSAFE = /[\p{Cc}\p{Zl}\p{Zp}\u202a-\u202e\u2066-\u2069]/gu;

const CLEAR_LINE = "\r\u001b[K";

/** Text from a seed or a set as one inert line: it cannot move the cursor or pose as other output. */
export function safe(text: string): string {
  return text.replace(UNSAFE, (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`);
}

/** Prints one line, or each of several, on standard output. Every line is made `safe`. */
export function print(lines: string | readonly string[] = "", style?: Style): void {
  write(process.stdout, [lines].flat(), style);
}

/** Prints on standard error, which stays free for people under `--json`. */
export function note(lines: string | readonly string[], style?: Style): void {
  write(process.stderr, [lines].flat(), style);
}

/** Says what a wait is for, to someone who is watching. */
export function noteLive(line: string): void {
  if (process.stderr.isTTY) note(line, "dim");
}

/** The one value that standard output holds under `--json`. */
export function printJson(value: unknown): void {
  print(JSON.stringify(value, null, 2).split("\n"));
}

/** Whether someone is watching standard error, on a terminal that can draw a line again. */
export function isLive(): boolean {
  return process.stderr.isTTY && process.env.TERM !== "dumb";
}

let status = "";

/** Shows a line until anything else is printed. The cursor is never hidden, which leaves Ctrl-C nothing to restore. */
export function showStatus(line: string): void {
  if (line === status) return;
  status = line;
  process.stderr.write(CLEAR_LINE + safe(line).slice(0, (process.stderr.columns || 80) - 1));
}

/** Rows as indented, aligned lines. `align` has an `l` or `r` for each column; the default is left. */
export function columns(rows: readonly (readonly string[])[], align = ""): string[] {
  const cells = rows.map((row) => row.map(safe));
  const widths: number[] = [];
  for (const row of cells) for (const [i, cell] of row.entries()) widths[i] = Math.max(widths[i] ?? 0, cell.length);
  const pad = (cell: string, i: number): string =>
    align[i] === "r" ? cell.padStart(widths[i]) : cell.padEnd(widths[i]);
  return cells.map((row) => `  ${row.map(pad).join("  ")}`.trimEnd());
}

function write(stream: NodeJS.WriteStream, lines: string[], style?: Style): void {
  showStatus("");
  const paint = style && stream.isTTY ? colors[style] : String;
  stream.write(lines.map((line) => `${paint(safe(line))}\n`).join(""));
}
