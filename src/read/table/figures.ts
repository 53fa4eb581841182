import { numberHint, parseNumber } from "../../model/scalars.js";
import type { Document } from "../document/tree.js";
import { quote } from "../text.js";
import { type Cell, nameOfCell } from "./cells.js";

type Mark = "." | ",";

/** Thousands in one country, and three decimals in another. */
const AMBIGUOUS = /^[1-9]\d{0,2}[.,]\d{3}$/;
const SPACED_THOUSANDS = /^\d{1,3}(?:[ \u00a0\u202f'\u2019]\d{3})+(?:[.,]\d+)?$/;
const WITH_DECIMAL_MARK: Record<Mark, RegExp> = {
  ".": /^(?:\d*|[1-9]\d{0,2}(?:,\d{3})+)(?:\.\d*)?(?:e[-+]?\d+)?\s*%?$/i,
  ",": /^(?:\d*|[1-9]\d{0,2}(?:\.\d{3})+)(?:,\d+)?(?:e[-+]?\d+)?\s*%?$/i,
};

/** The number in a part of a cell. Without one that `fits`, it reports that `what` must be as `rule` says. */
export type FigureReader = (
  written: string,
  cell: Cell,
  what: string,
  rule: string,
  fits: (value: number) => boolean,
) => number | undefined;

/** For one table, whose numbers are `texts`. A spreadsheet writes them in the manner of its country. */
export function figureReader(texts: string[], separator: string, { problems, locate }: Document): FigureReader {
  const marks = new Set(texts.map(narrowed).flatMap((text) => markIn(text) ?? []));
  const [agreed] = marks.size === 1 ? marks : [];
  // Bars are typed by hand, and commas part the cells only where they are no decimal mark.
  const isInDoubt = (text: string): boolean =>
    AMBIGUOUS.test(text) && !agreed && separator !== "|" && !(separator === "," && text.includes("."));
  return (written, cell, what, rule, fits) => {
    const text = narrowed(written);
    const describe = (fault: string, hint?: string) => () => ({
      message: `${what} in ${nameOfCell(cell)} ${fault}`,
      hint,
      ...locate(cell.offset),
    });
    if (isInDoubt(text)) {
      const [whole, part] = text.split(/[.,]/);
      const doubt = `is ${text}, which may mean ${whole}${part} or ${Number(`${whole}.${part}`)}`;
      const hint = `Write ${whole}${part} with no separator, or ${text}0 for decimals.`;
      if (separator !== "\t" || text.includes(",")) {
        problems.error("bad-number", describe(doubt, hint));
        return undefined;
      }
      problems.warn("ambiguous-number", describe(`${doubt}; it is read as the second`, hint));
    }
    const value = separator === "|" ? parseNumber(text) : parseLocal(text, agreed);
    if (value !== undefined && fits(value)) return value;
    const hint = value === undefined ? numberHint(text) : undefined;
    problems.error("bad-number", describe(`must be ${rule}, not ${quote(text)}`, hint));
    return undefined;
  };
}

/** `agreed` is the decimal mark of the table's other numbers. */
function parseLocal(text: string, agreed: Mark | undefined): number | undefined {
  const figure = SPACED_THOUSANDS.test(text) ? text.replace(/[^\d.,]/g, "") : text;
  const mark = markIn(figure) ?? (AMBIGUOUS.test(figure) ? agreed : undefined);
  if (mark === undefined) return parseNumber(figure);
  return parseNumber(figure.replaceAll(mark === "." ? "," : ".", "").replace(",", "."));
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
