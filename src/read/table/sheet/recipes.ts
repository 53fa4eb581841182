/** Gathers a sheet's rows into recipes. */
import { badInput } from "../../../model/errors.js";
import { parseFlag, rounded } from "../../../model/scalars.js";
import type { Document } from "../../document/tree.js";
import { LIMITS } from "../../limits.js";
import { quote } from "../../text.js";
import { type Cell, complain, nameOfCell } from "../cells.js";
import { filledCell, type SheetColumns } from "./columns.js";
import { type Side, sideOf } from "./headings.js";
import { folded, keysAmong, oneLine } from "./spellings.js";
import type { SheetStack, StackReader } from "./stacks.js";

/** Wikis put the time on a line under the machine. */
const DURATION = /\n[\d.,]+ ?(?:s|secs?|seconds?)$/i;
/** Wikis round their rates, so 3.33 a minute for 18 seconds is one whole item. */
const ROUNDING = 0.005;

export interface SheetRecipe {
  name: string;
  cell: Cell;
  ingredients: SheetStack[];
  /** Absent where the sheet is silent. */
  results?: SheetStack[];
  time?: { seconds: number; cell: Cell };
  categories: Map<string, Cell>;
  technologies: Map<string, Cell>;
  fluids: Set<string>;
}

/** The goods of one row. A side is absent where its cells are empty. */
type Sides = Partial<Record<Side, SheetStack[]>>;

interface OpenRecipe extends SheetRecipe {
  firstRow: Cell[];
  byProducts: SheetStack[];
}

export function gatherRecipes(rows: Cell[][], columns: SheetColumns, reader: StackReader): SheetRecipe[] {
  const { document } = reader;
  const parsed = rows.map((row) => {
    const sides = sidesOf(row, columns, reader);
    const stated = filledCell(row, columns.recipe);
    const namesake = columns.long && columns.recipe ? undefined : (sides.result ?? sides["by-product"])?.[0];
    const name = stated ? (columns.exact ? stated.text : oneLine(stated.text)) : (namesake?.good ?? "");
    return { row, sides, stated, name, cell: stated ?? namesake?.cell };
  });
  const keyOf = columns.exact ? String : keysAmong(parsed.map(({ name }) => name));
  const recipes = new Map<string, OpenRecipe>();
  const copies = new Map<string, number>();
  let current: OpenRecipe | undefined;
  for (const { row, sides, stated, name: first, cell } of parsed) {
    if (cell) {
      const earlier = columns.long ? undefined : recipes.get(keyOf(first));
      if (earlier && stated) {
        current = earlier;
        if (isCopy(row, earlier.firstRow, columns)) continue;
        const hint = `The first is in ${nameOfCell(earlier.cell)}. Give each recipe a name of its own, or say that the column names products: --column "${columns.recipe?.header.text}=result".`;
        complain("duplicate-key", document, cell, `names the recipe ${quote(first)} a second time`, hint);
      }
      // A second row for one product is another way to make it.
      let name = first;
      while (earlier && recipes.has(keyOf(name))) {
        copies.set(first, (copies.get(first) ?? 1) + 1);
        name = `${first} (${copies.get(first)})`;
      }
      current = recipes.get(keyOf(name)) ?? blankRecipe(name, cell, row);
      recipes.set(keyOf(name), current);
    } else if (!sides.ingredient?.length && !sides.result && !sides["by-product"]) continue;
    // Merged cells leave the name in the first of a recipe's rows alone.
    const isContinued = columns.long || !filledCell(row, columns.time);
    if (current && (cell || isContinued)) addRow(current, row, sides, columns, reader);
    else complain("bad-row", document, row[columns.recipe?.at ?? 0] ?? row[0], "is empty, so its row names no recipe");
  }
  return [...recipes.values()].map(({ firstRow: _, byProducts, ...recipe }) => {
    if (byProducts.length === 0) return recipe;
    const isListed = byProducts.some(({ good }) => folded(good) === folded(recipe.name));
    return { ...recipe, results: [...(recipe.results ?? (isListed ? [] : madeBy(recipe))), ...byProducts] };
  });
}

export function madeBy({ name, results, cell }: SheetRecipe): SheetStack[] {
  return results ?? [{ good: name, cell }];
}

function blankRecipe(name: string, cell: Cell, firstRow: Cell[]): OpenRecipe {
  const lists = { ingredients: [], byProducts: [], categories: new Map(), technologies: new Map() };
  return { name, cell, firstRow, ...lists, fluids: new Set() };
}

/** Row numbers and remarks may differ. */
function isCopy(
  row: Cell[],
  earlier: Cell[],
  { slots, made, madeChance, time, category, technology }: SheetColumns,
): boolean {
  const ofGoods = slots.flatMap(({ goods, amount, chance }) => [goods, amount, chance]);
  return [...ofGoods, made, madeChance, time, category, technology].every(
    (column) => filledCell(row, column)?.text === filledCell(earlier, column)?.text,
  );
}

function sidesOf(row: Cell[], columns: SheetColumns, reader: StackReader): Sides {
  const sides: Sides = {};
  for (const slot of columns.slots) {
    const stacks = reader.stacksIn(row, slot);
    const isOpen = columns.side && (slot.goods.role === "good" || columns.slots.length === 1);
    const side = sideOf((isOpen ? filledCell(row, columns.side)?.text : slot.goods.role) ?? "");
    const saysNothing = side === "result" && (isOpen || columns.exact);
    if (side && (stacks || saysNothing)) sides[side] = [...(sides[side] ?? []), ...(stacks ?? [])];
    else if (stacks) {
      complain("bad-value", reader.document, row[columns.side?.at ?? 0] ?? row[0], "must say ingredient or result");
    }
  }
  for (const { cell } of sides.ingredient?.filter(({ chance }) => chance !== undefined) ?? []) {
    complain("bad-value", reader.document, cell, "gives an ingredient a chance, which only results have");
  }
  return sides;
}

function addRow(recipe: OpenRecipe, row: Cell[], sides: Sides, columns: SheetColumns, reader: StackReader): void {
  const disagree = (cell: Cell, earlier: Cell, what: string): void => {
    const fault = `and ${nameOfCell(earlier)} disagree about ${what} of ${quote(recipe.name)}`;
    complain("bad-value", reader.document, cell, fault, "Make them agree, or give each recipe a name of its own.");
  };
  const addResults = (all: SheetStack[], added: SheetStack[]): void => {
    // A row for each ingredient repeats the result.
    const repeatable = columns.side ? [] : [...all];
    for (const result of added) {
      const same = repeatable.find(({ good }) => folded(good) === folded(result.good));
      if (!same) all.push(result);
      else if ((same.amount ?? 1) !== (result.amount ?? 1) || same.chance !== result.chance)
        disagree(result.cell, same.cell, "the result");
    }
  };
  const { ingredient: ingredients = [], "by-product": byProducts = [] } = sides;
  recipe.ingredients.push(...counted(ingredients));
  const results = sides.result ?? ownResult(recipe, row, columns, reader);
  if (results) {
    recipe.results ??= [];
    addResults(recipe.results, results);
  }
  addResults(recipe.byProducts, byProducts);
  if (recipe.ingredients.length + (recipe.results?.length ?? 0) + recipe.byProducts.length > LIMITS.goodsInRecipe) {
    const message = `${nameOfCell(row[0])} gives ${quote(recipe.name)} more than ${LIMITS.goodsInRecipe} ingredients and results`;
    throw badInput("too-large", message, reader.document.locate(row[0].offset));
  }
  const machine = filledCell(row, columns.category);
  const [duration] = DURATION.exec(machine?.text ?? "") ?? [];
  const timeCell =
    filledCell(row, columns.time) ?? (machine && duration ? { ...machine, text: duration.trim() } : undefined);
  const seconds = timeCell && reader.seconds(timeCell, columns.time?.unit);
  if (timeCell && seconds) {
    recipe.time ??= { seconds, cell: timeCell };
    if (recipe.time.seconds !== seconds) disagree(timeCell, recipe.time.cell, "the time");
  }
  addNames(recipe.categories, machine && { ...machine, text: machine.text.replace(DURATION, "") });
  addNames(recipe.technologies, filledCell(row, columns.technology));
  const state = filledCell(row, columns.fluid)?.text ?? "";
  if (parseFlag(state) ?? /^(fluid|liquid|x|y|1)$/i.test(state)) {
    const made = results ?? (columns.side && byProducts.length > 0 ? byProducts : madeBy(recipe));
    for (const { good } of columns.long && ingredients.length > 0 ? ingredients : made) recipe.fluids.add(good);
  }
}

/** A crafting grid names a good once for each square that it fills. */
function counted(stacks: SheetStack[]): SheetStack[] {
  if (stacks.some(({ amount }) => amount !== undefined)) return stacks;
  const first = new Map<string, SheetStack>();
  for (const stack of stacks) {
    const same = first.get(stack.good);
    first.set(stack.good, same ? { ...same, amount: (same.amount ?? 1) + 1 } : stack);
  }
  return [...first.values()];
}

function ownResult(
  { name }: SheetRecipe,
  row: Cell[],
  columns: SheetColumns,
  reader: StackReader,
): SheetStack[] | undefined {
  const made = filledCell(row, columns.made);
  const cell = made ?? filledCell(row, columns.madeChance);
  if (!cell) return undefined;
  const amount = made && reader.amount(made.text, made);
  return [{ good: name, amount, per: columns.made?.per, chance: reader.chanceIn(row, columns.madeChance), cell }];
}

function addNames(names: Map<string, Cell>, cell: Cell | undefined): void {
  if (!cell || /^(none|n\/a|start)$/i.test(cell.text)) return;
  for (const name of cell.text.split(/ \+ |[,;|\n]/).map((part) => oneLine(part).trim())) {
    if (name !== "" && !names.has(name)) names.set(name, cell);
  }
}

/** Turns rates into amounts for one craft. A recipe with no time takes as long as its rates are given for. */
export function settleRates(recipe: SheetRecipe, document: Document): void {
  const stacks = [...recipe.ingredients, ...madeBy(recipe)];
  const timed = stacks.find(({ perMinute }) => perMinute);
  if (timed?.perMinute)
    recipe.time ??= { seconds: whole((60 * (timed.amount ?? 1)) / timed.perMinute), cell: timed.cell };
  const first = stacks.find(({ per }) => per);
  if (!first?.per) return;
  const unrated = stacks.find(({ amount, per }) => (per ? amount === undefined : !recipe.time));
  if (unrated) {
    const hint = "Give every good of a recipe a rate, or give the recipe a time and the good an amount.";
    complain("bad-row", document, unrated.cell, `has no rate for ${quote(unrated.good)}, as other goods have`, hint);
  }
  recipe.time ??= { seconds: first.per, cell: first.cell };
  for (const stack of stacks) {
    if (!stack.per || stack.per === recipe.time.seconds) continue;
    stack.amount = whole(((stack.amount ?? 1) * recipe.time.seconds) / stack.per);
  }
}

function whole(value: number): number {
  return Math.abs(value - Math.round(value)) <= ROUNDING * value ? Math.round(value) : rounded(value);
}
