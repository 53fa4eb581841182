import { parse } from "csv-parse/browser/esm/sync";
import type { Problem } from "../../model/errors.js";
import type { Document } from "../document/tree.js";
import { LIMITS, refuseMore } from "../limits.js";

// The browser build of the library runs on Node too, so both read every file alike.

export interface Cell {
  /** Without its quotes and the spaces around it. */
  text: string;
  /** In the file's text. */
  offset: number;
  /** As a spreadsheet numbers them, from 1. */
  row: number;
  column: number;
}

/** The bar of Markdown, and those that spreadsheets export with. */
export const SEPARATORS = ["|", "\t", ";", ","];

/** Decoded text never holds this character. */
const STRAY_QUOTE = "\0";
const BLANK = /[^\s|;,:"-]/;

/** Takes text out and leaves all that follows where it was. */
export function blanked(text: string): string {
  return text.replace(/[^\n]/g, " ");
}

/** The rows that hold anything. Markdown's rules are left out. */
export function rowsOf(text: string, separator: string, file: string): Cell[][] {
  const kept = withoutEmptyEnd(text);
  refuseMore(countOf(kept, "\n"), LIMITS.tableLines, "lines in a table", file);
  refuseMore(countOf(kept, separator), LIMITS.tableCells, "cells in a table", file);
  // The library tells no positions, so each value is followed through the text.
  let [at, row] = [0, 0];
  const isEnd = (): boolean => at >= kept.length || kept[at] === separator || kept[at] === "\n";
  const skipSpaces = (): void => {
    while (!isEnd() && /\s/.test(kept[at])) at++;
  };
  const rows = recordsOf(kept, separator).map((record) => {
    for (row++, skipSpaces(); kept[at] === "\n"; row++, skipSpaces()) at++;
    return record.map((value, column): Cell => {
      skipSpaces();
      const offset = at;
      const quoted = `"${value.replaceAll('"', '""')}"`;
      at += kept.startsWith(quoted, at) ? quoted.length : value.length;
      while (!isEnd()) at++;
      at++;
      return { text: value.trim(), offset, row, column: column + 1 };
    });
  });
  return rows.filter((cells) => cells.some(({ text }) => BLANK.test(text)));
}

/** The cells of one line, as plain text. */
export function cellsOfLine(line: string, separator: string): string[] {
  const [record = []] = recordsOf(line.slice(0, LIMITS.headerLength), separator);
  return record.map((value) => value.trim());
}

function recordsOf(text: string, delimiter: string): string[][] {
  // A quote that closes no cell was typed as part of the text. The library would take the rows after it for that cell.
  const opening = new RegExp(
    `(?<=^|[${delimiter}\\n])([^\\S${delimiter}\\n]*)"([^"]*(?:""[^"]*){0,5000}" *(?=[${delimiter}\\n]|$))?`,
    "g",
  );
  const marked = text.replace(opening, (whole, spaces, rest) => (rest ? whole.trimEnd() : spaces + STRAY_QUOTE));
  const options = { delimiter, record_delimiter: "\n", ltrim: true, skip_empty_lines: true };
  const records = parse(marked, { ...options, relax_quotes: true, relax_column_count: true });
  return records.map((record) => record.map((value) => value.replace(STRAY_QUOTE, '"')));
}

/** A spreadsheet may export a million empty rows after the last. */
function withoutEmptyEnd(text: string): string {
  let last = text.length - 1;
  while (last >= 0 && " \t\n;,|".includes(text[last])) last--;
  const end = text.indexOf("\n", last + 1);
  return end < 0 ? text : text.slice(0, end);
}

function countOf(text: string, mark: string): number {
  let count = 0;
  for (let at = text.indexOf(mark); at >= 0; at = text.indexOf(mark, at + 1)) count++;
  return count;
}

/** Such as `cell C4`. */
export function nameOfCell(cell: Cell): string {
  return `cell ${letterOf(cell)}${cell.row}`;
}

export function letterOf({ column }: Cell): string {
  let letters = "";
  for (let rest = column; rest > 0; rest = Math.floor((rest - 1) / 26)) {
    letters = String.fromCharCode(65 + ((rest - 1) % 26)) + letters;
  }
  return letters;
}

/** A dash says that there is nothing, and a word processor makes a longer one of the hyphen. */
export function isFilled(text: string): boolean {
  return !/^[-\u2013\u2014]?$/.test(text);
}

/** One fault in a cell tends to show in several ways. */
const faulty = new WeakSet<Cell>();

export function complain(code: string, document: Document, cell: Cell, fault: string, hint?: string): void {
  if (!faulty.has(cell)) document.problems.error(code, () => about(document, cell, fault, hint));
  faulty.add(cell);
}

export function warn(code: string, document: Document, cell: Cell, fault: string, hint?: string): void {
  document.problems.warn(code, () => about(document, cell, fault, hint));
}

function about({ locate }: Document, cell: Cell, fault: string, hint?: string): Omit<Problem, "code" | "severity"> {
  return { message: `${nameOfCell(cell)} ${fault}`, hint, ...locate(cell.offset) };
}
