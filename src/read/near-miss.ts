import { distance } from "fastest-levenshtein";

/** Below this, one letter makes another word more often than a slip: tin and pin, coal and coil. */
const SHORTEST_COMPARED = 5;
const LONGEST_COMPARED = 200;

/**
 * The known name that a new name is most likely a slip for. Stricter than a hint for a name that is wrong for certain,
 * since this one may be meant: another number makes another tier, and is no slip.
 */
export function nearMiss(name: string, known: Iterable<string>): string | undefined {
  if (name.length > LONGEST_COMPARED) return undefined;
  const typed = plain(name);
  const digits = digitsOf(typed);
  let close: string | undefined;
  for (const candidate of known) {
    if (candidate === name || Math.abs(candidate.length - name.length) > 3) continue;
    const other = plain(candidate);
    if (other === typed) return candidate;
    if (close !== undefined || Math.max(typed.length, other.length) < SHORTEST_COMPARED) continue;
    const edits = distance(typed, other);
    if ((edits === 1 || (edits === 2 && isSwap(typed, other))) && digitsOf(other) === digits) close = candidate;
  }
  return close;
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
