import { distance } from "fastest-levenshtein";
import { appendTo } from "./queries.js";

const LONGEST_COMPARED = 200;
const MOST_SUGGESTED = 5;
/** Below this, one letter makes another word more often than a slip: tin and pin, coal and coil. */
const SHORTEST_COMPARED = 5;

/** A hint such as "plaet: did you mean plate?", where one of the known names is close. */
export function didYouMean(name: string, known: Iterable<string>): string | undefined {
  if (name.length > LONGEST_COMPARED) return undefined;
  const typed = name.toLowerCase();
  const lookalikes = [name.normalize("NFKC"), name.normalize("NFD")].filter((form) => form !== name);
  let best: string | undefined;
  let limit = Math.min(typed.length - 1, Math.max(2, Math.floor(typed.length / 4)));
  for (const candidate of known) {
    if (lookalikes.includes(candidate)) return `${name} looks like ${candidate}, but has other Unicode characters.`;
    if (Math.abs(candidate.length - typed.length) > limit) continue;
    const edits = distance(typed, candidate.toLowerCase());
    if (edits <= limit) [best, limit] = [candidate, edits - 1];
  }
  return best === undefined ? undefined : `${name}: did you mean ${best}?`;
}

/** For a thing in the game, which players call by a part of its name: "gears" points to iron-gear-wheel. */
export function didYouMeanThing(name: string, known: Iterable<string>): string | undefined {
  const names = [...known];
  const part = name
    .trim()
    .toLowerCase()
    .replaceAll(" ", "-")
    .replace(/(?<=...)s$/, "");
  const holding = names.filter((one) => part !== "" && one.toLowerCase().includes(part));
  const more = holding.length - MOST_SUGGESTED;
  if (more > 1) holding.splice(MOST_SUGGESTED, more, `${more} more`);
  const choices = holding.length > 1 ? `${holding.slice(0, -1).join(", ")} or ${holding.at(-1)}` : holding[0];
  return didYouMean(name, names) ?? (choices && `${name}: did you mean ${choices}?`);
}

/** Finds the known name that a new name is most likely a slip for. */
export type NearMissFinder = (name: string) => string | undefined;

/**
 * Stricter than a hint for a name that is wrong for certain, since this one may be meant: another number makes another
 * tier, and is no slip. The known names are grouped once, when first needed, so each new name meets few of them.
 */
export function nearMissesAmong(known: () => Iterable<string>): NearMissFinder {
  let byDigits: ReturnType<typeof groupedByDigits> | undefined;
  return (name) => {
    if (name.length > LONGEST_COMPARED) return undefined;
    byDigits ??= groupedByDigits(known());
    const typed = plain(name);
    let close: string | undefined;
    for (const [candidate, letters] of byDigits.get(digitsOf(name)) ?? []) {
      if (candidate === name || Math.abs(candidate.length - name.length) > 3) continue;
      if (letters === typed && !(isFormula(name) && isFormula(candidate))) return candidate;
      if (close === undefined && isOneSlipApart(typed, letters)) close = candidate;
    }
    return close;
  };
}

/** Each name with its plain letters. */
function groupedByDigits(names: Iterable<string>): Map<string, [string, string][]> {
  const groups = new Map<string, [string, string][]>();
  for (const name of names) appendTo(groups, digitsOf(name), [name, plain(name)]);
  return groups;
}

function isOneSlipApart(a: string, b: string): boolean {
  if (Math.abs(a.length - b.length) > 1 || Math.max(a.length, b.length) < SHORTEST_COMPARED) return false;
  // One slip cannot touch both ends, and this test is far cheaper than a distance.
  if (a[0] !== b[0] && a.at(-1) !== b.at(-1)) return false;
  const edits = distance(a, b);
  return edits === 1 || (edits === 2 && isSwap(a, b));
}

/** `CO` or `Co`, in which letter case means something. */
export function isFormula(name: string): boolean {
  return /^(?:[A-Z][a-z]?\d*)+$/.test(name);
}

function plain(name: string): string {
  return name
    .normalize("NFKC")
    .toLowerCase()
    .replace(/[\s_-]/g, "");
}

function digitsOf(name: string): string {
  return name.replace(/\D/g, "");
}

/** Two neighbouring letters typed in the wrong order. */
function isSwap(a: string, b: string): boolean {
  const at = [...a].findIndex((letter, i) => letter !== b[i]);
  return at >= 0 && `${a.slice(0, at)}${a[at + 1]}${a[at]}${a.slice(at + 2)}` === b;
}
