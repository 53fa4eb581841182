/** Lists of goods as people write them in a cell: `3 plank + 2 stick`, `plank x3, stick x2`, `gem (25%)`. */

export interface Term {
  good: string;
  /** As written. */
  amount?: string;
  chance?: string;
  /** A minute. */
  rate?: string;
}

const FIGURE = String.raw`(?:\d{1,3}(?:[ \u00a0\u202f]\d{3})+|\d[\d.,]*|[.,]\d+)(?:e[-+]?\d+)?(?:/\d+)?`;
const LEADING = new RegExp(String.raw`^(-?${FIGURE})(?:\s*[×*]\s*|x\s*|\s+x\s+|\s+)(\S.*)$`, "is");
const MARKED = new RegExp(String.raw`^(.*?\S)(?:\s?[×*:=]\s?| x ?| ?\(x?(?=[^(]*\)$))(-?${FIGURE})x?\)?$`, "is");
const TRAILING = new RegExp(String.raw`^(.*\S) (${FIGURE})x?$`, "is");
const CHANCE = /^(.*?\S)(?: ?\(| ?@ ?| at | )(\d[\d.,]* ?%)(?: chance)?\)?$/is;
/** What may follow an amount: `m³ water`, or `ingot (30/min)`. */
const MEASURED = /^(?:(?:m[³3]|mB) )?(.+?)(?: ?\(?(\d[\d.,]{0,9}) ?(?:m[³3] ?)?(?:\/|per) ?min(?:ute)?\)?)?$/s;
/** Not the comma of `0,5`, the plus of `sword +1` or `1e+21`, or any mark in brackets. A space parts `a:1 b:2`. */
const BETWEEN =
  /(\n|;|,(?!\d)|(?<!\d),|(?<= )\+(?= )|(?<! |\de)\+(?!\d*$)|(?<= )\+(?=\d+x? )| (?:and|&) (?=\d)|(?<=\S:\d{1,9}) (?=[^\s+]\S{0,200}:\d))(?![^()]{0,100}\))/i;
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
  if (leading) {
    const [, good = leading[2], rate] = (!isKnown(leading[2]) && MEASURED.exec(leading[2])) || [];
    return { good, amount: leading[1], chance, rate };
  }
  const [, good = rest, amount] = MARKED.exec(rest) ?? [];
  return { good, amount, chance };
}

/** What is left of an amount that was not understood: `2brick`, `1-3 gem` or `~2 gem`. */
const STARTS_WITH_FIGURE = /^(?:["([~≈<>] ?)?\p{N}|^[x×]\d+ /u;
/** `brick / 3 clay`, `sand:3 lime`, `gem 1-3`, `gem (3)` or `gem 30/min`. */
const HOLDS_FIGURE =
  /(?:^|[\s:=(×*/>[])[x×]?\d[\d.,]*(?:[x×%]|-\d+)? |[\s(:x×]\d+ ?(?:[-–~]|to) ?\d+\)?$|[([]\d+[)\]]$| [x×]\d+$|\d ?\/ ?(?:min|s)| \/ /;

/** Whether the name may hold an amount or a second good, as a sign that its cell was not wholly understood. */
export function isDoubtful({ good, amount }: Term, inList: boolean): boolean {
  return (amount === undefined && STARTS_WITH_FIGURE.test(good)) || (inList && HOLDS_FIGURE.test(good));
}

/** The names within `coal or charcoal`, `plank (any)` or `stack of clay`, and whether they stand as equals. */
export function namesWithin(name: string): { names: string[]; joined: boolean } {
  const joined = name.replace(/^fluid\//, "").split(/\s*[/|&>→]\s*| (?:and|or) /i);
  if (joined.length > 1) return { names: joined, joined: true };
  const bare = name.replace(/ ?\([^()]*\)$|^(?:m?l|k?g|(?:stack|unit|piece)s? of) /i, "");
  return { names: bare === name ? [] : [bare], joined: false };
}

/** `plank 2` read as two planks, which it may or may not mean. */
export function withTrailingAmount(term: Term): Term | undefined {
  const match = term.amount === undefined ? TRAILING.exec(term.good) : null;
  return match ? { ...term, good: match[1], amount: match[2] } : undefined;
}
