/** The words that people head a sheet's columns with. */

export type Side = "ingredient" | "result";

export type Role =
  | "recipe"
  | Side
  /** A good whose side the heading leaves open. */
  | "good"
  /** Says of each row's good which side it is on. */
  | "side"
  | "amount"
  | "chance"
  | "time"
  | "category"
  | "technology"
  | "fluid"
  /** Ingredients where no other column has them, and else a technology. */
  | "requirement"
  | "remark";

export interface Heading {
  role: Role;
  /** Whose amount or chance it is, where it says. */
  side?: Side;
  /** Of `Ingredient 2` or `Qty B`. */
  index?: string;
  /** What stands in brackets, such as `s` or `%`. */
  unit?: string;
  /** In lower case, without index and unit. */
  words: string;
}

const INGREDIENT =
  "ingredients?|ingr?|inputs?|in|materials?|mats?|components?|reagents?|parts?|resources?|consumes|takes|made (?:from|of)";
const RESULT = "results?|outputs?|out|products?|produces|yields?|makes|gives|creates";
const AMOUNT = "amounts?|amt|quantity|quantities|qty|count|number|num|units|how many|n";
const CHANCE = "chance|probability|prob|odds";
const THING = "(?: (?:items?|goods?|names?|id|list))?";

export const SIDE_WORDS: Record<Side, RegExp> = {
  ingredient: new RegExp(`^(?:${INGREDIENT})$`, "i"),
  result: new RegExp(`^(?:${RESULT}|by-?product)$`, "i"),
};

function qualified(noun: string, side: string): string {
  return `(?:${side})${THING} (?:${noun})|(?:${noun})(?: of)? (?:${side})`;
}

const MEANINGS: [string, Role, Side?][] = [
  ["recipes?(?: (?:name|id))?|name|id|craft|blueprint", "recipe"],
  [`(?:required |raw )?(?:${INGREDIENT})${THING}`, "ingredient"],
  [`(?:${RESULT}|by ?products?)${THING}|crafted item`, "result"],
  ["(?:items?|goods?)(?: (?:name|id))?", "good"],
  ["side|role|kind|direction|flow|in out|input output|io|i o|type", "side"],
  [`${qualified(AMOUNT, `${INGREDIENT}|needed|required|used`)}|needed`, "amount", "ingredient"],
  [`${qualified(AMOUNT, `${RESULT}|by ?product|made|produced|crafted`)}|batch(?: size)?`, "amount", "result"],
  [AMOUNT, "amount"],
  [`${CHANCE}|${qualified(CHANCE, `${RESULT}|by ?product|drop`)}`, "chance", "result"],
  [
    "(?:(?:craft|crafting|build|production|process|processing) )?(?:time|duration)|seconds|secs?|energy required",
    "time",
  ],
  [
    "(?:(?:craft|crafting|recipe) )?(?:category|categories|machine|building|station|facility|workbench)|(?:made|crafted) (?:in|at)",
    "category",
  ],
  [
    "(?:required |unlocking |unlock )?(?:technology|technologies|tech|research)(?: required)?|unlock(?:ed)?(?: (?:by|at|with))?",
    "technology",
  ],
  ["(?:is )?(?:fluid|liquid)", "fluid"],
  ["requires|requirements?|needs|costs?", "requirement"],
  ["notes?|comments?|remarks?|description|icon|image|no|changed|original .*", "remark"],
];
const PATTERNS = MEANINGS.map(([words, role, side]) => ({ pattern: new RegExp(`^(?:${words})$`), role, side }));
const LONGEST_HEADING = 100;

/** Undefined for a heading that means nothing here. */
export function headingOf(text: string): Heading | undefined {
  if (text.startsWith("#") && headingOf(text.replace(/^#+/, ""))?.role !== "recipe")
    return { role: "remark", words: text };
  if (text.length > LONGEST_HEADING) return undefined;
  const spaced = text.replace(/([a-z])([A-Z])/g, "$1 $2").toLowerCase();
  const [stated = "", bracketed, trailing] =
    /[([]\s*([^)\]]*?)\s*[)\]]|(?<=\w)(?:[ _]in)?[ _](s|secs?|seconds|ms|mins?|minutes|hours|ticks)$|%/.exec(spaced) ??
    [];
  const unit = bracketed ?? trailing ?? (stated || undefined);
  const tokens: string[] = spaced.replace(stated, " ").match(/\p{L}+|\d+/gu) ?? [];
  const numbered = tokens.find((token, i) => /^\d+$/.test(token) || (i > 0 && /^[a-h]$/.test(token)));
  const words = tokens.filter((token) => token !== numbered).join(" ");
  const meaning = PATTERNS.find(({ pattern }) => pattern.test(words));
  return meaning && { role: meaning.role, side: meaning.side, index: numbered, unit, words };
}
