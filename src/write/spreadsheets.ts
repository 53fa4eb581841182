// The browser build of the library runs on Node too.
import { stringify } from "csv-stringify/browser/esm/sync";
import type { Game, Ingredient, Result } from "../model/game.js";
import { appendTo, isFluid, sortedByName } from "../model/queries.js";
import { sameRow } from "../table/compare.js";
import { type Amounts, type Row, type Table, tidy } from "../table/table.js";

const HEADER = [
  "recipe",
  "changed",
  "ingredients",
  "results",
  "time",
  "original ingredients",
  "original results",
  "original time",
];
const SHEET_HEADER = ["recipe", "side", "good", "amount", "chance", "fluid", "time", "category", "technology"];
const LIST_SEPARATOR = " + ";
/** A spreadsheet runs a cell that starts like a formula, and in many countries it starts a cell at each semicolon. */
const FORMULA = /(?<=^|[;\t\r\n])(?='*[\s"]*[=+\-@])/g;

/** One row for each recipe, for spreadsheets. Added prerequisites stand with the recipes that wait for them. */
export function csvOf({ recipes, original, prerequisites, unlocks }: Table): string {
  const waits = new Map<string, string[]>();
  for (const [technology, added] of prerequisites ?? []) {
    for (const recipe of unlocks?.get(technology) ?? [])
      appendTo(waits, recipe, `${technology} after ${added.join(" + ")}`);
  }
  const last = (cell: string): string[] => (prerequisites ? [cell] : []);
  const rows = [...recipes].map(([name, row]) => {
    const before = original?.get(name) ?? row;
    return [
      name,
      sameRow(row, before) ? "no" : "yes",
      ...cellsOf(row),
      ...cellsOf(before),
      ...last(waits.get(name)?.join(", ") ?? ""),
    ];
  });
  return sheetText([[...HEADER, ...last("added prerequisites")], ...rows], ",");
}

function sheetText(rows: string[][], delimiter: "," | "\t"): string {
  return stringify(rows, {
    delimiter,
    record_delimiter: "windows",
    // Without it Excel reads UTF-8 in the system's code page.
    bom: true,
    // A row that starts with a bare # is a comment.
    quoted_match: /[,;\t\r\n]|^#/,
    cast: { string: (text) => text.replace(FORMULA, "'") },
  });
}

function cellsOf({ ingredients, results, time }: Row): string[] {
  return [listOf(ingredients), listOf(results), String(time)];
}

function listOf(amounts: Amounts): string {
  return [...amounts].map(([good, amount]) => `${amount} ${good}`).join(" + ");
}

/** One row for each ingredient and each result. Every row repeats what is true of its recipe, so rows can be sorted. */
export function sheetOf(game: Game): string {
  const unlockers = new Map<string, string[]>();
  for (const { name, unlocks } of sortedByName(game.technologies.values())) {
    for (const recipe of unlocks) appendTo(unlockers, recipe, name);
  }
  const stackCells = (stack?: Ingredient | Result): string[] => {
    if (!stack) return ["", "", "", ""];
    const chance = "chance" in stack && stack.chance !== undefined ? String(tidy(stack.chance)) : "";
    return [stack.good, String(tidy(stack.amount)), chance, isFluid(game, stack.good) ? "yes" : "no"];
  };
  const rows = sortedByName(game.recipes.values()).flatMap(({ name, ingredients, results, time, categories, open }) => {
    const technologies = open ? [] : (unlockers.get(name) ?? []);
    const shared = [String(tidy(time)), categories.join(LIST_SEPARATOR), technologies.join(LIST_SEPARATOR)];
    const rowOf = (side: string, stack?: Ingredient | Result): string[] => [
      name,
      side,
      ...stackCells(stack),
      ...shared,
    ];
    // With no row for its results, a recipe would be read as making one of its own name.
    const made = results.length > 0 ? results.map((stack) => rowOf("result", stack)) : [rowOf("result")];
    return [...ingredients.map((stack) => rowOf("ingredient", stack)), ...made];
  });
  return sheetText([SHEET_HEADER, ...rows], "\t");
}
