/** Makes one good of a name's spellings, and doubts what is left over. */
import type { Document } from "../../document/tree.js";
import { quote } from "../../text.js";
import { type Cell, complain } from "../cells.js";
import { namesWithin } from "./prose.js";
import { madeBy, type SheetRecipe } from "./recipes.js";
import { firstSpellings, singularsOf } from "./spellings.js";
import { OWN_ROW } from "./stacks.js";

/** As in `any planks`, or the tag `#planks`. */
const ANY_OF_A_KIND = /^(any |#\p{L})/iu;

/** What is made keeps its spelling. */
export function unifyNames(entries: SheetRecipe[], document: Document): void {
  const [results, taken] = [entries.flatMap(madeBy), entries.flatMap(({ ingredients }) => ingredients)];
  const spellingOf = firstSpellings([...results, ...taken].map(({ good }) => good));
  for (const stack of [...results, ...taken]) stack.good = spellingOf(stack.good) ?? stack.good;
  const made = new Set(results.map(({ good }) => good));
  const pluralOf = (name: string): string | undefined => {
    const plural = /^[A-Z]$/.test(name) ? undefined : spellingOf(`${name}s`);
    return plural !== undefined && made.has(plural) ? plural : undefined;
  };
  const otherNumber = (name: string): string | undefined =>
    singularsOf(name).map(spellingOf).find(Boolean) ?? pluralOf(name);
  // Four `brick` make one block of `bricks`, so these two are not one good.
  const apart = new Set<string>();
  for (const entry of entries.filter(({ ingredients }) => ingredients.length === 1)) {
    const [[{ good, amount = 1 }], [product]] = [entry.ingredients, madeBy(entry)];
    if (product && product.good === pluralOf(good) && (product.amount ?? 1) <= amount) apart.add(good);
  }
  const settled = (name: string): string => (made.has(name) || apart.has(name) ? name : (otherNumber(name) ?? name));
  for (const stack of taken) stack.good = settled(stack.good);
  for (const entry of entries) {
    entry.fluids = new Set([...entry.fluids].map((name) => settled(spellingOf(name) ?? name)));
  }
  for (const key of ["categories", "technologies"] as const) {
    const first = firstSpellings(entries.flatMap((entry) => [...entry[key].keys()]));
    const respelt = ([name, cell]: [string, Cell]): [string, Cell] => [first(name) ?? name, cell];
    for (const entry of entries) entry[key] = new Map([...entry[key]].map(respelt));
  }
  const byLastWord = new Map([...made].map((name) => [lastWordOf(name), name]));
  // What nothing makes becomes a resource, which a choice such as `coal or charcoal` must not.
  for (const { good, cell } of taken.filter(({ good }) => !made.has(good))) {
    const { names, joined } = namesWithin(good);
    const known = names.map((name) => spellingOf(name) ?? otherNumber(name));
    const ofKind = ANY_OF_A_KIND.test(good) ? byLastWord.get(lastWordOf(good)) : undefined;
    const within = ofKind ?? known.find((name) => name !== undefined && (joined || made.has(name)));
    if (within === undefined) continue;
    const fault = `is not understood: nothing makes ${quote(good)}, which may stand for ${quote(within)}`;
    complain("bad-value", document, cell, fault, `Name one good, and give each choice a recipe of its own. ${OWN_ROW}`);
  }
}

function lastWordOf(name: string): string | undefined {
  return name
    .toLowerCase()
    .replace(/s$/, "")
    .split(/[\s_:#-]/)
    .at(-1);
}
