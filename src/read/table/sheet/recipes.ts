/** Gathers a sheet's rows into recipes. */

import { parseFlag } from "../../../model/scalars.js";
import { LIMITS } from "../../limits.js";
import { quote } from "../../text.js";
import { type Cell, nameOfCell } from "../cells.js";
import { type Columns, sideOf } from "./columns.js";
import { filledCell, folded, oneLine, type Stack, type StackReader } from "./stacks.js";

export interface SheetRecipe {
  name: string;
  cell: Cell;
  ingredients: Stack[];
  /** Absent where the sheet is silent. */
  results?: Stack[];
  time?: { seconds: number; cell: Cell };
  categories: Map<string, Cell>;
  technologies: Map<string, Cell>;
  fluids: Set<string>;
}

export function gatherRecipes(rows: Cell[][], columns: Columns, reader: StackReader): SheetRecipe[] {
  const recipes = new Map<string, SheetRecipe>();
  const copies = new Map<string, number>();
  const keyOf = (name: string): string => (columns.exact ? name : folded(name));
  let current: SheetRecipe | undefined;
  for (const row of rows) {
    const [ingredients, results] = sidesOf(row, columns, reader);
    const stated = filledCell(row, columns.recipe);
    const namesake = columns.long && columns.recipe ? undefined : results?.[0];
    const cell = stated ?? namesake?.cell;
    if (cell) {
      let name = stated ? (columns.exact ? stated.text : oneLine(stated.text)) : (namesake?.good ?? "");
      const earlier = columns.long ? undefined : recipes.get(keyOf(name));
      if (earlier && stated) {
        const hint = `The first is in ${nameOfCell(earlier.cell)}. Give each recipe a name of its own.`;
        reader.complain("duplicate-key", cell, `names the recipe ${quote(name)} a second time`, hint);
      }
      // A second row for one product is another way to make it.
      const first = name;
      while (earlier && recipes.has(keyOf(name))) {
        copies.set(first, (copies.get(first) ?? 1) + 1);
        name = `${first} (${copies.get(first)})`;
      }
      current = recipes.get(keyOf(name)) ?? blankRecipe(name, cell);
      recipes.set(keyOf(name), current);
    } else if (ingredients.length === 0 && !results) continue;
    // Merged cells leave the name in the first of a recipe's rows alone.
    const isContinued = columns.long || !filledCell(row, columns.time);
    if (current && (cell || isContinued)) addRow(current, row, ingredients, results, columns, reader);
    else reader.complain("bad-row", row[columns.recipe?.at ?? 0] ?? row[0], "is empty, so its row names no recipe");
  }
  return [...recipes.values()];
}

function blankRecipe(name: string, cell: Cell): SheetRecipe {
  return { name, cell, ingredients: [], categories: new Map(), technologies: new Map(), fluids: new Set() };
}

function sidesOf(row: Cell[], columns: Columns, reader: StackReader): [Stack[], Stack[] | undefined] {
  const sideCell = filledCell(row, columns.side);
  const ingredients: Stack[] = [];
  let results: Stack[] | undefined;
  for (const slot of columns.slots) {
    const stacks = reader.stacksIn(row, slot);
    const isOpen = columns.side && (slot.goods.role === "good" || columns.slots.length === 1);
    const side = isOpen ? sideOf(sideCell?.text ?? "") : slot.goods.role;
    if (side === "ingredient") ingredients.push(...(stacks ?? []));
    else if (side === "result") {
      if (stacks || isOpen || columns.exact) results = [...(results ?? []), ...(stacks ?? [])];
    } else if (stacks)
      reader.complain("bad-value", row[columns.side?.at ?? 0] ?? row[0], "must say ingredient or result");
  }
  for (const { chance, cell } of ingredients) {
    if (chance !== undefined)
      reader.complain("bad-value", cell, "gives an ingredient a chance, which only results have");
  }
  return [ingredients, results];
}

function addRow(
  recipe: SheetRecipe,
  row: Cell[],
  ingredients: Stack[],
  listed: Stack[] | undefined,
  columns: Columns,
  reader: StackReader,
): void {
  const disagree = (cell: Cell, earlier: Cell, what: string): void => {
    const fault = `and ${nameOfCell(earlier)} disagree about ${what} of ${quote(recipe.name)}`;
    reader.complain("bad-value", cell, fault, "Make them agree, or give each recipe a name of its own.");
  };
  recipe.ingredients.push(...ingredients);
  const results = listed ?? ownResult(recipe, row, columns, reader);
  if (results) {
    recipe.results ??= [];
    // A row for each ingredient repeats the result.
    const repeatable = columns.side ? [] : [...recipe.results];
    for (const result of results) {
      const same = repeatable.find(({ good }) => folded(good) === folded(result.good));
      if (!same) recipe.results.push(result);
      else if (same.amount !== result.amount || same.chance !== result.chance)
        disagree(result.cell, same.cell, "the result");
    }
  }
  if (recipe.ingredients.length + (recipe.results?.length ?? 0) > LIMITS.goodsInRecipe) {
    reader.refuse(row[0], `gives ${quote(recipe.name)} more than ${LIMITS.goodsInRecipe} ingredients and results`);
  }
  const timeCell = filledCell(row, columns.time);
  const seconds = timeCell && columns.time && reader.seconds(timeCell, columns.time);
  if (timeCell && seconds) {
    recipe.time ??= { seconds, cell: timeCell };
    if (recipe.time.seconds !== seconds) disagree(timeCell, recipe.time.cell, "the time");
  }
  addNames(recipe.categories, filledCell(row, columns.category));
  addNames(recipe.technologies, filledCell(row, columns.technology));
  const state = filledCell(row, columns.fluid)?.text ?? "";
  if (parseFlag(state) ?? /^(fluid|liquid|x|y|1)$/i.test(state)) {
    const meant = columns.long && ingredients.length > 0 ? ingredients : (results ?? [{ good: recipe.name }]);
    for (const { good } of meant) recipe.fluids.add(good);
  }
}

function ownResult({ name }: SheetRecipe, row: Cell[], columns: Columns, reader: StackReader): Stack[] | undefined {
  const made = filledCell(row, columns.made);
  const cell = made ?? filledCell(row, columns.madeChance);
  if (!cell) return undefined;
  return [
    {
      good: name,
      amount: made ? reader.amount(made.text, made) : 1,
      chance: reader.chanceIn(row, columns.madeChance),
      cell,
    },
  ];
}

function addNames(names: Map<string, Cell>, cell: Cell | undefined): void {
  if (!cell || /^(none|n\/a|start)$/i.test(cell.text)) return;
  for (const name of cell.text.split(/ \+ |[,;|\n]/).map((part) => oneLine(part).trim())) {
    if (name !== "" && !names.has(name)) names.set(name, cell);
  }
}
