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

const MOST_SUGGESTED = 5;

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
