/** The goods, amounts and chances in a row's cells. */
import { badInput } from "../../../model/errors.js";
import type { Document } from "../../document/tree.js";
import { LIMITS } from "../../limits.js";
import { quote } from "../../text.js";
import { type Cell, isFilled, nameOfCell } from "../cells.js";
import { Figures } from "../figures.js";
import type { Column, Columns, Slot } from "./columns.js";
import { exactTermsOf, statesAmount, type Term, termsOf, withTrailingAmount } from "./prose.js";

export interface Stack {
  good: string;
  amount: number;
  chance?: number;
  cell: Cell;
}

const NOTHING = /^(none|nothing|n\/a)$/i;
const SECONDS_IN = new Map(
  Object.entries({ ms: 0.001, m: 60, min: 60, mins: 60, minute: 60, minutes: 60, h: 3600, hour: 3600, hours: 3600 }),
);
const TIME_UNIT = /(?<=\d) ?(s|secs?|seconds?|ms|m|mins?|minutes?|h|hours?)\.?$/i;

/** Names that differ only in this way are one name. */
export function folded(name: string): string {
  return oneLine(name.normalize("NFKC").toLowerCase()).replace(/(?<=\p{L})\.$/u, "");
}

export function oneLine(text: string): string {
  return text.replace(/\s+/g, " ");
}

export function filledCell(row: Cell[], column: Column | undefined): Cell | undefined {
  const cell = column && row[column.at];
  return cell && isFilled(cell.text) ? cell : undefined;
}

export class StackReader {
  private readonly document: Document;
  private readonly figures: Figures;
  private readonly terms = new Map<Cell, Term[]>();

  constructor(columns: Columns, rows: Cell[][], separator: string, document: Document) {
    this.document = document;
    const known = new Set(columns.recipe?.texts.map(folded));
    const isKnown = (name: string): boolean => known.has(folded(name));
    // Results come first, as their names may be the only ones that recipes have.
    for (const slot of columns.slots.toSorted((a, b) => Number(isResult(b)) - Number(isResult(a)))) {
      const terms = this.readTerms(slot, rows, columns, isKnown);
      if (isResult(slot)) for (const { good } of terms) known.add(folded(good));
    }
    const numeric = [
      columns.made,
      columns.madeChance,
      columns.time,
      ...columns.slots.flatMap((s) => [s.amount, s.chance]),
    ];
    const texts = [
      ...numeric.flatMap((column) => column?.texts.map((text) => text.replace(TIME_UNIT, "")) ?? []),
      ...[...this.terms.values()].flat().flatMap(({ amount = "", chance = "" }) => [amount, chance]),
    ];
    this.figures = new Figures(texts, separator, document.problems, document.locate);
  }

  private readTerms(slot: Slot, rows: Cell[][], { exact, side }: Columns, isKnown: (name: string) => boolean): Term[] {
    const cells = rows.flatMap((row) => {
      const cell = filledCell(row, slot.goods);
      if (!cell) return [];
      const { text } = cell;
      if (text.length > LIMITS.cellLength) {
        this.complain("bad-value", cell, `is longer than ${LIMITS.cellLength} characters`);
        return [];
      }
      const isOneProduct =
        isResult(slot) && !slot.goods.words.endsWith("s") && !statesAmount(text) && !/[+%]/.test(text);
      const isName = side || filledCell(row, slot.amount) || (!slot.prose && (slot.amount || isOneProduct));
      const listed = (): Term[] => (exact && exactTermsOf(text)) || termsOf(text, isKnown);
      const isNothing = NOTHING.test(text) && !isKnown(text) && !filledCell(row, slot.amount);
      this.terms.set(cell, isNothing ? [] : isName ? [{ good: exact ? text : oneLine(text) }] : listed());
      return isName ? [] : [cell];
    });
    const all = (): Term[] => cells.flatMap((cell) => this.terms.get(cell) ?? []);
    const mayTrail = (term: Term): boolean => !isKnown(term.good) && withTrailingAmount(term) !== undefined;
    const alwaysTrails = all().length > 1 && all().every((term) => withTrailingAmount(term));
    for (const cell of cells) {
      const terms = this.terms.get(cell) ?? [];
      const doubtful = terms.find(mayTrail);
      if (alwaysTrails)
        this.terms.set(
          cell,
          terms.map((term) => (mayTrail(term) && withTrailingAmount(term)) || term),
        );
      else if (doubtful && (slot.prose || !isResult(slot))) {
        const { good, amount } = withTrailingAmount(doubtful) as Term;
        const hint = `Write "${amount} ${good}" if it is an amount, or "1 ${doubtful.good}" if it is part of the name.`;
        this.complain("bad-value", cell, `has ${quote(doubtful.good)}, whose number may be an amount or not`, hint);
      }
    }
    return rows.flatMap((row) => this.terms.get(row[slot.goods.at]) ?? []);
  }

  /** Undefined where the slot is left empty, which is not the same as saying "nothing". */
  stacksIn(row: Cell[], slot: Slot): Stack[] | undefined {
    const [cell, amountCell] = [filledCell(row, slot.goods), filledCell(row, slot.amount)];
    if (!cell) {
      if (amountCell && amountCell.text !== "0") this.complain("bad-row", amountCell, "holds an amount of no good");
      return undefined;
    }
    return (this.terms.get(cell) ?? []).flatMap(({ good, amount, chance }): Stack[] => {
      if (/^[\d\s.,]+$/.test(good) && !amountCell && amount === undefined) {
        this.complain("bad-value", cell, `has the number ${good} where a name should be`);
        return [];
      }
      const count = amountCell ? this.amount(amountCell.text, amountCell) : this.amount(amount ?? "1", cell);
      return [
        { good, amount: count, chance: chance ? this.chance(chance, cell) : this.chanceIn(row, slot.chance), cell },
      ];
    });
  }

  amount(text: string, cell: Cell): number {
    const figure = text.replace(/^[x×] ?| ?[x×]$/i, "");
    return this.figures.read(figure, cell, "the amount", "a number above 0", isPositive) ?? 1;
  }

  chanceIn(row: Cell[], column: Column | undefined): number | undefined {
    const cell = filledCell(row, column);
    return cell && this.chance(column?.unit === "%" && !cell.text.endsWith("%") ? `${cell.text}%` : cell.text, cell);
  }

  private chance(text: string, cell: Cell): number | undefined {
    const rule = "above 0 and at most 1, such as 0.25 or 25%";
    const chance = this.figures.read(text, cell, "the chance", rule, (value) => value > 0 && value <= 1);
    return chance === 1 ? undefined : chance;
  }

  /** Undefined for 0, which stands for no time worth stating. */
  seconds(cell: Cell, column: Column): number | undefined {
    const unit = TIME_UNIT.exec(cell.text)?.[1].toLowerCase() ?? column.unit ?? "s";
    const fits = (value: number): boolean => value === 0 || isPositive(value);
    const time = this.figures.read(cell.text.replace(TIME_UNIT, ""), cell, "the time", "a number of seconds", fits);
    return time ? time * (SECONDS_IN.get(unit) ?? 1) : undefined;
  }

  refuse(cell: Cell, fault: string): never {
    throw badInput("too-large", `${nameOfCell(cell)} ${fault}`, this.document.locate(cell.offset));
  }

  complain(code: string, cell: Cell, fault: string, hint?: string): void {
    const { problems, locate } = this.document;
    problems.error(code, () => ({ message: `${nameOfCell(cell)} ${fault}`, hint, ...locate(cell.offset) }));
  }
}

function isResult({ goods }: Slot): boolean {
  return goods.role === "result";
}

function isPositive(value: number): boolean {
  return value >= 1 / LIMITS.number && value <= LIMITS.number;
}
