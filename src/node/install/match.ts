/** Whether a set was made for the game and the mods that a player has. */

import { dirname } from "node:path";
import { badInput, type Problem } from "../../model/errors.js";
import { incompatibleMods, nameOfTarget, OFFICIAL_MODS } from "../../model/factorio.js";
import type { FactorioTarget, FactorioVersion, Game } from "../../model/game.js";
import { enabledIn, readModList } from "./mods.js";

const VERSIONS: readonly FactorioVersion[] = ["1.1", "2.0", "2.1"];
const MOST_NAMED = 6;

/** Says how the game differs from the set's, or nothing where they agree. */
export function mismatchOf(
  target: FactorioTarget,
  version: string | undefined,
  enabled: string[],
): Pick<Problem, "message" | "hint"> | undefined {
  const hint = adviceFor(version ?? target.version, enabled);
  if (version !== undefined && version !== target.version) {
    return { message: `the set is for Factorio ${target.version}, and the game is ${version}`, hint };
  }
  const unwanted = incompatibleMods(target).filter((mod) => enabled.includes(mod));
  if (unwanted.length > 0)
    return { message: `the set is for a game without ${someOf(unwanted)}, which the mod list enables`, hint };
  const missing = target.mods.filter((mod) => mod !== "base" && !enabled.includes(mod));
  return missing.length > 0
    ? { message: `the set needs ${someOf(missing)}, which the mod list does not enable`, hint }
    : undefined;
}

/** Most mods leave recipes alone, and their names do not tell. */
export function strangersWarning(target: FactorioTarget, enabled: string[]): Problem[] {
  const strangers = unofficial(enabled).filter((mod) => !target.mods.includes(mod));
  if (strangers.length === 0) return [];
  const message = `the set knows nothing of ${someOf(strangers)}, which the mod list enables`;
  const hint = "If any of them changes recipes, use --from-game.";
  return [{ code: "other-mods", severity: "warning", message, hint }];
}

function unofficial(mods: string[]): string[] {
  return mods.filter((mod) => !OFFICIAL_MODS.includes(mod));
}

function adviceFor(stated: string, enabled: string[]): string {
  const version = VERSIONS.find((known) => known === stated);
  if (version === undefined) return `Mods can be made for Factorio ${VERSIONS.join(", ")}.`;
  const rewriters = incompatibleMods({ version, mods: [] });
  const on = rewriters.filter((mod) => enabled.includes(mod));
  const set = on.length === 0 ? "base" : on.length === rewriters.length ? "space-age" : undefined;
  if (set === undefined) return "No built-in set has those mods; use --from-game.";
  const otherwise = unofficial(enabled).length > 0 ? ", or --from-game if the other mods change recipes" : "";
  return `Use --recipes ${set}-${version}${otherwise}.`;
}

export function someOf(names: string[]): string {
  const more = names.length - MOST_NAMED;
  return names.slice(0, MOST_NAMED).join(", ") + (more > 0 ? ` and ${more} more` : "");
}

/** The game with the mods that a `mod-list.json` enables added to its own, so that a seed loads after them. */
export function withModList(game: Game, file: string): Game {
  const enabled = enabledIn(readModList(file), dirname(file));
  const { factorio } = game;
  if (!factorio)
    throw badInput("not-factorio", `${game.name} is not for Factorio, so it has no use for a mod list`, { file });
  const mismatch = mismatchOf(targetWith(factorio, []), undefined, enabled);
  if (mismatch) throw badInput("wrong-game", mismatch.message, { file, hint: mismatch.hint });
  return { ...game, factorio: targetWith(factorio, [...factorio.mods, ...enabled]) };
}

/** The game that `dumpGame` dumped, with the mods that were really enabled, its patch and a name to match. */
export function withMods(game: Game, mods: string[], patch?: string): Game {
  if (!game.factorio) return game;
  const isOwn = patch?.startsWith(`${game.factorio.version}.`);
  const factorio = { ...targetWith(game.factorio, mods), ...(isOwn && { patch }) };
  return { ...game, name: nameOfTarget(factorio), factorio };
}

/** The official mods stay, since the game's data tells them. */
function targetWith(target: FactorioTarget, others: string[]): FactorioTarget {
  const official = OFFICIAL_MODS.filter((mod) => target.mods.includes(mod));
  return { ...target, mods: [...new Set([...official, ...unofficial(others)])].sort() };
}
