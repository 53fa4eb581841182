/** Lays a table over another game than the one that it was made from. */
import type { Problem } from "../../model/errors.js";
import type { Game, Recipe } from "../../model/game.js";
import {
  type AddedPrerequisites,
  addedPrerequisites,
  withAncestors,
  withPrerequisites,
} from "../../model/prerequisites.js";
import { rewritten } from "../../table/apply.js";
import { batchOf, sameRow } from "../../table/compare.js";
import { type Row, type Rows, rowOf, type Table, tidy } from "../../table/table.js";
import { goodsOf, type Renames, renamesIn } from "./renames.js";

export interface Carried {
  /** All that can be written in the game at all. Whether they can be played there is the engine's to judge. */
  recipes: Map<string, Recipe>;
  prerequisites: AddedPrerequisites;
  renames: Renames;
  /** The table's name for each recipe that the game has renamed. */
  formerNames: Map<string, string>;
  /** The table's recipes, with the game's names for goods. */
  rows: Rows;
  warnings: Problem[];
}

/** A table's recipes and prerequisites in another version of its game. The engine derives recycling afresh. */
export function carriedTo(game: Game, stored: Table, isOwnSet = false): Carried {
  const { table, renames } = renamesIn(game, stored);
  const formerNames = new Map([...renames.recipes].map(([former, now]) => [now, former]));
  const recipes = new Map<string, Recipe>();
  for (const [name, recipe] of game.recipes) {
    const former = formerNames.get(name) ?? name;
    const row = table.recipes.get(former);
    const carried = row && carry(game, recipe, row, table.original?.get(former));
    if (carried) recipes.set(name, carried);
  }
  return { recipes, renames, formerNames, rows: table.recipes, ...prerequisitesIn(game, table, renames, isOwnSet) };
}

function prerequisitesIn(
  game: Game,
  table: Table,
  renames: Renames,
  isOwnSet: boolean,
): Pick<Carried, "prerequisites" | "warnings"> {
  const warnings: Problem[] = [];
  let tree = game;
  for (const [technology, gained] of table.prerequisites ?? []) {
    for (const prerequisite of gained) {
      const [name, added] = [technology, prerequisite].map((former) => renames.technologies.get(former) ?? former);
      const why = obstacleTo(tree, name, added) ?? (isOwnSet ? undefined : furtherPack(tree, name, added));
      const message = `${technology} no longer waits for ${prerequisite}, as ${why}`;
      if (why) warnings.push({ code: "prerequisite-dropped", severity: "warning", message });
      else tree = withPrerequisites(tree, new Map([[name, [added]]]));
    }
  }
  return { prerequisites: addedPrerequisites(game, tree), warnings };
}

function obstacleTo(tree: Game, name: string, added: string): string | undefined {
  const gone = [name, added].find((one) => !tree.technologies.has(one));
  if (gone !== undefined) return `${tree.name} has no technology ${gone}`;
  return withAncestors(tree, [added]).has(name) ? "it would make a circle" : undefined;
}

/** A short detour in one game may lead to another planet in the next, as cliff explosives do in Space Age. */
function furtherPack(tree: Game, name: string, added: string): string | undefined {
  const packsFor = (goal: string): string[] =>
    [...withAncestors(tree, [goal])].flatMap((one) => tree.technologies.get(one)?.packs.map(({ good }) => good) ?? []);
  const own = new Set(packsFor(name));
  const further = packsFor(added).find((pack) => !own.has(pack));
  return further && `it would come to need ${further}`;
}

function carry(game: Game, recipe: Recipe, row: Row, before: Row | undefined): Recipe | undefined {
  const now = rowOf(recipe);
  if (recipe.reverses) return before && sameRow(before, now) ? rewritten(recipe, now, row) : undefined;
  // What the seed left alone follows the game.
  if (sameRow(row, before ?? now)) return recipe;
  if (![...row.ingredients.keys()].every((good) => game.goods.has(good))) return undefined;
  if (batchOf(row.results, now.results) !== undefined) return rewritten(recipe, now, row);
  // Results are the game's to decide. Where only their amounts have changed, the player keeps the ingredients.
  const batch = before && goodsOf(before.results) === goodsOf(now.results) && batchOf(row.results, before.results);
  if (!batch) return undefined;
  const results = new Map([...now.results].map(([good, amount]) => [good, tidy(amount * batch)]));
  return rewritten(recipe, now, { ...row, results });
}
