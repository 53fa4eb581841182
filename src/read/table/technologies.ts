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
import { blanked, type Cell, isFilled, rowsOf } from "./cells.js";
import { type FigureReader, figureReader } from "./figures.js";
import { COMMENTS, type TableLayout, trimmedRow } from "./technology-layout.js";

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
