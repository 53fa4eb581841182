import { findCycle } from "../logic/order.js";
import type { Technology } from "../model/game.js";
import { didYouMean } from "../model/suggest.js";
import { LIMITS, refuseLarger, refuseMore } from "./limits.js";
import type { LoadedGame } from "./loaded.js";
import { ProblemList } from "./problems.js";
import { numberHint, parseNumber } from "./scalars.js";
import { DEFAULT_PLACE, emptyGame } from "./set/build.js";
import { describeCycle } from "./set/consistency.js";
import { nameOfFile, type Position, quote } from "./text.js";

const COLUMNS = "id|name|cost|prerequisites";
/** Far more than a row has, even with a spreadsheet's empty columns. */
const MOST_CELLS = 1000;
const LARGEST_COST = 1e15;

interface Cell {
  text: string;
  position: Position;
}

/** Whether one of the first lines is a row, and none before it is YAML or JSON. */
export function isTechnologyTable(text: string): boolean {
  const first = text.matchAll(/^[^\S\n]*[^#\s].*/gm);
  for (let seen = 0; seen < 5; seen++) {
    const line = first.next().value?.[0];
    if (line === undefined || /^\s*[{[]|^[^|]*:(\s|$)/.test(line)) return false;
    if (line.includes("|")) return true;
  }
  return false;
}

export function readTechnologyTable(text: string, file: string): LoadedGame {
  refuseLarger(text.length, LIMITS.textBytes, "a technology table", file);
  const problems = new ProblemList(file);
  const game = emptyGame(nameOfFile(file));
  game.places.set(DEFAULT_PLACE, { name: DEFAULT_PLACE, home: true, needs: [] });
  const ids = new Map<string, Cell>();
  const mentions: Cell[] = [];
  for (const [index, line] of text.split("\n").entries()) {
    const cells = cellsOf(line, { file, line: index + 1, column: 1 });
    if (!cells || !isWhole(cells, ids, problems)) continue;
    const prerequisites = cells[3] ? split(cells[3], /[^,;]+/g).filter(({ text }) => text && text !== "-") : [];
    game.technologies.set(cells[0].text, technologyOf(cells, prerequisites, problems));
    ids.set(cells[0].text, cells[0]);
    refuseMore(ids.size, LIMITS.tableRows, "rows in a technology table", file);
    for (const prerequisite of prerequisites) mentions.push(prerequisite);
  }
  for (const { text: name, position } of mentions.filter((mention) => !ids.has(mention.text))) {
    problems.error("unknown-technology", () => ({
      message: `the prerequisite ${quote(name)} has no row`,
      hint: didYouMean(name, ids.keys()) ?? "Prerequisites are ids, with commas between them.",
      ...position,
    }));
  }
  const cycle = findCycle(game.technologies.values());
  if (cycle) problems.error("technology-cycle", () => ({ ...describeCycle(cycle), ...ids.get(cycle[0])?.position }));
  const warnings = problems.warningsOrThrow();
  return {
    game,
    warnings,
    locate: (section, name) => (section === "technologies" ? ids.get(name)?.position : undefined),
  };
}

/** Gives nothing for a line that holds no technology: a blank, a comment, a header or a Markdown rule. */
function cellsOf(line: string, position: Position): Cell[] | undefined {
  if (/^\s*#/.test(line) || !/[^\s|:-]/.test(line)) return undefined;
  const cells = split({ text: `${line.split("|", MOST_CELLS).join("|")}|`, position }, /[^|]*\|/g, 1);
  if (cells.length > 5 && cells[0].text === "") cells.shift();
  if (cells[3]) cells[3].text = cells[3].text.replace(/(^|\s)#\s.*/, "");
  while (cells.length > 4 && /^(#|$)/.test(cells[cells.length - 1].text)) cells.pop();
  return cells[0].text.toLowerCase() === "id" && cells[2]?.text.toLowerCase() === "cost" ? undefined : cells;
}

/** The matches of a pattern, less `tail` characters, the spaces around them and a spreadsheet's quotes. */
function split({ text, position }: Cell, pattern: RegExp, tail = 0): Cell[] {
  return [...text.matchAll(pattern)].map(({ 0: match, index }) => ({
    text: match
      .slice(0, match.length - tail)
      .trim()
      .replace(/^"([^"]*)"$/, "$1"),
    position: { ...position, column: position.column + index + match.length - match.trimStart().length },
  }));
}

function isWhole(cells: Cell[], ids: Map<string, Cell>, problems: ProblemList): boolean {
  const [{ text: id, position }] = cells;
  const first = ids.get(id);
  if (cells.length !== 4) {
    problems.error("bad-row", () => ({
      message: `a row has 4 cells, and this line has ${cells.length}`,
      hint: `Write ${COLUMNS}, with - for no prerequisites. A comment starts with #.`,
      ...position,
    }));
  } else if (id === "" || id === "-" || id.length > LIMITS.nameLength || /[\p{Cc},;]/u.test(id)) {
    problems.error("bad-value", () => ({
      message: `an id must be a short name with no comma, not ${quote(id)}`,
      ...position,
    }));
  } else if (first) {
    problems.error("duplicate-key", () => ({
      message: `${quote(id)} is written twice`,
      hint: `The first is on line ${first.position.line}.`,
      ...position,
    }));
  }
  // A faulty row still defines its id, so that the rows that need it are not reported too.
  return !first;
}

function technologyOf(cells: Cell[], prerequisites: Cell[], problems: ProblemList): Technology {
  const [id, title, cost] = cells;
  const units = cells.length === 4 ? parseNumber(cost.text) : 0;
  if (units === undefined || units < 0 || units > LARGEST_COST) {
    problems.error("bad-number", () => ({
      message: `the cost of ${quote(id.text)} must be a number from 0 to 1e15, not ${quote(cost.text)}`,
      hint: numberHint(cost.text),
      ...cost.position,
    }));
  }
  return {
    name: id.text,
    ...(title?.text && title.text !== "-" && { title: title.text }),
    prerequisites: [...new Set(prerequisites.map(({ text }) => text))],
    unlocks: [],
    cost: units ?? 0,
    packs: [],
    needs: [],
  };
}
