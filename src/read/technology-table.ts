import { findCycle } from "../engine/logic/order.js";
import { badInput } from "../model/errors.js";
import type { Technology } from "../model/game.js";
import { byName } from "../model/queries.js";
import { didYouMean } from "../model/suggest.js";
import { LIMITS, refuseLarger, refuseMore } from "./limits.js";
import type { LoadedGame } from "./loaded.js";
import { ProblemList } from "./problems.js";
import { numberHint, parseNumber } from "./scalars.js";
import { DEFAULT_PLACE, emptyGame } from "./set/build.js";
import { describeCycle } from "./set/consistency.js";
import { type Cell, type Layout, rowOf, split } from "./table-rows.js";
import { nameOfFile, type Position, quote } from "./text.js";

const HINT = "Write id|name|cost|prerequisites, with - for no prerequisites. A comment starts with #.";

interface Row {
  technology: Technology;
  position: Position;
  prerequisites: Cell[];
}

export function readTechnologyTable(text: string, layout: Layout, file: string): LoadedGame {
  refuseLarger(text.length, LIMITS.textBytes, "a technology table", file);
  const problems = new ProblemList(file);
  const rows = new Map<string, Row>();
  for (const [index, line] of text.split("\n").entries()) {
    const cells = index < layout.skip ? undefined : rowOf(line, layout, { file, line: index + 1, column: 1 });
    if (cells) addRow(rows, readRow(cells, layout, problems), problems);
    refuseMore(rows.size, LIMITS.tableRows, "rows in a technology table", file);
  }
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
function readRow(cells: Cell[], { columns, width }: Layout, problems: ProblemList): Row {
  const [id, title, cost, needed] = columns.map((column) => cells[column] ?? { ...cells[0], text: "" });
  const whole = cells.length === width;
  if (!whole) {
    const message = `a row has ${width} cells, and this line has ${cells.length > width ? "more" : cells.length}`;
    problems.error("bad-row", () => ({ message, hint: HINT, ...cells[0].position }));
  } else if (/^-?$|[\p{Cc},;]/u.test(id.text) || id.text.length > LIMITS.nameLength) {
    const message = `an id must be a short name with no comma, not ${quote(id.text)}`;
    problems.error("bad-value", () => ({ message, ...id.position }));
  }
  const listed = whole ? split(needed.text, ",;", needed.position, LIMITS.tableRows + 1) : [];
  refuseMore(listed.length, LIMITS.tableRows, "prerequisites in a row", id.position.file);
  const prerequisites = listed.filter(({ text }) => isFilled(text));
  const technology: Technology = {
    name: id.text,
    ...(isFilled(title.text) && { title: title.text }),
    prerequisites: [...new Set(prerequisites.map(({ text }) => text))],
    unlocks: [],
    cost: whole ? costOf(cost, id.text, problems) : 0,
    packs: [],
    needs: [],
  };
  return { technology, position: id.position, prerequisites };
}

/** A word processor makes a dash of the hyphen. */
function isFilled(text: string): boolean {
  return !/^[-\u2013\u2014]?$/.test(text);
}

function costOf({ text, position }: Cell, id: string, problems: ProblemList): number {
  const cost = parseNumber(text);
  if (cost !== undefined && cost >= 0 && cost <= LIMITS.number) return cost;
  const message = `the cost of ${quote(id)} must be a number from 0 to 1e15, not ${quote(text)}`;
  problems.error("bad-number", () => ({ message, hint: numberHint(text), ...position }));
  return 0;
}

function addRow(rows: Map<string, Row>, row: Row, problems: ProblemList): void {
  const { name } = row.technology;
  const first = rows.get(name);
  if (!first) rows.set(name, row);
  else {
    const hint = `The first is on line ${first.position.line}.`;
    problems.error("duplicate-key", () => ({ message: `${quote(name)} is written twice`, hint, ...row.position }));
  }
}

function checkTree(rows: Map<string, Row>, problems: ProblemList): void {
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
