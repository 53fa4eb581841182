import { badInput } from "../model/errors.js";
import type { Game } from "../model/game.js";
import { OFFICIAL_MODS } from "../model/official-mods.js";
import { mismatchOf, unofficial } from "./match.js";
import { enabledIn, readModList } from "./mod-list.js";

/** The game with the mods that a `mod-list.json` enables added to its own, so that a seed loads after them. */
export function withModList(game: Game, file: string): Game {
  const enabled = enabledIn(readModList(file));
  const { factorio } = game;
  if (!factorio)
    throw badInput("not-factorio", `${game.name} is not for Factorio, so it has no use for a mod list`, { file });
  const mismatch = mismatchOf({ ...factorio, mods: officialOf(game) }, undefined, enabled);
  if (mismatch) throw badInput("wrong-game", mismatch.message, { file, hint: mismatch.hint });
  return withMods(game, [...factorio.mods, ...enabled]);
}

/** The game with just these mods beside the official ones, which its data tells. */
export function withMods(game: Game, mods: string[]): Game {
  if (!game.factorio) return game;
  return {
    ...game,
    factorio: { ...game.factorio, mods: [...new Set([...officialOf(game), ...unofficial(mods)])].sort() },
  };
}

function officialOf({ factorio }: Game): string[] {
  return OFFICIAL_MODS.filter((mod) => factorio?.mods.includes(mod));
}
