/** Lists of goods as people write them in a cell: `3 plank + 2 stick`, `plank x3, stick x2`, `gem (25%)`. */

export interface Term {
  good: string;
  /** As written. */
  amount?: string;
  chance?: string;
}

const FIGURE = String.raw`(?:\d{1,3}(?:[ \u00a0\u202f]\d{3})+|\d[\d.,]*|[.,]\d+)(?:e[-+]?\d+)?(?:/\d+)?`;
const LEADING = new RegExp(String.raw`^(-?${FIGURE})(?:\s*[×*]\s*|x\s*|\s+x\s+|\s+)(\S.*)$`, "is");
const MARKED = new RegExp(String.raw`^(.*?\S)(?:\s?[×*:=]\s?| x ?| ?\(x?(?=[^(]*\)$))(-?${FIGURE})x?\)?$`, "is");
const TRAILING = new RegExp(String.raw`^(.*\S) (${FIGURE})x?$`, "is");
const CHANCE = /^(.*?\S)(?: ?\(| ?@ ?| at | )(\d[\d.,]* ?%)(?: chance)?\)?$/is;
/** Not the comma of `0,5`, the plus of `sword +1` or `1e+21`, or any mark in brackets. */
const BETWEEN =
  /(\n|;|,(?!\d)|(?<!\d),|(?<= )\+(?= )|(?<! |\de)\+(?!\d*$)|(?<= )\+(?=\d+x? )| (?:and|&) (?=\d))(?![^()]{0,100}\))/i;
const EXACT_BETWEEN = / \+ (?=\d\S* )/;
const MOST_PIECES_IN_A_NAME = 4;

export function statesAmount(text: string): boolean {
  const [first] = text.slice(0, 200).split(BETWEEN);
  return LEADING.test(first.trim()) || MARKED.test(first.trim());
}

/** A cell of the randomizer's own table. */
export function exactTermsOf(text: string): Term[] | undefined {
  const matches = text.split(EXACT_BETWEEN).map((term) => /^(\d\S*) (.+)$/s.exec(term));
  return matches.every((match) => match !== null) ? matches.map(([, amount, good]) => ({ amount, good })) : undefined;
}

/** A known name stays whole, whatever commas or numbers it holds. */
export function termsOf(text: string, isKnown: (name: string) => boolean): Term[] {
  // Separators are at the odd places.
  const pieces = text.split(BETWEEN);
  const terms: Term[] = [];
  for (let first = 0; first < pieces.length; first += 2) {
    const upTo = (last: number): Term => termOf(pieces.slice(first, last + 1).join(""), isKnown);
    let last = Math.min(pieces.length - 1, first + 2 * (MOST_PIECES_IN_A_NAME - 1));
    while (last > first && !isKnown(upTo(last).good)) last -= 2;
    terms.push(upTo(last));
    first = last;
  }
  return terms.filter(({ good }) => good !== "");
}

function termOf(written: string, isKnown: (name: string) => boolean): Term {
  const text = written.replace(/\s+/g, " ").trim();
  if (isKnown(text)) return { good: text };
  const [, rest = text, chance] = CHANCE.exec(text) ?? [];
  const leading = LEADING.exec(rest);
  if (leading) return { good: leading[2], amount: leading[1], chance };
  const [, good = rest, amount] = MARKED.exec(rest) ?? [];
  return { good, amount, chance };
}

/** `plank 2` read as two planks, which it may or may not mean. */
export function withTrailingAmount(term: Term): Term | undefined {
  const match = term.amount === undefined ? TRAILING.exec(term.good) : null;
  return match ? { ...term, good: match[1], amount: match[2] } : undefined;
}
