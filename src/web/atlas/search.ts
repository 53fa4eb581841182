import type { GoodId } from "../../model/game.js";
import type { Entry } from "./atlas.js";
import { goodTitle, recipeTitle, type ShownGame } from "./words.js";

/** Folds case, accents and separators, so that "Gear wheel" finds `iron-gear-wheel`. */
function fold(text: string): string {
  const bare = text.normalize("NFKD").replace(/[\u0300-\u036f]/g, "");
  return bare.toLowerCase().replace(/[-_\s]+/g, " ");
}

/** Gives what matches every word of a query, best first. `fieldsOf` lists a thing's texts, the weightiest first. */
export function searcher<T>(things: readonly T[], fieldsOf: (thing: T) => string[]): (query: string) => readonly T[] {
  let index: string[][] | undefined;
  return (query) => {
    const phrase = fold(query).trim();
    if (phrase === "") return things;
    index ??= things.map((thing) => widening(fieldsOf(thing).map(fold)));
    const words = phrase.split(" ");
    const holdsAll = (text: string): boolean => words.every((word) => text.includes(word));
    const ranks: T[][] = [];
    index.forEach((texts, position) => {
      if (!holdsAll(texts[texts.length - 1])) return;
      const rank = texts[0] === phrase ? 0 : ` ${texts[0]}`.includes(` ${phrase}`) ? 1 : 2 + texts.findIndex(holdsAll);
      ranks[rank] ??= [];
      ranks[rank].push(things[position]);
    });
    return ranks.flat();
  };
}

/** Each field with all those before it. */
function widening(fields: string[]): string[] {
  return fields.map((_, last) => fields.slice(0, last + 1).join(" "));
}

export function goodFields(game: ShownGame, good: GoodId): string[] {
  return [goodTitle(game, good), good];
}

export function recipeFields({ name, now }: Entry, game: ShownGame): string[] {
  const names = (stacks: { good: GoodId }[]): string => stacks.flatMap(({ good }) => goodFields(game, good)).join(" ");
  return [recipeTitle(game, name), name, names(now.results), names(now.ingredients)];
}
