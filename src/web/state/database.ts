import { createStore, del, get, set } from "idb-keyval";
import type { Appearance } from "../../model/appearance.js";

const DATABASE = "recipe-randomizer";

/** For what passes the size of localStorage: tables, and the game's names and icons. */
export const FILES = createStore(DATABASE, "tables");

/** The second release kept names and icons here. Use it only after FILES, since a new database gets just one store. */
const RELEASED_APPEARANCES = createStore(DATABASE, "appearances");

/** Gives undefined where the browser refuses the request. */
export async function ifAllowed<T>(request: () => Promise<T>): Promise<T | undefined> {
  try {
    return await request();
  } catch {
    return undefined;
  }
}

const keyOf = (game: string): string => `appearance/${game}`;

/** What this browser was given for a set, by the set's name. */
export function keptAppearance(game: string): Promise<Appearance | undefined> {
  return ifAllowed(async () => (await get(keyOf(game), FILES)) ?? get(game, RELEASED_APPEARANCES));
}

export function keepAppearance(game: string, appearance: Appearance | undefined): Promise<void> {
  return ifAllowed(async () => {
    await (appearance ? set(keyOf(game), appearance, FILES) : del(keyOf(game), FILES));
    await del(game, RELEASED_APPEARANCES);
  });
}
