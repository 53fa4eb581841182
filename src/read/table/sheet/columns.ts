/** Works out what each column holds, from its heading, its neighbours and its cells. */
import { badInput } from "../../../model/errors.js";
import type { Document } from "../../document/tree.js";
import { quote } from "../../text.js";
import { type Cell, isFilled, nameOfCell } from "../cells.js";
import type { HeaderRow } from "./header.js";
import { type Heading, type Role, SIDES, sayHint, secondsIn, sideOf } from "./headings.js";
import { statesAmount } from "./prose.js";

/** How the two sheets that a seed writes begin. */
const OWN_HEADERS = [
  ["recipe", "changed", "ingredients", "results", "time", "original ingredients"],
  ["recipe", "side", "good", "amount", "chance", "fluid", "time", "category", "technology"],
];
const NUMERIC = /^[\d\s.,/%]+$/;

export interface SheetColumn extends Omit<Heading, "role"> {
  /** Absent where the heading means nothing here. */
  role?: Role;
  /** Its place in a row, from 0. */
  at: number;
  header: Cell;
  /** Its filled cells. */
  texts: string[];
}

/** A column of goods, with those that give their amounts and chances. */
export interface Slot {
  goods: SheetColumn;
  /** Its cells hold lists such as `2 plank + 1 stick`. */
  prose: boolean;
  amount?: SheetColumn;
  chance?: SheetColumn;
}

export interface SheetColumns {
  /** Absent where a recipe goes by the name of its first result. */
  recipe?: SheetColumn;
  slots: Slot[];
  /** How many of its own name a recipe makes. */
  made?: SheetColumn;
  /** How often it does. */
  madeChance?: SheetColumn;
  side?: SheetColumn;
  time?: SheetColumn;
  category?: SheetColumn;
  technology?: SheetColumn;
  fluid?: SheetColumn;
  /** Those that hold something and give a recipe nothing, remarks aside. */
  unread: SheetColumn[];
  /** A recipe has a row for each good. */
  long: boolean;
  /** As the randomizer writes its sheets, where names are exact and an empty list is empty. */
  exact: boolean;
}

export function columnsOf({ cells, headings }: HeaderRow, rows: Cell[][], document: Document): SheetColumns {
  const columns = cells.map((header, at): SheetColumn => {
    const texts = rows.map((row) => row[at]?.text ?? "").filter(isFilled);
    return { words: "", ...headings[at], at, header, texts };
  });
  settleRoles(columns);
  // Where only one can be read, it is the one that the user named, or else the first.
  const all = (...roles: Role[]): SheetColumn[] => columns.filter(({ role }) => role && roles.includes(role));
  const best = (role: Role, rank: (column: SheetColumn) => number = () => 0): SheetColumn | undefined =>
    all(role).sort((a, b) => Number(!a.said) - Number(!b.said) || rank(a) - rank(b))[0];
  const refuse = ({ header }: SheetColumn, fault: string, hint: string): never => {
    const message = `${quote(header.text)} in ${nameOfCell(header)} ${fault}`;
    throw badInput("bad-header", message, { hint, ...document.locate(header.offset) });
  };
  const [side, category, technology, fluid] = (["side", "category", "technology", "fluid"] as const).map((role) =>
    best(role),
  );
  const recipe = best("recipe", ({ words }) => (words.endsWith("id") ? 2 : words.startsWith("recipe") ? 0 : 1));
  const time = best("time", ({ unit = "s" }) => Number(!secondsIn(unit)));
  const slots = all(...SIDES, "good").map((goods): Slot => ({ goods, prose: !side && isProse(goods) }));
  const takers = slots.filter(({ goods }) => goods.role === "ingredient" || goods.role === "good");
  if (takers.length === 0 || (!recipe && takers.length === slots.length)) {
    const [lacking, meaning] = takers.length === 0 ? ["ingredients", "ingredient"] : ["recipes or results", "recipe"];
    const example = columns.find(({ role }) => !role)?.header.text || "B";
    refuse(columns[0], `starts a header that lacks a column of ${lacking}`, sayHint(example, meaning));
  }
  if (time?.unit && time.texts.length > 0 && !secondsIn(time.unit)) {
    const hint = `Say how long one is, as in --column "${time.header.text}=time (1/20 s)". A tick is 1/20 s in Minecraft and 1/60 s in Factorio.`;
    refuse(time, `gives times in ${quote(time.unit)}, whose length is not known`, hint);
  }
  const makesOwn = !side && !slots.some(({ goods }) => goods.role === "result");
  const isOwn = (column?: SheetColumn): boolean =>
    makesOwn && !column?.index && (column?.side ?? "result") === "result";
  const attachAll = (role: "amount" | "chance"): SheetColumn | undefined => {
    const { attached, left } = attach(
      all(role).filter(({ per }) => !per),
      slots,
      makesOwn,
    );
    for (const [slot, column] of attached) slot[role] = column;
    const stray = left[isOwn(left[0]) ? 1 : 0];
    const hint = `Put it beside its column of goods, or head it as "ingredient 1 ${role}" or "result ${role}".`;
    return stray ? refuse(stray, "belongs to no one column of goods", hint) : left[0];
  };
  const [perCraft, madeChance] = [attachAll("amount"), attachAll("chance")];
  // A rate is read only where nothing gives the amount for one craft.
  const rates = attach(
    all("amount").filter(({ per }) => per),
    slots,
    makesOwn,
  );
  for (const [slot, rate] of rates.attached) if (!slot.goods.texts.some(statesAmount)) slot.amount ??= rate;
  const made = perCraft ?? rates.left.find(isOwn);
  const singles = { recipe, made, madeChance, side, time, category, technology, fluid };
  const read = new Set([
    ...Object.values(singles),
    ...rates.attached.values(),
    ...slots.flatMap(({ goods, amount, chance }) => [goods, amount, chance]),
  ]);
  const [{ goods, prose, amount }] = takers;
  return {
    ...singles,
    slots,
    unread: columns.filter(
      (column) => !read.has(column) && column.texts.length > 0 && column.role !== "remark" && column.role !== "recipe",
    ),
    long: side !== undefined || (takers.length === 1 && (amount ? !prose : !goods.words.endsWith("s"))),
    exact: OWN_HEADERS.some((own) => own.every((heading, at) => cells[at]?.text === heading)),
  };
}

/** Finds the slot that each column of amounts, rates or chances belongs to. */
function attach(
  columns: SheetColumn[],
  slots: Slot[],
  makesOwn: boolean,
): { attached: Map<Slot, SheetColumn>; left: SheetColumn[] } {
  const attached = new Map<Slot, SheetColumn>();
  const sidesAgree = ({ side, role, at }: SheetColumn, { goods }: Slot): boolean => {
    if (goods.role !== "by-product") return side === undefined || goods.role === "good" || goods.role === side;
    // Where no column lists results, a yield is that of the recipe's own name.
    const isOwn = makesOwn && (at < goods.at || (role === "amount" && side === "result"));
    return side === goods.role || (side !== "ingredient" && !isOwn);
  };
  const fits = (column: SheetColumn, slot: Slot): boolean =>
    !attached.has(slot) &&
    !(column.role === "amount" && slot.prose && !column.side) &&
    sidesAgree(column, slot) &&
    (column.index === undefined || slot.goods.index === undefined || column.index === slot.goods.index);
  const before = (column: SheetColumn): Slot | undefined => slots.findLast(({ goods }) => goods.at < column.at);
  const after = (column: SheetColumn): Slot | undefined => slots.find(({ goods }) => goods.at > column.at);
  const served = (neighbour: typeof before): number =>
    new Set(columns.flatMap((column) => [neighbour(column)].filter((slot) => slot && fits(column, slot)))).size;
  const only = (column: SheetColumn): Slot | undefined => {
    const fitting = slots.filter((slot) => fits(column, slot));
    const numbered = fitting.filter(({ goods }) => goods.index === column.index);
    const named = fitting.filter(({ goods }) => column.role === "amount" && goods.role === column.side);
    return [numbered, fitting, named].find((some) => some.length === 1)?.[0];
  };
  const labelled = (column: SheetColumn): Slot | undefined => (column.side || column.index ? only(column) : undefined);
  // Amounts stand after their goods in most sheets, and before them in some.
  const neighbour = served(after) > served(before) ? after : before;
  let left = columns;
  for (const choose of [labelled, neighbour, only]) {
    left = left.filter((column) => {
      const slot = choose(column);
      if (!slot || !fits(column, slot)) return true;
      attached.set(slot, column);
      return false;
    });
  }
  return { attached, left };
}

export function filledCell(row: Cell[], column: SheetColumn | undefined): Cell | undefined {
  const cell = column && row[column.at];
  return cell && isFilled(cell.text) ? cell : undefined;
}

export function mostly({ texts }: SheetColumn, test: (text: string) => boolean): boolean {
  return texts.filter(test).length * 2 > texts.length;
}

function isProse(column: SheetColumn): boolean {
  return mostly(column, statesAmount);
}

/** Decides the headings that can mean several things. */
function settleRoles(columns: SheetColumn[]): void {
  const all = (role: Role): SheetColumn[] => columns.filter((column) => column.role === role);
  const has = (role: Role): boolean => all(role).length > 0;
  const isNumeric = (column: SheetColumn): boolean => mostly(column, (text) => NUMERIC.test(text));
  // Beside one ingredient with no amount, a "cost" may be that amount.
  const lacksAmount =
    !has("amount") &&
    all("ingredient").some((column) => !column.words.endsWith("s") && !column.texts.some(statesAmount));
  for (const column of columns) {
    const side = SIDES.find((side) => side === column.role);
    const isRate = column.per !== undefined && (isNumeric(column) || column.texts.length === 0);
    if (isRate || (side && side !== "ingredient" && isNumeric(column))) {
      Object.assign(column, { role: "amount", side: side ?? column.side });
    }
    // "Ingredient/s" is a plural.
    else if (column.role !== "amount" && /\p{L}\/s$/u.test(column.header.text)) column.per = undefined;
    if (column.role === "side" && !column.said && !mostly(column, (text) => sideOf(text) !== undefined)) {
      column.role = mostly(column, (text) => /^(item|fluid|solid|liquid)$/i.test(text)) ? "fluid" : "remark";
    }
    if (column.role === "requirement" && isNumeric(column)) column.role = lacksAmount ? undefined : "remark";
    // Row numbers name no recipe while another column can.
    if (column.words === "id" && isNumeric(column) && (has("good") || has("result"))) column.role = "remark";
  }
  for (const column of all("recipe").filter(({ said }) => !said)) {
    if (has("ingredient")) break;
    const isSpare = all("recipe").some(({ words }) => words.startsWith("recipe"));
    if (has("side") && !has("good") && column.words === "name" && isSpare) column.role = "good";
    // Beside a column of products, "recipe" may head what goes into them.
    else if (column.words === "recipe" && !has("side") && isProse(column)) column.role = "ingredient";
  }
  const hasIngredients = has("ingredient");
  for (const column of all("requirement")) {
    column.role = !hasIngredients ? "ingredient" : column.words.startsWith("cost") ? "remark" : "technology";
  }
  if (has("side")) return;
  const goods = all("good");
  const isProduct = has("ingredient") || (goods.length > 1 && !has("recipe") && !has("result"));
  for (const [i, column] of goods.entries()) {
    const isTaken = !isProduct || i > 0 || column.index !== undefined;
    column.role = isTaken ? "ingredient" : has("result") && !has("recipe") ? "recipe" : "result";
  }
}
