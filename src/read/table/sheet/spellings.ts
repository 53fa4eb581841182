/** People write `Plank` in one column and `2 planks` in the next. These tell which spellings are one name. */

import { isFormula } from "../../../model/suggest.js";

export function folded(name: string): string {
  return oneLine(name.normalize("NFKC").toLowerCase()).replace(/(?<=\p{L})\.$/u, "");
}

export function oneLine(text: string): string {
  return text.replace(/\s+/g, " ");
}

/** Gives the spellings of one name one key. Where two of them are both chemical formulas, each is its own name. */
export function keysAmong(names: string[]): (name: string) => string {
  const formulas = new Map<string, string>();
  const cased = new Set<string>();
  for (const name of names.filter(isFormula)) {
    if ((formulas.get(folded(name)) ?? name) !== name) cased.add(folded(name));
    formulas.set(folded(name), name);
  }
  return (name) => (cased.has(folded(name)) ? name : folded(name));
}

/** Looks up the first spelling of each of the names. */
export function firstSpellings(names: string[]): (name: string) => string | undefined {
  const keyOf = keysAmong(names);
  const first = new Map(names.toReversed().map((name) => [keyOf(name), name]));
  return (name) => first.get(keyOf(name));
}

/** What the name may be the plural of. `Cs` is caesium. */
export function singularsOf(name: string): string[] {
  if (/^[A-Z]s$/.test(name)) return [];
  return [name.replace(/s$/i, ""), name.replace(/es$/i, ""), name.replace(/ies$/i, "y")].filter(
    (form) => form !== name,
  );
}
