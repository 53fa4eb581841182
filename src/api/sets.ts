import * as sets from "../cli/sets.js";
import { badInput, type Problem } from "../model/errors.js";
import type { Game } from "../model/game.js";
import { warningsBeforeGenerating } from "../query/check/before-generating.js";
import type { LoadedGame } from "../read/loaded.js";

/** A game's recipes and technologies. Only `loadSet` makes one. */
export interface RecipeSet {
  readonly name: string;
  readonly warnings: readonly Problem[];
}

/** A file's contents, and the name that messages call it by. */
export interface FileContents {
  fileName: string;
  content: string | Uint8Array;
}

/** Kept apart from the sets, so that the model is free to change. */
const games = new WeakMap<RecipeSet, Game>();

/** Loads a built-in set by name, or a recipe set, dump or technology table from a path or from its contents. */
export async function loadSet(source: string | FileContents): Promise<RecipeSet> {
  const loaded = await load(source);
  const set = Object.freeze({ name: loaded.game.name, warnings: await warningsBeforeGenerating(loaded) });
  games.set(set, loaded.game);
  return set;
}

function load(source: string | FileContents): Promise<LoadedGame> {
  return typeof source === "string" ? sets.loadSet(source) : sets.readSet(bytesOf(source), source.fileName);
}

/** @internal */
export function bytesOf({ content }: FileContents): Uint8Array {
  if (content instanceof Uint8Array) return content;
  if (typeof content === "string") return new TextEncoder().encode(content);
  throw badInput("usage", "a file needs its content, as text or bytes");
}

/** @internal */
export function gameOf(set: RecipeSet): Game {
  const game = games.get(set);
  if (game) return game;
  throw badInput("usage", "the set must come from loadSet", { hint: "Write: await loadSet(name)" });
}
