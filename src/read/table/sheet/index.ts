/** Reads a spreadsheet of recipes by making of it the set that says the same, with each name traced to its cell. */
import { badInput } from "../../../model/errors.js";
import type { Game } from "../../../model/game.js";
import { Document, type Node } from "../../document/tree.js";
import type { LoadedGame, Reading } from "../../loaded.js";
import { completeSet } from "../../set/index.js";
import { validateSet } from "../../set/validate.js";
import { nameOfFile, quote } from "../../text.js";
import { type Cell, complain, letterOf, warn } from "../cells.js";
import { columnsOf, mostly, type SheetColumn, type SheetColumns } from "./columns.js";
import { fitToGame, gameNamed } from "./factorio.js";
import { bodyOf, type HeaderRow } from "./header.js";
import { sayHint } from "./headings.js";
import { unifyNames } from "./names.js";
import { gatherRecipes, type SheetRecipe, settleRates } from "./recipes.js";
import { settleResources } from "./resources.js";
import { type SheetStack, StackReader } from "./stacks.js";

export async function readSheet(text: string, header: HeaderRow, file: string, reading: Reading): Promise<LoadedGame> {
  const base = await gameNamed(reading);
  const mods = reading.options.mods?.length ? [...reading.options.mods] : undefined;
  const document = new Document(text, file);
  const rows = bodyOf(text, header, document);
  const columns = columnsOf(header, rows, document);
  const reader = new StackReader(columns, rows, header.separator, document);
  reportUnread(columns, rows, reader);
  const entries = gatherRecipes(rows, columns, reader);
  if (!columns.exact) unifyNames(entries, document);
  const written = entries.filter((entry) => isRecipe(entry, columns));
  for (const recipe of written) settleRates(recipe, document);
  // What follows would only find the same faults again, in other words.
  document.problems.warningsOrThrow();
  if (written.length === 0) {
    const place = document.locate(header.cells[0].offset);
    throw badInput("empty-file", "the sheet has no row with ingredients under its header", place);
  }
  const recipes = base ? fitToGame(written, base, mods !== undefined, document) : written;
  const bare = base ? [] : entries.filter((entry) => !isRecipe(entry, columns));
  const { resources, note } = settleResources(recipes, bare, columns, document, base);
  const fluids = [...recipes, ...bare].flatMap(({ fluids }) => [...fluids]);
  document.root = outlineOf(recipes, resources, fluids, base);
  const spec = { ...validateSet(document), mods, name: nameOfFile(file).replace(/(?<=.)\.[ct]sv$/i, "") };
  const loaded = completeSet(document, spec, base && { game: base, warnings: [] }, true);
  return { ...loaded, treeless: true, warnings: [...loaded.warnings, ...note] };
}

/** A row with no ingredients is how people list a resource, unless the sheet is as exact as ours. */
function isRecipe({ ingredients, results }: SheetRecipe, { exact, side }: SheetColumns): boolean {
  return ingredients.length > 0 || ((exact || side !== undefined) && results !== undefined);
}

/** Where amounts are missing, a column of numbers may well hold them, and taking each for 1 would give another game. */
function reportUnread({ unread, slots, made, side }: SheetColumns, rows: Cell[][], reader: StackReader): void {
  const lacksYield = !made && !side && slots.every(({ goods }) => goods.role !== "result");
  const lacking = slots.find((slot) => reader.lacksAmounts(rows, slot))?.goods.header.text;
  const what = lacking === undefined ? "of what each recipe makes" : `under ${quote(lacking)}`;
  for (const column of unread) {
    const { header } = column;
    const name = header.text || letterOf(header);
    const fault = `heads ${header.text ? `the column ${quote(name)}` : "a column with no name"}, which is not read`;
    if ((lacking !== undefined || lacksYield) && mayHoldAmounts(column)) {
      const more = `${fault} and holds numbers, while nothing gives the amounts ${what}`;
      complain("bad-header", reader.document, header, more, sayHint(name, "amount"));
    } else warn("unread-column", reader.document, header, fault, sayHint(name, "ignore"));
  }
}

function mayHoldAmounts(column: SheetColumn): boolean {
  const { role, texts } = column;
  const countsRows = texts.length > 2 && texts.every((text, row) => Number(text) === Number(texts[0]) + row);
  return (!role || role === "amount") && !countsRows && mostly(column, (text) => /^[x×]? ?[.,]?\d/.test(text));
}

/** The set that says what the sheet does, with each value at the place of its cell. */
function outlineOf(recipes: SheetRecipe[], resources: Map<string, Cell>, fluids: string[], base?: Game): Node {
  const technologies = recipes.flatMap((recipe) => [...recipe.technologies]);
  const named = (cells: [string, Cell][]): Node => mapping(cells.map(([name, cell]) => [name, mapping([], cell)]));
  return mapping([
    ["goods", mapping(fluids.map((name) => [name, mapping([["fluid", nodeOf("true")]])]))],
    ["resources", named([...resources])],
    ["recipes", mapping(recipes.map((recipe) => [recipe.name, recipeNode(recipe)]))],
    ["technologies", named(technologies.filter(([name]) => !base?.technologies.has(name)))],
  ]);
}

function recipeNode({ cell, ingredients, results, time, categories, technologies }: SheetRecipe): Node {
  const list = (nodes: Node[] | undefined): Node => nodeOf(nodes ?? null, cell);
  const names = (cells: Map<string, Cell>): Node =>
    list(cells.size > 0 ? [...cells].map(([name, own]) => nodeOf(name, own)) : undefined);
  const fields = {
    ingredients: list(ingredients.map(stackNode)),
    results: list(results?.map(stackNode)),
    time: nodeOf(time ? `${time.seconds}` : null, time?.cell),
    categories: names(categories),
    unlockedBy: names(technologies),
  };
  return mapping(Object.entries(fields), cell);
}

function stackNode({ good, amount = 1, chance, details, cell }: SheetStack): Node {
  const fields = Object.entries({ good, ...details, amount, ...(chance && { chance }) });
  return nodeOf(new Map(fields.map(([key, value]) => [key, nodeOf(`${value}`, cell)])), cell);
}

function mapping(entries: [string, Node][], cell?: Cell): Node {
  return nodeOf(new Map(entries), cell);
}

function nodeOf(value: Node["value"], cell?: Cell): Node {
  return { value, offset: cell?.offset ?? 0 };
}
