/** Parts a sheet into its header, with the meaning that each heading's words or the user give it, and its body. */
import { badInput } from "../../../model/errors.js";
import { didYouMean } from "../../../model/suggest.js";
import type { Document } from "../../document/tree.js";
import { LIMITS, refuseMore } from "../../limits.js";
import { quote } from "../../text.js";
import { blanked, type Cell, complain, letterOf, nameOfCell, rowsOf, SEPARATORS, warn } from "../cells.js";
import { type Heading, headingOf, MEANINGS_HINT, type Role } from "./headings.js";
import { folded } from "./spellings.js";

const CHARACTERS_SEARCHED = 16_384;
/** A `#` with no space after it may start a name, or head a column of row numbers. */
const COMMENT = /^[^\S\n]*(# [^,;\t\n]*).*/gm;
/** The row of a recipe such as `# 2 pencil`, which shows that this is a name by making it. */
const HASH_RECIPE = /^(# [^,;\t\n]{1,500})[,;\t].{0,5000}\1/gm;
/** What keeps a spreadsheet from running a cell as a formula. */
const GUARD = /(?<=^|[;\t\n])'(?='*[\s"]*[=+\-@])/g;
const TOTAL = /^(grand |sub-?)?(total|sum)s?:?$/i;
const UNPRINTABLE = /[^\P{Cc}\t\n]/u;

export interface HeaderRow {
  separator: string;
  cells: Cell[];
  /** Of each cell. */
  headings: (Heading | undefined)[];
}

/** A column as the user names it, and what they say that it holds. */
type Said = [column: string, meaning: Heading];

function withoutComments(text: string): string {
  const names = new Set(Array.from(text.matchAll(HASH_RECIPE), ([, name]) => name));
  return text.replace(COMMENT, (line, first) => (names.has(first) ? line : blanked(line)));
}

/** The first row whose headings name what is made and what it takes, by whichever separator reads it best. */
export function findHeader(text: string, file: string, columns: Record<string, string> = {}): HeaderRow | undefined {
  const said = Object.entries(columns).map(([column, meaning]): Said => [column.trim(), meaningOf(meaning, file)]);
  const start = withoutComments(text.slice(0, CHARACTERS_SEARCHED));
  const found = SEPARATORS.filter((separator) => start.includes(separator)).flatMap((separator): HeaderRow[] => {
    const rows = rowsOf(start, separator, file);
    const cells =
      rows.find((row) => isHeader(row, said)) ??
      // Letters say nothing of which row the header is, and a title above it has fewer cells.
      (said.length > 0 ? rows.toSorted((a, b) => widthOf(b) - widthOf(a))[0] : undefined);
    return cells ? [{ separator, cells, headings: headingsOf(cells, said, true) }] : [];
  });
  const rank = ({ cells, headings }: HeaderRow): number => headings.filter(Boolean).length + widthOf(cells) / 1e4;
  const [header] = found.sort((a, b) => rank(b) - rank(a));
  if (header && said.length > 0) checkSaid(header.cells, said, file);
  return header;
}

function meaningOf(meaning: string, file: string): Heading {
  const heading = typeof meaning === "string" ? headingOf(meaning.trim()) : undefined;
  if (heading) return { ...heading, said: true };
  throw badInput("usage", `a column cannot hold ${quote(String(meaning))}`, { file, hint: MEANINGS_HINT });
}

function widthOf(cells: Cell[]): number {
  return cells.filter(({ text }) => text !== "").length;
}

/** `Slot` stands for `Slot 1` to `Slot 9` too. */
function columnsNamed(name: string, cells: Cell[], byLetter: boolean): Cell[] {
  const plain = (text: string): string =>
    text
      .replace(/[\s_]+/g, " ")
      .trim()
      .toLowerCase();
  const ways = [
    (cell: Cell) => cell.text,
    (cell: Cell) => cell.text.replace(/\d+/, ""),
    ...(byLetter ? [letterOf] : []),
  ];
  const named = ways.map((nameOf) => cells.filter((cell) => plain(nameOf(cell)) === plain(name)));
  return named.find((some) => some.length > 0) ?? [];
}

function headingsOf(cells: Cell[], said: Said[], byLetter: boolean): HeaderRow["headings"] {
  const headings = cells.map(({ text }) => headingOf(text));
  for (const [name, meaning] of said) {
    for (const { column, text } of columnsNamed(name, cells, byLetter)) {
      headings[column - 1] = { ...meaning, index: meaning.index ?? /\d+/.exec(text)?.[0] };
    }
  }
  return headings;
}

function isHeader(cells: Cell[], said: Said[]): boolean {
  const headings = headingsOf(cells, said, false);
  const has = (...wanted: Role[]): boolean => headings.some((heading) => heading && wanted.includes(heading.role));
  if (has("ingredient")) return has("recipe", "result", "by-product", "good");
  // These also head tables of other things, so more is asked of them.
  const namesRecipes = cells.some(({ text }, at) => /^recipe/i.test(headings[at]?.words ?? text));
  const makes = has("result", "by-product");
  return (
    [namesRecipes, makes, has("good"), has("requirement"), has("side") && has("amount")].filter(Boolean).length > 1
  );
}

function checkSaid(cells: Cell[], said: Said[], file: string): void {
  const texts = cells.map(({ text }) => text).filter(Boolean);
  const place = { file, line: cells[0].row, column: 1 };
  const [unknown] = said.find(([name]) => columnsNamed(name, cells, true).length === 0) ?? [];
  if (unknown !== undefined) {
    const hint = didYouMean(unknown, texts) ?? `Give a letter, or one of ${texts.slice(0, 30).map(quote).join(", ")}.`;
    throw badInput("bad-header", `the sheet has no column ${quote(unknown)}`, { ...place, hint });
  }
  const figure = isHeader(cells, said)
    ? undefined
    : cells.find(({ text }) => /^[\d.,]+x?(\s|$)|[\s:][x×]\d+$/.test(text));
  if (!figure) return;
  const message = `${nameOfCell(figure)} holds ${quote(figure.text)}, so its row is a recipe and not the header`;
  throw badInput("bad-header", message, { ...place, hint: "Put a row of headings above the recipes." });
}

/** The rows under the header, less comments, totals and repeats of the header. */
export function bodyOf(text: string, { separator, cells: header }: HeaderRow, document: Document): Cell[][] {
  const { file } = document;
  const rows = rowsOf(withoutComments(text), separator, file).filter((row) => row[0].row > header[0].row);
  refuseMore(rows.length, LIMITS.tableRows, "rows in a sheet", file);
  refuseMore(header.length, LIMITS.sheetColumns, "columns in a sheet", file);
  const headings = header.map(({ text }) => folded(text));
  return rows.filter((row) => {
    for (const cell of row) cell.text = cell.text.replace(GUARD, "");
    const filled = row.filter(({ text }) => text !== "");
    const [first, ...rest] = filled;
    if (rest.length === 0 && first.text.startsWith("#")) return false;
    if (headings.every((heading, at) => heading === folded(row[at]?.text ?? ""))) return false;
    const extra = filled.find(({ column }) => column > header.length);
    const garbled = filled.find(({ text }) => UNPRINTABLE.test(text));
    if (TOTAL.test(first.text) && !rest.some(({ text }) => /\p{L}/u.test(text))) {
      warn("total-row", document, first, "starts a row of totals, which is left out", "Put # and a space before it.");
    } else if (extra) {
      const hint = `Put quotes around a cell that holds ${quote(separator)}.`;
      complain("bad-row", document, extra, "lies beyond the last heading", hint);
    } else if (garbled) complain("bad-value", document, garbled, `has a control character: ${quote(garbled.text)}`);
    else return true;
    return false;
  });
}
