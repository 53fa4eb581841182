import { distance } from "fastest-levenshtein";

const LONGEST_COMPARED = 200;

/** A hint such as "plaet: did you mean plate?", where one of the known names is close. */
export function didYouMean(name: string, known: Iterable<string>): string | undefined {
  if (name.length > LONGEST_COMPARED) return undefined;
  const typed = name.toLowerCase();
  let best: string | undefined;
  let limit = Math.min(typed.length - 1, Math.max(2, Math.floor(typed.length / 4)));
  for (const candidate of known) {
    if (Math.abs(candidate.length - typed.length) > limit) continue;
    const edits = distance(typed, candidate.toLowerCase());
    if (edits <= limit) [best, limit] = [candidate, edits - 1];
  }
  return best === undefined ? undefined : `${name}: did you mean ${best}?`;
}
