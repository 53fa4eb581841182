import { type Cell, rowsOf, SEPARATORS } from "../cells.js";
import { headingOf, type Role } from "./headings.js";

export interface Header {
  separator: string;
  cells: Cell[];
}

/** A `#` with no space after it may start a name, or head a column of row numbers. */
export const COMMENTS = /^[^\S\n]*# .*/gm;

const CHARACTERS_SEARCHED = 16_384;

/** The first row whose headings name what is made and what it takes, by whichever separator reads it best. */
export function findHeader(text: string, file: string): Header | undefined {
  const start = text.slice(0, CHARACTERS_SEARCHED);
  const found = SEPARATORS.filter((separator) => start.includes(separator)).flatMap((separator) => {
    const cells = rowsOf(start, separator, COMMENTS, file).find(isHeader);
    return cells ? [{ separator, cells }] : [];
  });
  return found.sort((a, b) => rolesOf(b.cells).length - rolesOf(a.cells).length)[0];
}

function rolesOf(cells: Cell[]): Role[] {
  return cells.flatMap(({ text }) => headingOf(text)?.role ?? []);
}

function isHeader(cells: Cell[]): boolean {
  const roles = rolesOf(cells);
  const has = (...wanted: Role[]): boolean => wanted.some((role) => roles.includes(role));
  if (has("ingredient")) return has("recipe", "result", "good");
  // These also head tables of other things, so more is asked of them.
  const namesRecipes = cells.some(({ text }) => /^recipe/i.test(text));
  const signs = [namesRecipes, has("result"), has("good"), has("requirement"), has("side") && has("amount")];
  return signs.filter(Boolean).length > 1;
}
