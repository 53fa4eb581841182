import { type Cell, cellsOfLine, SEPARATORS } from "./cells.js";

/** How a technology table is laid out. */
export interface TableLayout {
  separator: string;
  /** Where the id, name, cost and prerequisites are; -1 for one that a header leaves out. */
  columns: number[];
  width: number;
  /** Lines up to and including the header. */
  skip: number;
}

const HEADINGS = [/^id$/, /^(name|title)$/, /^cost$/, /^(prerequisites?|prereqs|requires|needs)$/];
const PLAIN: TableLayout = { separator: "|", columns: [0, 1, 2, 3], width: 4, skip: 0 };
const YAML_OR_JSON = /^\s*[{[]|^[^|\t;,]*:(\s|$)/;
const LINES_SEARCHED = 1000;

export const COMMENTS = /^[^\S\n]*#.*/gm;

/** The layout that a header states, where one stands before any row. A title may come before it. */
export function headedLayoutOf(text: string): TableLayout | undefined {
  for (const [index, line] of text.split("\n", LINES_SEARCHED).entries()) {
    if (isComment(line)) continue;
    const header = headerIn(line, index + 1);
    if (header || isRow(line, PLAIN)) return header;
  }
  return undefined;
}

/** Of a table with no header but in a comment. Undefined where YAML or JSON comes before any row. */
export function bareLayoutOf(text: string): TableLayout | undefined {
  let commented: TableLayout | undefined;
  for (const line of text.split("\n", LINES_SEARCHED)) {
    if (isComment(line)) commented ??= headerIn(line, 0);
    else if (YAML_OR_JSON.test(line)) return undefined;
    else if (isRow(line, commented ?? PLAIN)) return commented ?? PLAIN;
    const separator = isComment(line) ? undefined : SEPARATORS.find((candidate) => isFirstTechnology(line, candidate));
    if (separator) return { ...PLAIN, separator };
  }
  return text.slice(0, 4096).replace(COMMENTS, "").includes("|") ? PLAIN : undefined;
}

function isComment(line: string): boolean {
  return /^\s*#/.test(line);
}

function isRow(line: string, { separator }: TableLayout): boolean {
  return line.includes(separator) && cellsOfLine(line, separator).filter(Boolean).length > 2;
}

/** With no header and no bars, only a cost followed by a dash shows that a row is a technology. */
function isFirstTechnology(line: string, separator: string): boolean {
  if (!/-"?\s*$/.test(line)) return false;
  const cells = cellsOfLine(line, separator);
  return cells.length === PLAIN.width && /^\d/.test(cells[2]) && cells[3] === "-";
}

function headerIn(line: string, skip: number): TableLayout | undefined {
  if (!/cost/i.test(line)) return undefined;
  for (const separator of SEPARATORS.filter((candidate) => line.includes(candidate))) {
    const cells = cellsOfLine(line.replace(/^\s*\|/, ""), separator);
    const columns = columnsOf(cells);
    if (columns) return { separator, columns, width: cells.findLastIndex(Boolean) + 1, skip };
  }
  return undefined;
}

function columnsOf(cells: string[]): number[] | undefined {
  const words = cells.map((cell) => cell.replace(/^#\s*/, "").toLowerCase());
  const columns = HEADINGS.map((heading) => words.findIndex((word) => heading.test(word)));
  // Only the name is optional: prerequisites under another heading must not be lost unnoticed.
  return columns.every((column, i) => column >= 0 || i === 1) ? columns : undefined;
}

/** A row's cells less Markdown's outer bars and a comment at its end, or nothing for a repeated header. */
export function trimmedRow(row: Cell[], { separator, width }: TableLayout): Cell[] | undefined {
  if (columnsOf(row.map(({ text }) => text))) return undefined;
  const cells = separator === "|" && row.length > width && row[0].text === "" ? row.slice(1) : row;
  const last = cells[width - 1];
  if (last) last.text = last.text.replace(/(^|\s)#\s.*/, "").trim();
  while (cells.length > width && /^(#|$)/.test(cells[cells.length - 1].text)) cells.pop();
  return cells;
}
