/** Reads a spreadsheet of recipes by making of it the set that says the same, with each name traced to its cell. */
import { badInput, type Problem } from "../../../model/errors.js";
import { Document, type Node } from "../../document/tree.js";
import { LIMITS, refuseMore } from "../../limits.js";
import type { LoadedGame } from "../../loaded.js";
import { nearMiss } from "../../near-miss.js";
import { completeSet } from "../../set/index.js";
import { validateSet } from "../../set/validate.js";
import { nameOfFile, quote } from "../../text.js";
import { type Cell, nameOfCell, rowsOf } from "../cells.js";
import { type Columns, columnsOf } from "./columns.js";
import { COMMENTS, type Header } from "./header.js";
import { gatherRecipes, type SheetRecipe } from "./recipes.js";
import { resourcesOf } from "./resources.js";
import { folded, type Stack, StackReader } from "./stacks.js";

/** What keeps a spreadsheet from running a cell as a formula. */
const GUARD = /(?<=^|[;\t\n])'(?=[\s"]*[=+\-@])/g;
const MOST_LISTED = 60;

export function readSheet(text: string, header: Header, file: string): LoadedGame {
  const document = new Document(text, file);
  const rows = bodyOf(text, header, document);
  const columns = columnsOf(header.cells, rows, document);
  const entries = gatherRecipes(rows, columns, new StackReader(columns, rows, header.separator, document));
  unifyNames(entries, columns);
  const recipes = entries.filter((entry) => isRecipe(entry, columns));
  if (recipes.length === 0) {
    document.problems.warningsOrThrow();
    throw badInput("empty-file", "the sheet has no recipes under its header", document.locate(header.cells[0].offset));
  }
  const bare = entries.filter((entry) => !isRecipe(entry, columns));
  const { resources, note } = settleResources(recipes, bare, document);
  document.root = outlineOf(recipes, resources, new Set(entries.flatMap(({ fluids }) => [...fluids])));
  const spec = { ...validateSet(document), name: nameOfFile(file).replace(/(?<=.)\.[ct]sv$/i, "") };
  const loaded = completeSet({ document, spec });
  return { ...loaded, treeless: true, warnings: [...loaded.warnings, ...note] };
}

function bodyOf(text: string, { separator, cells: header }: Header, { problems, locate, file }: Document): Cell[][] {
  const isRepeated = (row: Cell[]): boolean =>
    header.every(({ text }, i) => folded(text) === folded(row[i]?.text ?? ""));
  const rows = rowsOf(text, separator, COMMENTS, file).filter((row) => row[0].row > header[0].row && !isRepeated(row));
  refuseMore(rows.length, LIMITS.tableRows, "rows in a sheet", file);
  refuseMore(header.length, LIMITS.sheetColumns, "columns in a sheet", file);
  for (const cell of rows.flat()) cell.text = cell.text.replace(GUARD, "");
  return rows.filter((row) => {
    const filled = row.filter(({ text }) => text !== "");
    if (filled.length === 1 && filled[0].text.startsWith("#")) return false;
    const extra = filled.find(({ column }) => column > header.length);
    if (!extra) return true;
    problems.error("bad-row", () => ({
      message: `${nameOfCell(extra)} lies beyond the last heading`,
      hint: `Put quotes around a cell that holds ${quote(separator)}.`,
      ...locate(extra.offset),
    }));
    return false;
  });
}

/** People write `Plank` in one column and `2 planks` in the next. What is made keeps its spelling. */
function unifyNames(entries: SheetRecipe[], { exact, side }: Columns): void {
  const spellings = new Map<string, string>();
  const spell = (name: string): string => {
    const known = spellings.get(folded(name)) ?? name;
    spellings.set(folded(name), known);
    return known;
  };
  const isMachineWritten = exact || side !== undefined;
  const made = new Set<string>();
  for (const entry of entries) {
    if (!entry.results) made.add(spell(entry.name));
    for (const result of entry.results ?? []) {
      const spelt = spell(result.good);
      if (!isMachineWritten) result.good = spelt;
      made.add(result.good);
    }
  }
  const taken = entries.flatMap(({ ingredients }) => ingredients).filter(({ good }) => !made.has(good));
  for (const stack of taken) stack.good = spell(stack.good);
  if (isMachineWritten) return;
  for (const stack of taken.filter(({ good }) => !made.has(good))) {
    const name = folded(stack.good);
    const singulars = [name.replace(/s$/, ""), name.replace(/es$/, ""), name.replace(/ies$/, "y")];
    const other = [...singulars, `${name}s`].map((form) => (form === name ? undefined : spellings.get(form)));
    stack.good = other.find((form, i) => form !== undefined && (i < singulars.length || made.has(form))) ?? stack.good;
  }
}

/** A row with no ingredients is how people list a resource, unless the sheet is as exact as ours. */
function isRecipe({ ingredients, results }: SheetRecipe, { exact, side }: Columns): boolean {
  return ingredients.length > 0 || ((exact || side !== undefined) && results !== undefined);
}

function madeBy({ name, results, cell }: SheetRecipe): Stack[] {
  return results ?? [{ good: name, amount: 1, cell }];
}

function settleResources(
  recipes: SheetRecipe[],
  bare: SheetRecipe[],
  { problems, locate, file }: Document,
): { resources: Map<string, Cell>; note: Problem[] } {
  const firstUse = new Map(
    recipes
      .flatMap(({ ingredients }) => ingredients)
      .toReversed()
      .map(({ good, cell }) => [good, cell]),
  );
  const declared = new Set<string>();
  for (const entry of bare) {
    const used = madeBy(entry).filter(({ good }) => firstUse.has(good));
    for (const { good } of used) declared.add(good);
    if (used.length > 0) continue;
    problems.warn("unread-row", () => ({
      message: `${quote(entry.name)} in ${nameOfCell(entry.cell)} has no ingredients and nothing takes it, so it is left out`,
      hint: "Start a title or a total with # to have it passed over in silence.",
      ...locate(entry.cell.offset),
    }));
  }
  const goodsOf = (stacks: Stack[]): string[] => stacks.map(({ good }) => good);
  const flows = recipes.map((recipe) => ({
    name: recipe.name,
    takes: goodsOf(recipe.ingredients),
    makes: goodsOf(madeBy(recipe)),
  }));
  const { unmade, circular } = resourcesOf(flows, declared);
  const made = new Set([...flows.flatMap(({ makes }) => makes), ...declared]);
  for (const good of unmade.slice(0, LIMITS.comparedNames).filter((good) => !made.has(good))) {
    const meant = nearMiss(good, made);
    const cell = firstUse.get(good) as Cell;
    if (meant === undefined) continue;
    problems.warn("near-miss", () => ({
      message: `${quote(good)} in ${nameOfCell(cell)} is taken for a resource, as nothing makes it`,
      hint: `${good}: did you mean ${meant}? If not, give it a row with no ingredients.`,
      ...locate(cell.offset),
    }));
  }
  const names = [...declared, ...unmade, ...circular];
  const parts = [
    declared.size + unmade.length > 0 && `${listOf([...declared, ...unmade])}, which nothing makes`,
    circular.length > 0 && `${listOf(circular)}, which only loops make`,
  ].filter(Boolean);
  const message = `taken for resources: ${parts.join("; and ")}`;
  const hint = "Each has the same price. To change that, extend the sheet in a set, or import it.";
  return {
    resources: new Map(names.map((name) => [name, firstUse.get(name) as Cell])),
    note: names.length > 0 ? [{ code: "sheet-resources", severity: "warning", message, hint, file }] : [],
  };
}

function listOf(names: string[]): string {
  const more = names.length - MOST_LISTED;
  return names.slice(0, MOST_LISTED).map(quote).join(", ") + (more > 0 ? ` and ${more} more` : "");
}

function outlineOf(recipes: SheetRecipe[], resources: Map<string, Cell>, fluids: Set<string>): Node {
  const at = (cell: Cell | undefined, value: Node["value"]): Node => ({ value, offset: cell?.offset ?? 0 });
  const mapping = (cell: Cell | undefined, entries: Record<string, Node | undefined>): Node =>
    at(cell, new Map(Object.entries(entries).filter((entry): entry is [string, Node] => entry[1] !== undefined)));
  const named = (cells: Iterable<[string, Cell]>): Node =>
    at(undefined, new Map([...cells].map(([name, cell]) => [name, at(cell, new Map())])));
  const list = (cell: Cell, names: Map<string, Cell>): Node | undefined =>
    names.size > 0
      ? at(
          cell,
          [...names].map(([name, own]) => at(own, name)),
        )
      : undefined;
  const stack = ({ good, amount, chance, cell }: Stack): Node =>
    mapping(cell, {
      good: at(cell, good),
      amount: at(cell, `${amount}`),
      chance: chance ? at(cell, `${chance}`) : undefined,
    });
  const recipeOf = ({ cell, ingredients, results, time, categories, technologies }: SheetRecipe): Node =>
    mapping(cell, {
      ingredients: at(cell, ingredients.map(stack)),
      results: results && at(cell, results.map(stack)),
      time: time && at(time.cell, `${time.seconds}`),
      categories: list(cell, categories),
      unlockedBy: list(cell, technologies),
    });
  const fluid = mapping(undefined, { fluid: at(undefined, "true") });
  return mapping(undefined, {
    goods: at(undefined, new Map([...fluids].map((name) => [name, fluid]))),
    resources: named(resources),
    recipes: at(undefined, new Map(recipes.map((recipe) => [recipe.name, recipeOf(recipe)]))),
    technologies: named(recipes.flatMap(({ technologies }) => [...technologies])),
  });
}
