import { distance } from "fastest-levenshtein";
import { appendTo } from "../model/queries.js";

/** Below this, one letter makes another word more often than a slip: tin and pin, coal and coil. */
const SHORTEST_COMPARED = 5;
const LONGEST_COMPARED = 200;

/** Finds the known name that a new name is most likely a slip for. */
export type NearMissFinder = (name: string) => string | undefined;

/**
 * Stricter than a hint for a name that is wrong for certain, since this one may be meant: another number makes another
 * tier, and is no slip. The known names are grouped once, when first needed, so each new name meets few of them.
 */
export function nearMissesAmong(known: () => Iterable<string>): NearMissFinder {
  let byDigits: Map<string, Spelling[]> | undefined;
  return (name) => {
    if (name.length > LONGEST_COMPARED) return undefined;
    byDigits ??= groupedByDigits(known());
    const typed = plain(name);
    let close: string | undefined;
    for (const { name: candidate, letters } of byDigits.get(digitsOf(name)) ?? []) {
      if (candidate === name || Math.abs(candidate.length - name.length) > 3) continue;
      if (letters === typed) return candidate;
      if (close === undefined && isOneSlipApart(typed, letters)) close = candidate;
    }
    return close;
  };
}

interface Spelling {
  name: string;
  /** Without letter case or separators. */
  letters: string;
}

function groupedByDigits(names: Iterable<string>): Map<string, Spelling[]> {
  const groups = new Map<string, Spelling[]>();
  for (const name of names) appendTo(groups, digitsOf(name), { name, letters: plain(name) });
  return groups;
}

function isOneSlipApart(a: string, b: string): boolean {
  if (Math.abs(a.length - b.length) > 1 || Math.max(a.length, b.length) < SHORTEST_COMPARED) return false;
  // One slip cannot touch both ends, and this test is far cheaper than a distance.
  if (a[0] !== b[0] && a.at(-1) !== b.at(-1)) return false;
  const edits = distance(a, b);
  return edits === 1 || (edits === 2 && isSwap(a, b));
}

function plain(name: string): string {
  return name.toLowerCase().replace(/[\s_-]/g, "");
}

function digitsOf(name: string): string {
  return name.replace(/\D/g, "");
}

/** Two neighbouring letters typed in the wrong order. */
function isSwap(a: string, b: string): boolean {
  const at = [...a].findIndex((letter, i) => letter !== b[i]);
  return at >= 0 && `${a.slice(0, at)}${a[at + 1]}${a[at]}${a.slice(at + 2)}` === b;
}
