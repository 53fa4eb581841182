/** Works out what each column holds, from its heading, its neighbours and its cells. */
import { badInput } from "../../../model/errors.js";
import type { Document } from "../../document/tree.js";
import { quote } from "../../text.js";
import { type Cell, isFilled, nameOfCell } from "../cells.js";
import { type Heading, headingOf, type Role, SIDE_WORDS, type Side } from "./headings.js";
import { statesAmount } from "./prose.js";

export interface Column extends Heading {
  /** Its place in a row, from 0. */
  at: number;
  header: Cell;
  /** Its filled cells. */
  texts: string[];
}

/** A column of goods, with those that give their amounts and chances. */
export interface Slot {
  goods: Column;
  /** Its cells hold lists such as `2 plank + 1 stick`. */
  prose: boolean;
  amount?: Column;
  chance?: Column;
}

export interface Columns {
  /** Absent where a recipe goes by the name of its first result. */
  recipe?: Column;
  slots: Slot[];
  /** How many of its own name a recipe makes. */
  made?: Column;
  /** How often it does. */
  madeChance?: Column;
  side?: Column;
  time?: Column;
  category?: Column;
  technology?: Column;
  fluid?: Column;
  /** A recipe has a row for each good. */
  long: boolean;
  /** As the randomizer writes its sheets, where names are exact and an empty list is empty. */
  exact: boolean;
}

const HEADINGS_HINT =
  "Headings that are read: recipe, ingredients, results, amount, chance, time, category and technology.";
/** How the two sheets that a seed writes begin. */
const OWN_HEADERS = [
  ["recipe", "changed", "ingredients", "results", "time", "original ingredients"],
  ["recipe", "side", "good", "amount", "chance", "fluid", "time", "category", "technology"],
];
const NUMERIC = /^[\d\s.,/%]+$/;

export function columnsOf(header: Cell[], rows: Cell[][], document: Document): Columns {
  const columns = header.flatMap((cell, at): Column[] => {
    const texts = rows.map((row) => row[at]?.text ?? "").filter(isFilled);
    const heading = headingOf(cell.text);
    if (!heading && texts.length > 0) warnUnread(cell, document);
    return heading ? [{ ...heading, at, header: cell, texts }] : [];
  });
  settleRoles(columns);
  const all = (...roles: Role[]): Column[] => columns.filter(({ role }) => roles.includes(role));
  const one = (role: Role): Column | undefined => {
    const [first, ...others] = all(role);
    for (const other of others) warnUnread(other.header, document);
    return first;
  };
  const refuse = (cell: Cell, fault: string, hint: string): never => {
    const message = `${quote(cell.text)} in ${nameOfCell(cell)} ${fault}`;
    throw badInput("bad-header", message, { hint, ...document.locate(cell.offset) });
  };
  const side = one("side");
  const slots = all("ingredient", "result", "good").map((goods): Slot => ({ goods, prose: !side && isProse(goods) }));
  const recipe = all("recipe").sort((a, b) => rankAsName(a) - rankAsName(b))[0];
  const takers = slots.filter(({ goods }) => goods.role !== "result");
  if (takers.length === 0 || (!recipe && takers.length === slots.length)) {
    refuse(columns[0].header, "starts a header that lacks a column of recipes or of ingredients", HEADINGS_HINT);
  }
  const ownResult = (role: "amount" | "chance"): Column | undefined => {
    const [first, second] = attach(role, all(role), slots);
    const isOwn = takers.length === slots.length && !side && first?.side !== "ingredient" && !first?.index;
    const stray = isOwn ? second : first;
    const hint = `Put it beside its column of goods, or head it as "ingredient 1 amount" or "result ${role}".`;
    return stray ? refuse(stray.header, "belongs to no one column of goods", hint) : first;
  };
  const [made, madeChance] = [ownResult("amount"), ownResult("chance")];
  const exact = OWN_HEADERS.some((own) => own.every((heading, at) => header[at]?.text === heading));
  const [{ goods, prose, amount }] = takers;
  const long = side !== undefined || (takers.length === 1 && (amount ? !prose : !goods.words.endsWith("s")));
  const [time, category, technology, fluid] = (["time", "category", "technology", "fluid"] as const).map(one);
  return { recipe, slots, made, madeChance, side, time, category, technology, fluid, long, exact };
}

function warnUnread(cell: Cell, { problems, locate }: Document): void {
  problems.warn("unread-column", () => ({
    message: `the column under ${cell.text ? quote(cell.text) : "no heading"} in ${nameOfCell(cell)} is not read`,
    hint: `${HEADINGS_HINT} Start a heading with # to have its column passed over in silence.`,
    ...locate(cell.offset),
  }));
}

/** Decides the headings that can mean several things. */
function settleRoles(columns: Column[]): void {
  const has = (role: Role): boolean => columns.some((column) => column.role === role);
  const mostly = ({ texts }: Column, test: (text: string) => boolean): boolean =>
    texts.filter(test).length * 2 > texts.length;
  const isNumeric = (column: Column): boolean => mostly(column, (text) => NUMERIC.test(text));
  for (const column of columns) {
    if (column.role === "result" && isNumeric(column)) Object.assign(column, { role: "amount", side: "result" });
    if (column.role === "side" && !mostly(column, (text) => sideOf(text) !== undefined)) {
      column.role = mostly(column, (text) => /^(item|fluid|solid|liquid)$/i.test(text)) ? "fluid" : "remark";
    }
    if (column.role === "requirement" && isNumeric(column)) column.role = "remark";
    // Row numbers name no recipe while another column can.
    if (column.words === "id" && isNumeric(column) && (has("good") || has("result"))) column.role = "remark";
  }
  for (const column of columns.filter(({ role }) => role === "recipe")) {
    if (has("ingredient")) break;
    const isSpare = columns.some(({ role, words }) => role === "recipe" && words.startsWith("recipe"));
    if (has("side") && !has("good") && column.words === "name" && isSpare) column.role = "good";
    // Beside a column of products, "recipe" may head what goes into them.
    else if (column.words === "recipe" && !has("side") && isProse(column)) column.role = "ingredient";
  }
  const hasIngredients = has("ingredient");
  for (const column of columns.filter(({ role }) => role === "requirement")) {
    column.role = !hasIngredients ? "ingredient" : column.words.startsWith("cost") ? "remark" : "technology";
  }
  if (has("side")) return;
  const goods = columns.filter(({ role }) => role === "good");
  const isProduct = has("ingredient") || (goods.length > 1 && !has("recipe") && !has("result"));
  for (const [i, column] of goods.entries()) {
    const isTaken = !isProduct || i > 0 || column.index !== undefined;
    column.role = isTaken ? "ingredient" : has("result") && !has("recipe") ? "recipe" : "result";
  }
}

export function sideOf(text: string): Side | undefined {
  return (["ingredient", "result"] as const).find((side) => SIDE_WORDS[side].test(text));
}

function rankAsName({ words }: Column): number {
  return words.endsWith("id") ? 2 : words.startsWith("recipe") ? 0 : 1;
}

function isProse({ texts }: Column): boolean {
  return texts.filter(statesAmount).length * 2 > texts.length;
}

/** Gives each slot its column of amounts or of chances, and returns the columns that are left. */
function attach(role: "amount" | "chance", columns: Column[], slots: Slot[]): Column[] {
  const fits = (column: Column, slot: Slot): boolean =>
    !slot[role] &&
    !(role === "amount" && slot.prose && !column.side) &&
    (column.side === undefined || slot.goods.role === "good" || slot.goods.role === column.side) &&
    (column.index === undefined || slot.goods.index === undefined || column.index === slot.goods.index);
  const before = (column: Column): Slot | undefined => slots.findLast(({ goods }) => goods.at < column.at);
  const after = (column: Column): Slot | undefined => slots.find(({ goods }) => goods.at > column.at);
  const served = (neighbour: typeof before): number =>
    new Set(columns.flatMap((column) => [neighbour(column)].filter((slot) => slot && fits(column, slot)))).size;
  const only = (column: Column): Slot | undefined => {
    const fitting = slots.filter((slot) => fits(column, slot));
    const numbered = fitting.filter(({ goods }) => goods.index === column.index);
    return [numbered, fitting].find((some) => some.length === 1)?.[0];
  };
  const labelled = (column: Column): Slot | undefined => (column.side || column.index ? only(column) : undefined);
  // Amounts stand after their goods in most sheets, and before them in some.
  const neighbour = served(after) > served(before) ? after : before;
  let left = columns;
  for (const choose of [labelled, neighbour, only]) {
    left = left.filter((column) => {
      const slot = choose(column);
      if (!slot || !fits(column, slot)) return true;
      slot[role] = column;
      return false;
    });
  }
  return left;
}
