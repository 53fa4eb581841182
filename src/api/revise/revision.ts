/** What `reroll` and `port` share: each makes the next version of a seed. */
import { badInput, type Problem } from "../../model/errors.js";
import type { Game, GoodId } from "../../model/game.js";
import { machineFinder } from "../../model/queries.js";
import type { Roll } from "../../model/roll.js";
import { changedSince, sameGame } from "../../table/compare.js";
import { isEdited, modNameOf } from "../../table/name.js";
import { tableOf } from "../../table/seal.js";
import type { Table } from "../../table/table.js";
import { compareVersions, isModVersion, nextVersion, versionOf } from "../../table/version.js";
import { outputsOf } from "../../write/outputs.js";
import { detailsOf, type Randomized, resultOf } from "../result.js";
import type { LoadedSet } from "../sets/sets.js";

/** The next version of a seed, with a code of its own. */
export interface Revised extends Randomized {
  /** Of the mod, which keeps its name. */
  readonly version: string;
  /** The recipes that differ from the table's, or that it lacked. */
  readonly changed: readonly string[];
  readonly changes: readonly Change[];
  /** The table's recipes that the game no longer has. */
  readonly removed: readonly string[];
  /** Before a save is loaded with this version. */
  readonly toEmpty: readonly ToEmpty[];
}

export interface Change {
  recipe: string;
  reason: ChangeReason;
  /** Its name in the table, where the game has renamed it. */
  was?: string;
}

/**
 * - `rerolled`, `fixed`, `restored`: it was asked for.
 * - `new`: the table has no such recipe.
 * - `renamed`: the game has another name for it, or for one of its goods.
 * - `broken`: the table's recipe does not hold in this game, and was rolled anew.
 * - `patched`: it follows a change to the game's own recipe.
 * - `recycling`: it follows the recipe that it reverses.
 */
export type ChangeReason = "rerolled" | "fixed" | "restored" | "new" | "renamed" | "broken" | "patched" | "recycling";

export interface ReviseOptions {
  /** A version of the mod that exists already. The result's is higher, and its draws are others. */
  after?: string;
}

/** The version that the next one follows. */
export function versionBefore(table: Table, after: string | undefined): string {
  if (after !== undefined && (typeof after !== "string" || !isModVersion(after))) {
    throw badInput("usage", `after must be a version such as 1.2.0, not ${String(after)}`);
  }
  return after !== undefined && compareVersions(after, versionOf(table)) > 0 ? after : versionOf(table);
}

/** Each version has draws of its own. */
export function roundAfter(version: string): number {
  const [major, minor] = version.split(".").map(Number);
  return Math.abs(major - 1) * 65536 + minor + 1;
}

interface Succession {
  set: LoadedSet;
  /** The one before the result's. */
  version: string;
  faults?: Problem[];
  changeOf(recipe: string): Omit<Change, "recipe">;
}

/** The roll under the name of the earlier table's mod and with a higher version, so that the game sees an update. */
export function revisionOf(earlier: Table, roll: Roll, { set, version, faults, changeOf }: Succession): Revised {
  const identity = { builtIn: set.builtIn, name: modNameOf(earlier), version: nextVersion(version) };
  const fresh = tableOf(roll, identity);
  // Releases hash in their own ways, and players with the very same recipes must read out the same words.
  const keepsHash = earlier.hash && earlier.hash !== fresh.hash && !isEdited(earlier) && sameGame(earlier, fresh);
  const table = keepsHash ? tableOf(roll, { ...identity, hash: earlier.hash }) : fresh;
  const changed = changedSince(earlier, table);
  const changes = changed.map((recipe) => ({ recipe, ...changeOf(recipe) }));
  const renamed = new Set(changes.map(({ was }) => was));
  const removed = [...earlier.recipes.keys()].filter((name) => !table.recipes.has(name) && !renamed.has(name));
  const result = resultOf({ ...outputsOf(roll, table), faults, set });
  const toEmpty = machinesToEmpty(earlier, roll.game, changes);
  return Object.assign(result, { version: table.version, changed, changes, removed, toEmpty });
}

/** Machines that are set to a recipe, and what they hold that it no longer takes. */
export interface ToEmpty {
  recipe: string;
  /** The kinds that can make it. */
  machines: string[];
  goods: GoodId[];
}

/** Where a revision went back, the save may be of the later version that it `abandoned`. */
export function toEmptyFor(revised: Revised, abandoned?: Table): readonly ToEmpty[] {
  if (!abandoned) return revised.toEmpty;
  const { game } = detailsOf(revised).roll;
  const everyRecipe = [...game.recipes.keys()].map((recipe) => ({ recipe }));
  const byRecipe = new Map<string, ToEmpty>();
  for (const one of [...revised.toEmpty, ...machinesToEmpty(abandoned, game, everyRecipe)]) {
    byRecipe.set(one.recipe, {
      ...one,
      goods: [...new Set([...(byRecipe.get(one.recipe)?.goods ?? []), ...one.goods])],
    });
  }
  return [...byRecipe.values()];
}

/** When a save loads with a changed recipe, Factorio deletes the old ingredients inside its machines without a word. */
function machinesToEmpty(earlier: Table, game: Game, changes: Omit<Change, "reason">[]): ToEmpty[] {
  if (!game.factorio) return [];
  const machinesFor = machineFinder(game);
  return changes.flatMap(({ recipe: name, was = name }) => {
    const [recipe, before] = [game.recipes.get(name), earlier.recipes.get(was)];
    if (!recipe || !before) return [];
    const taken = new Set(recipe.ingredients.map(({ good }) => good));
    // A good that the game no longer has was renamed, or is lost wherever it lies.
    const goods = [...before.ingredients.keys()].filter((good) => game.goods.has(good) && !taken.has(good));
    const machines = machinesFor(recipe).map((machine) => machine.name);
    return goods.length > 0 && machines.length > 0 ? [{ recipe: name, machines, goods }] : [];
  });
}
