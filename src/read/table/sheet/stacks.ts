/** The goods, amounts, chances and times in a row's cells. */
import { rounded } from "../../../model/scalars.js";
import type { Document } from "../../document/tree.js";
import { LIMITS } from "../../limits.js";
import { quote } from "../../text.js";
import { type Cell, complain } from "../cells.js";
import { type FigureReader, figureReader } from "../figures.js";
import { filledCell, type SheetColumn, type SheetColumns, type Slot } from "./columns.js";
import { secondsIn, TIME_UNIT } from "./headings.js";
import { exactTermsOf, isDoubtful, statesAmount, type Term, termsOf, withTrailingAmount } from "./prose.js";
import { folded, oneLine } from "./spellings.js";

const UNIT_AFTER = new RegExp(String.raw`(?<=\d) ?(${TIME_UNIT})\.?$`, "i");
const BARE_NUMBER = /^[\d\s.,]+$/;
const TICKS_AFTER = / ?(t|ticks?)$/i;
const NOTHING = /^(none|nothing|n\/a)$/i;
export const OWN_ROW = "If it is all one name, give it a row of its own with no ingredients.";

export interface SheetStack {
  good: string;
  /** Absent where the sheet is silent. */
  amount?: number;
  /** The amount is a rate, for this many seconds. */
  per?: number;
  /** A rate beside the amount, which tells the time. */
  perMinute?: number;
  chance?: number;
  /** What only the game knows, such as a temperature, by its key in a set. */
  details?: Record<string, number>;
  cell: Cell;
}

export class StackReader {
  readonly document: Document;
  private readonly readFigure: FigureReader;
  private readonly terms: Map<Cell, Term[]>;

  constructor(columns: SheetColumns, rows: Cell[][], separator: string, document: Document) {
    this.document = document;
    this.terms = termsByCell(rows, columns, document);
    const { made, madeChance, time, slots } = columns;
    const numeric = [made, madeChance, time, ...slots.flatMap(({ amount, chance }) => [amount, chance])];
    const texts = [
      ...numeric.flatMap((column) => column?.texts.map((text) => text.replace(UNIT_AFTER, "")) ?? []),
      ...[...this.terms.values()].flat().flatMap(({ amount = "", chance = "", rate = "" }) => [amount, chance, rate]),
    ];
    this.readFigure = figureReader(texts, separator, document);
  }

  /** Whether the slot lists goods, and nothing says how many of any. */
  lacksAmounts(rows: Cell[][], { goods, amount }: Slot): boolean {
    const terms = rows.flatMap((row) => this.terms.get(row[goods.at]) ?? []);
    return !amount?.texts.length && terms.length > 0 && terms.every((term) => term.amount === undefined);
  }

  /** Undefined where the slot is left empty, which is not the same as saying "nothing". */
  stacksIn(row: Cell[], slot: Slot): SheetStack[] | undefined {
    const [cell, amountCell] = [filledCell(row, slot.goods), filledCell(row, slot.amount)];
    if (!cell) {
      if (amountCell && !/^0([.,]0*)?$/.test(amountCell.text)) {
        complain("bad-row", this.document, amountCell, "holds an amount of no good");
      }
      return undefined;
    }
    const statedAmount = amountCell && this.amount(amountCell.text, amountCell);
    return (this.terms.get(cell) ?? []).flatMap((term): SheetStack[] => {
      const { good } = term;
      if (BARE_NUMBER.test(good) && !amountCell && term.amount === undefined) {
        complain("bad-value", this.document, cell, `has the number ${good} where a name should be`);
        return [];
      }
      const [amount, perMinute] = [term.amount, term.rate].map((text) => (text ? this.amount(text, cell) : undefined));
      const chance = term.chance ? this.chance(term.chance, cell) : this.chanceIn(row, slot.chance);
      return [
        { good, amount: statedAmount ?? amount, perMinute, per: slot.amount?.per ?? slot.goods.per, chance, cell },
      ];
    });
  }

  amount(text: string, cell: Cell): number {
    const figure = text.replace(/^[x×] ?| ?[x×]$/i, "");
    return this.readFigure(figure, cell, "the amount", "a number above 0", isPositive) ?? 1;
  }

  chanceIn(row: Cell[], column: SheetColumn | undefined): number | undefined {
    const cell = filledCell(row, column);
    return cell && this.chance(column?.unit === "%" && !cell.text.endsWith("%") ? `${cell.text}%` : cell.text, cell);
  }

  private chance(text: string, cell: Cell): number | undefined {
    const rule = "above 0 and at most 1, such as 0.25 or 25%";
    const chance = this.readFigure(text, cell, "the chance", rule, (value) => value > 0 && value <= 1);
    return chance === 1 ? undefined : chance;
  }

  /** Undefined for 0, which stands for no time worth stating. */
  seconds(cell: Cell, unit = "s"): number | undefined {
    // A heading such as "time (1/20 s)" has said how long a tick is.
    const inTicks = /^[\d.]/.test(unit);
    const text = inTicks ? cell.text.replace(TICKS_AFTER, "") : cell.text;
    const fits = (value: number): boolean => value === 0 || isPositive(value);
    const time = this.readFigure(text.replace(UNIT_AFTER, ""), cell, "the time", "a number of seconds", fits) ?? 0;
    const seconds = time * (secondsIn(UNIT_AFTER.exec(text)?.[1] ?? unit) ?? 1);
    return (inTicks ? rounded(seconds) : seconds) || undefined;
  }
}

function isPositive(value: number): boolean {
  return value >= 1 / LIMITS.number && value <= LIMITS.number;
}

function isMade({ goods }: Slot): boolean {
  return goods.role === "result" || goods.role === "by-product";
}

/** Reads each cell of goods into its terms. One that is not wholly understood is an error. */
function termsByCell(rows: Cell[][], columns: SheetColumns, document: Document): Map<Cell, Term[]> {
  const { slots, recipe, exact, side } = columns;
  const terms = new Map<Cell, Term[]>();
  /** Names that stay whole, whatever commas or numbers they hold. */
  const known = new Set(recipe?.texts.map(folded));
  const isKnown = (name: string): boolean => known.has(folded(name));
  /** Those that the sheet shows to be names, since a cell can hold nothing else or since they are made and taken. */
  const proven = new Set(known);
  const doubts: [Cell, Term][] = [];
  const takers = slots.filter((slot) => !isMade(slot));
  // Results come first, as their names may be the only ones that recipes have.
  for (const slot of [...slots.filter(isMade), ...takers]) {
    const [cells, lists]: Cell[][] = [[], []];
    for (const row of rows) {
      const cell = filledCell(row, slot.goods);
      if (!cell) continue;
      const { text } = cell;
      if (text.length > LIMITS.cellLength) {
        complain("bad-value", document, cell, `is longer than ${LIMITS.cellLength} characters`);
        continue;
      }
      const hasAmount = filledCell(row, slot.amount) !== undefined;
      const isOneProduct = isMade(slot) && !slot.goods.words.endsWith("s") && !statesAmount(text) && !/[+%]/.test(text);
      const isName = side || hasAmount || (!slot.prose && (slot.amount || isOneProduct));
      const listed = (): Term[] => (exact && exactTermsOf(text)) || termsOf(text, isKnown);
      const isNothing = NOTHING.test(text) && !isKnown(text) && !hasAmount;
      const found = isNothing ? [] : isName ? [{ good: exact ? text : oneLine(text) }] : listed();
      terms.set(cell, found);
      cells.push(cell);
      if (!isName) lists.push(cell);
      const isOwnRow = isMade(slot) && takers.every(({ goods }) => !filledCell(row, goods));
      // Where products name the recipes, `9mm ammo` is such a name, and `1-3 gem` is not.
      const namesRecipe = isName && !recipe && isMade(slot) && !/^\W?[\d.,~–-]+x? /.test(text);
      for (const term of found) {
        const isMadeToo = !isMade(slot) && isKnown(term.good);
        if (exact || hasAmount || isOwnRow || namesRecipe || isMadeToo) proven.add(folded(term.good));
        else if (isDoubtful(term, !isName)) doubts.push([cell, term]);
      }
    }
    settleTrailing(lists, terms, isKnown, slot.prose || !isMade(slot) ? document : undefined);
    if (isMade(slot)) for (const { good } of cells.flatMap((cell) => terms.get(cell) ?? [])) known.add(folded(good));
  }
  for (const [cell, { good }] of doubts) {
    // A bare number has a message of its own.
    if (proven.has(folded(good)) || BARE_NUMBER.test(good)) continue;
    const hint = `Write each good after one number, as in "2 brick + 3 clay"; for a range, give its average. ${OWN_ROW}`;
    complain("bad-value", document, cell, `is not understood: ${quote(good)} seems to hold more than a name`, hint);
  }
  return terms;
}

/** `plank 2` is two planks only where the whole column is written so. */
function settleTrailing(
  cells: Cell[],
  terms: Map<Cell, Term[]>,
  isKnown: (name: string) => boolean,
  document: Document | undefined,
): void {
  const all = cells.flatMap((cell) => terms.get(cell) ?? []);
  const alwaysTrails = all.length > 1 && all.every(withTrailingAmount);
  for (const cell of cells) {
    for (const term of terms.get(cell) ?? []) {
      const trailing = isKnown(term.good) ? undefined : withTrailingAmount(term);
      if (!trailing) continue;
      if (alwaysTrails) Object.assign(term, trailing);
      else if (document) {
        const hint = `Write "${trailing.amount} ${trailing.good}" if it is an amount, or "1 ${term.good}" if it is part of the name.`;
        complain("bad-value", document, cell, `has ${quote(term.good)}, whose number may be an amount or not`, hint);
        break;
      }
    }
  }
}
