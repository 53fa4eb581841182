import { findCycle } from "../../engine/logic/order.js";
import { badInput } from "../../model/errors.js";
import type { Technology } from "../../model/game.js";
import { byName } from "../../model/queries.js";
import { didYouMean } from "../../model/suggest.js";
import { Document } from "../document/tree.js";
import { LIMITS, refuseLarger, refuseMore } from "../limits.js";
import type { LoadedGame } from "../loaded.js";
import type { ProblemList } from "../problems.js";
import { DEFAULT_PLACE, emptyGame } from "../set/build.js";
import { describeCycle } from "../set/consistency.js";
import { nameOfFile, type Position, quote } from "../text.js";
import { blanked, type Cell, cellsOfLine, isFilled, rowsOf, SEPARATORS } from "./cells.js";
import { type FigureReader, figureReader } from "./figures.js";

const LISTED = /"((?:[^"]|""){0,10000})"(?= *(?:[,;\n]|$))|[^,;\s][^,;\n]*/g;
const HINT = "Write id|name|cost|prerequisites, with - for no prerequisites. A comment starts with #.";

interface TechnologyRow {
  technology: Technology;
  position: Position;
  prerequisites: { text: string; position: Position }[];
}

export function readTechnologyTable(text: string, layout: TableLayout, file: string): LoadedGame {
  refuseLarger(text.length, LIMITS.textBytes, "a technology table", file);
  const document = new Document(text, file);
  const { problems } = document;
  // Blanked, so that a stray quote in a title cannot swallow rows.
  const head = text.split("\n", layout.skip).join("\n");
  const body = blanked(head) + text.slice(head.length).replace(COMMENTS, blanked);
  const lines = rowsOf(body, layout.separator, file)
    .map((row) => trimmedRow(row, layout))
    .filter((cells) => cells !== undefined);
  refuseMore(lines.length, LIMITS.tableRows, "rows in a technology table", file);
  const costs = lines.map((cells) => cells[layout.columns[2]]?.text ?? "");
  const readFigure = figureReader(costs, layout.separator, document);
  const rows = new Map<string, TechnologyRow>();
  for (const cells of lines) addRow(rows, readRow(cells, layout, readFigure, document), problems);
  if (rows.size === 0) throw badInput("empty-file", "the table has no rows", { file, line: 1, column: 1, hint: HINT });
  checkTree(rows, problems);
  const game = emptyGame(nameOfFile(file));
  game.places.set(DEFAULT_PLACE, { name: DEFAULT_PLACE, home: true, needs: [] });
  game.technologies = byName([...rows.values()].map(({ technology }) => technology));
  return {
    game,
    warnings: problems.warningsOrThrow(),
    locate: (section, name) => (section === "technologies" ? rows.get(name)?.position : undefined),
  };
}

/** A faulty row still defines its id, so that the rows that need it are not reported too. */
function readRow(
  cells: Cell[],
  { columns, width }: TableLayout,
  readFigure: FigureReader,
  document: Document,
): TechnologyRow {
  const { problems, locate, file } = document;
  const [id, title, cost, needed] = columns.map((column) => cells[column] ?? { ...cells[0], text: "" });
  const whole = cells.length === width;
  if (!whole) {
    const message = `a row has ${width} cells, and this line has ${cells.length > width ? "more" : cells.length}`;
    problems.error("bad-row", () => ({ message, hint: HINT, ...locate(cells[0].offset) }));
  } else if (/^-?$|[\p{Cc},;]/u.test(id.text) || id.text.length > LIMITS.nameLength) {
    const message = `an id must be a short name with no comma, not ${quote(id.text)}`;
    problems.error("bad-value", () => ({ message, ...locate(id.offset) }));
  }
  const listed = whole ? [...needed.text.matchAll(LISTED)] : [];
  refuseMore(listed.length, LIMITS.tableRows, "prerequisites in a row", file);
  const prerequisites = listed
    .map((match) => ({
      text: (match[1]?.replaceAll('""', '"') ?? match[0]).trim(),
      position: locate(needed.offset + match.index),
    }))
    .filter(({ text }) => isFilled(text));
  const fits = (units: number): boolean => units >= 0 && units <= LIMITS.number;
  const technology: Technology = {
    name: id.text,
    ...(isFilled(title.text) && { title: title.text.replace(/\s*\n\s*/g, " ") }),
    prerequisites: [...new Set(prerequisites.map(({ text }) => text))],
    unlocks: [],
    cost: (whole && readFigure(cost.text, cost, `the cost of ${quote(id.text)}`, "a number from 0 to 1e15", fits)) || 0,
    packs: [],
    needs: [],
  };
  return { technology, position: locate(id.offset), prerequisites };
}

function addRow(rows: Map<string, TechnologyRow>, row: TechnologyRow, problems: ProblemList): void {
  const { name } = row.technology;
  const first = rows.get(name);
  if (!first) rows.set(name, row);
  else {
    const hint = `The first is on line ${first.position.line}.`;
    problems.error("duplicate-key", () => ({ message: `${quote(name)} is written twice`, hint, ...row.position }));
  }
}

function checkTree(rows: Map<string, TechnologyRow>, problems: ProblemList): void {
  const all = [...rows.values()];
  for (const { text, position } of all.flatMap(({ prerequisites }) => prerequisites)) {
    if (rows.has(text)) continue;
    problems.error("unknown-technology", () => ({
      message: `the prerequisite ${quote(text)} has no row`,
      hint: didYouMean(text, rows.keys()) ?? "Prerequisites are ids, with commas between them.",
      ...position,
    }));
  }
  const cycle = findCycle(all.map(({ technology }) => technology));
  if (cycle) problems.error("technology-cycle", () => ({ ...describeCycle(cycle), ...rows.get(cycle[0])?.position }));
  const { technology, position } = all[all.length - 1];
  if (!/^(total|sum)$/i.test(technology.name) || technology.prerequisites.length > 0) return;
  const message = `${quote(technology.name)} is read as a technology, but looks like a spreadsheet's total`;
  problems.warn("total-row", () => ({ message, hint: "If it is, remove it or put # before it.", ...position }));
}

/** How a technology table is laid out. */
interface TableLayout {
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

const COMMENTS = /^[^\S\n]*#.*/gm;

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
function trimmedRow(row: Cell[], { separator, width }: TableLayout): Cell[] | undefined {
  if (columnsOf(row.map(({ text }) => text))) return undefined;
  const cells = separator === "|" && row.length > width && row[0].text === "" ? row.slice(1) : row;
  const last = cells[width - 1];
  if (last) last.text = last.text.replace(/(^|\s)#\s.*/, "").trim();
  while (cells.length > width && /^(#|$)/.test(cells[cells.length - 1].text)) cells.pop();
  return cells;
}
