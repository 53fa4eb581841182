import { numberHint, parseNumber } from "../../model/scalars.js";
import type { ProblemList } from "../problems.js";
import { type Position, quote } from "../text.js";
import { type Cell, nameOfCell } from "./cells.js";

type Mark = "." | ",";

/** Thousands in one country, and three decimals in another. */
const AMBIGUOUS = /^[1-9]\d{0,2}([.,])\d{3}$/;
const SPACED_THOUSANDS = /^\d{1,3}(?:[ \u00a0\u202f'\u2019]\d{3})+(?:[.,]\d+)?$/;
const WITH_DECIMAL_MARK: Record<Mark, RegExp> = {
  ".": /^(?:\d*|[1-9]\d{0,2}(?:,\d{3})+)(?:\.\d*)?(?:e[-+]?\d+)?\s*%?$/i,
  ",": /^(?:\d*|[1-9]\d{0,2}(?:\.\d{3})+)(?:,\d+)?(?:e[-+]?\d+)?\s*%?$/i,
};

/** Reads the numbers of one table, which a spreadsheet writes in the manner of its country. */
export class Figures {
  /** The decimal mark, where the table's other numbers agree on one. */
  private readonly mark?: Mark;
  private readonly separator: string;
  private readonly problems: ProblemList;
  private readonly locate: (offset: number) => Position;

  constructor(texts: string[], separator: string, problems: ProblemList, locate: (offset: number) => Position) {
    const marks = new Set(texts.map(narrowed).map(markIn));
    if (marks.has(".") !== marks.has(",")) this.mark = marks.has(".") ? "." : ",";
    this.separator = separator;
    this.problems = problems;
    this.locate = locate;
  }

  /** The number in a part of a cell. Without one that `fits`, it reports that `what` must be as `rule` says. */
  read(written: string, cell: Cell, what: string, rule: string, fits: (value: number) => boolean): number | undefined {
    const text = narrowed(written);
    if (this.isInDoubt(text)) {
      const [whole, part] = text.split(/[.,]/);
      const describe = (outcome: string) => () => ({
        message: `${what} in ${nameOfCell(cell)} is ${text}, which may mean ${whole}${part} or ${Number(`${whole}.${part}`)}${outcome}`,
        hint: `Write ${whole}${part} with no separator, or ${text}0 for decimals.`,
        ...this.locate(cell.offset),
      });
      if (this.separator === "\t" && text.includes(".")) {
        this.problems.warn("ambiguous-number", describe("; it is read as the second"));
      } else {
        this.problems.error("bad-number", describe(""));
        return undefined;
      }
    }
    const value = this.parse(text);
    if (value !== undefined && fits(value)) return value;
    this.problems.error("bad-number", () => ({
      message: `${what} in ${nameOfCell(cell)} must be ${rule}, not ${quote(text)}`,
      hint: value === undefined ? numberHint(text) : undefined,
      ...this.locate(cell.offset),
    }));
    return undefined;
  }

  /** Bars are typed by hand, and commas part the cells only where they are no decimal mark. */
  private isInDoubt(text: string): boolean {
    const mark = AMBIGUOUS.exec(text)?.[1];
    if (!mark || this.mark || this.separator === "|") return false;
    return !(mark === "." && this.separator === ",");
  }

  private parse(text: string): number | undefined {
    if (this.separator === "|") return parseNumber(text);
    const figure = SPACED_THOUSANDS.test(text) ? text.replace(/[^\d.,]/g, "") : text;
    const mark = markIn(figure) ?? (AMBIGUOUS.test(figure) ? this.mark : undefined);
    if (mark === undefined) return parseNumber(figure);
    return parseNumber(figure.replaceAll(mark === "." ? "," : ".", "").replace(",", "."));
  }
}

/** East Asian keyboards type digits and signs in a wide form. */
function narrowed(text: string): string {
  return text.replace(/[\uff01-\uff5e]/g, (wide) => wide.normalize("NFKC"));
}

/** The one decimal mark with which the text is a number. */
function markIn(text: string): Mark | undefined {
  const [point, comma] = [WITH_DECIMAL_MARK["."].test(text), WITH_DECIMAL_MARK[","].test(text)];
  return point === comma || !/\d/.test(text) ? undefined : point ? "." : ",";
}
