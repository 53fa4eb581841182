/** Reads a spreadsheet of recipes by making of it the set that says the same, with each name traced to its cell. */
import { badInput, type Problem } from "../../../model/errors.js";
import { Document } from "../../document/tree.js";
import { LIMITS } from "../../limits.js";
import type { LoadedGame } from "../../loaded.js";
import { nearMissesAmong } from "../../near-miss.js";
import { completeSet } from "../../set/index.js";
import { validateSet } from "../../set/validate.js";
import { nameOfFile, quote } from "../../text.js";
import { type Cell, nameOfCell } from "../cells.js";
import { bodyOf } from "./body.js";
import { type Columns, columnsOf } from "./columns.js";
import type { Header } from "./header.js";
import { outlineOf } from "./outline.js";
import { gatherRecipes, type SheetRecipe } from "./recipes.js";
import { resourcesOf } from "./resources.js";
import { unifySpellings } from "./spellings.js";
import { type Stack, StackReader } from "./stacks.js";

const MOST_LISTED = 60;

export function readSheet(text: string, header: Header, file: string): LoadedGame {
  const document = new Document(text, file);
  const rows = bodyOf(text, header, document);
  const columns = columnsOf(header.cells, rows, document);
  const entries = gatherRecipes(rows, columns, new StackReader(columns, rows, header.separator, document));
  if (!columns.exact) unifySpellings(entries);
  const recipes = entries.filter((entry) => isRecipe(entry, columns));
  if (recipes.length === 0) {
    document.problems.warningsOrThrow();
    throw badInput(
      "empty-file",
      "the sheet has no row with ingredients under its header",
      document.locate(header.cells[0].offset),
    );
  }
  const bare = entries.filter((entry) => !isRecipe(entry, columns));
  const { resources, note } = settleResources(recipes, bare, columns, document);
  document.root = outlineOf(recipes, resources, new Set(entries.flatMap(({ fluids }) => [...fluids])));
  const spec = { ...validateSet(document), name: nameOfFile(file).replace(/(?<=.)\.[ct]sv$/i, "") };
  const loaded = completeSet({ document, spec });
  return { ...loaded, treeless: true, warnings: [...loaded.warnings, ...note] };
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
  { exact }: Columns,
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
      hint: "Start a title with # to have it passed over in silence.",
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
  const nearMiss = nearMissesAmong(() => made);
  for (const good of unmade.slice(0, exact ? 0 : LIMITS.comparedNames).filter((good) => !made.has(good))) {
    const meant = nearMiss(good);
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
