import type { Position } from "./text.js";

export interface Cell {
  text: string;
  position: Position;
}

/** How a technology table is laid out. */
export interface Layout {
  separator: string;
  /** Where the id, name, cost and prerequisites are; -1 for one that a header leaves out. */
  columns: number[];
  width: number;
  /** Lines up to and including the header. */
  skip: number;
}

const HEADINGS = [/^id$/, /^(name|title)$/, /^cost$/, /^(prerequisites?|prereqs|requires|needs)$/];
/** Beside the bar, those that spreadsheets export with. They count only under a header. */
const SEPARATORS = ["|", "\t", ";", ","];
const PLAIN: Layout = { separator: "|", columns: [0, 1, 2, 3], width: 4, skip: 0 };
const YAML_OR_JSON = /^\s*[{[]|^[^|\t;,]*:(\s|$)/;
const LINES_SEARCHED = 1000;
/** Far more than a row has, even with a spreadsheet's empty columns. */
const MOST_CELLS = 1000;

/** Undefined for text that is no table: it has no header, and YAML or JSON comes before any row. */
export function layoutOf(text: string): Layout | undefined {
  let commented: Layout | undefined;
  for (const [index, line] of text.split("\n", LINES_SEARCHED).entries()) {
    const header = headerIn(line, index + 1);
    if (isComment(line)) commented ??= header;
    else if (YAML_OR_JSON.test(line)) return undefined;
    else if (header) return header;
    else if (
      line.includes((commented ?? PLAIN).separator) &&
      cellsIn(line, commented ?? PLAIN).filter(Boolean).length > 2
    ) {
      return { ...(commented ?? PLAIN), skip: 0 };
    }
  }
  return text
    .slice(0, 4096)
    .split("\n")
    .some((line) => !isComment(line) && line.includes("|"))
    ? PLAIN
    : undefined;
}

function isComment(line: string): boolean {
  return /^\s*#/.test(line);
}

function cellsIn(line: string, { separator }: Pick<Layout, "separator">): string[] {
  return split(line, separator, { file: "", line: 1, column: 1 }).map(({ text }) => text);
}

function headerIn(line: string, skip: number): Layout | undefined {
  for (const separator of SEPARATORS.filter((candidate) => line.includes(candidate))) {
    const cells = cellsIn(line.replace(/^\s*\|/, ""), { separator }).map((cell) =>
      cell.replace(/^#\s*/, "").toLowerCase(),
    );
    const columns = HEADINGS.map((heading) => cells.findIndex((cell) => heading.test(cell)));
    // Only the name is optional: prerequisites under another heading must not be lost unnoticed.
    if (columns.every((column, i) => column >= 0 || i === 1))
      return { separator, columns, width: cells.findLastIndex(Boolean) + 1, skip };
  }
  return undefined;
}

/** A line's cells, or nothing for a blank, a comment, a repeated header or a Markdown rule. */
export function rowOf(line: string, layout: Layout, start: Position): Cell[] | undefined {
  if (isComment(line) || !/[^\s|;,:"-]/.test(line) || headerIn(line, 0)) return undefined;
  const { separator, width } = layout;
  const cells = split(line, separator, start);
  if (cells.length > width && /^\s*\|/.test(line)) cells.shift();
  const last = cells[width - 1];
  if (last) last.text = last.text.replace(/(^|\s)#\s.*/, "").trim();
  while (cells.length > width && /^(#|$)/.test(cells[cells.length - 1].text)) cells.pop();
  return cells;
}

/** Cells without the spaces around them or a spreadsheet's quotes. */
export function split(line: string, separators: string, start: Position, most = MOST_CELLS): Cell[] {
  const pattern = new RegExp(`( *)(?:"((?:[^"]|""){0,10000})" *|([^${separators}]*))(?:[${separators}]|($))`, "y");
  const cells: Cell[] = [];
  for (let match = pattern.exec(line); match; match = pattern.exec(line)) {
    const [, spaces, quoted, plain, end] = match;
    const position = { ...start, column: start.column + match.index + spaces.length };
    cells.push({ text: (quoted?.replaceAll('""', '"') ?? plain).trim(), position });
    if (end !== undefined || cells.length >= most) break;
  }
  return cells;
}
