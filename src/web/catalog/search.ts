import type { GoodId } from "../../model/game.js";
import type { Entry } from "./catalog.js";
import { NICKNAMES } from "./nicknames.js";
import type { Titles } from "./words.js";

/** Folds case, accents and separators, so that "Gear wheel" finds `iron-gear-wheel`. */
export function fold(text: string): string {
  const bare = text.normalize("NFKD").replace(/[\u0300-\u036f]/g, "");
  return bare.toLowerCase().replace(/[-_\s]+/g, " ");
}

function singular(word: string): string {
  return word
    .replace(/(?<=..)ies$/, "y")
    .replace(/(?<=..(?:ss|x|ch|sh))es$/, "")
    .replace(/(?<=..[^s])s$/, "");
}

/** A phrase as typed, in the singular, and with the game's words for the players'. */
function readingsOf(phrase: string): string[] {
  const plain = phrase.split(" ").map(singular).join(" ");
  const formal = [phrase, plain].map((text) =>
    NICKNAMES.reduce((words, [said, meant]) => words.replace(` ${said} `, ` ${meant} `), ` ${text} `).trim(),
  );
  return [...new Set([phrase, plain, ...formal])];
}

/** Gives what matches every word of a query, best first. `fieldsOf` lists a thing's texts, the weightiest first. */
export function searcher<T>(things: readonly T[], fieldsOf: (thing: T) => string[]): (query: string) => readonly T[] {
  let index: string[][] | undefined;
  return (query) => {
    const phrase = fold(query).trim();
    if (phrase === "") return things;
    index ??= things.map((thing) => widening(fieldsOf(thing).map(fold)));
    const rankers = readingsOf(phrase).map(ranker);
    const ranks: T[][] = [];
    index.forEach((texts, position) => {
      const rank = Math.min(...rankers.map((rankOf) => rankOf(texts)));
      if (rank === Infinity) return;
      ranks[rank] ??= [];
      ranks[rank].push(things[position]);
    });
    return ranks.flat();
  };
}

/** From 0 for the very name, to Infinity for no match. */
function ranker(phrase: string): (texts: string[]) => number {
  const words = phrase.split(" ");
  const holdsAll = (text: string): boolean => words.every((word) => text.includes(word));
  return (texts) => {
    if (!holdsAll(texts[texts.length - 1])) return Infinity;
    return texts[0] === phrase ? 0 : ` ${texts[0]}`.includes(` ${phrase}`) ? 1 : 2 + texts.findIndex(holdsAll);
  };
}

/** Each field with all those before it. */
function widening(fields: string[]): string[] {
  return fields.map((_, last) => fields.slice(0, last + 1).join(" "));
}

export function goodFields(good: GoodId, titles: Titles): string[] {
  return [titles.good(good), good];
}

export function recipeFields({ name, now }: Entry, titles: Titles): string[] {
  const names = (stacks: { good: GoodId }[]): string =>
    stacks.flatMap(({ good }) => goodFields(good, titles)).join(" ");
  return [titles.recipe(name), name, names(now.results), names(now.ingredients)];
}
