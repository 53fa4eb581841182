import { badInput } from "../../model/errors.js";
import type { Game } from "../../model/game.js";
import type { Roll } from "../../model/roll.js";
import type { Settings } from "../../model/settings/settings.js";
import { applyTable } from "../../table/apply.js";
import { type Row, rowOf } from "../../table/table.js";
import { namesOf } from "../arguments.js";
import { detailsOf, editsOf, isResult, type Randomized, type Recipe, recipeOf } from "../result.js";
import { requestOf, type SettingOptions } from "../roll/request.js";
import { gameOf, type RecipeSet } from "../sets/sets.js";

/** A game to ask about: a set as it is, or a seed of it. */
export type Subject = RecipeSet | Randomized;

interface Played {
  game: Game;
  settings: Settings;
  /** Of a result. */
  roll?: Roll;
}

/** A set is played under the `stated` settings. A result is played under its own, with any edits to it. */
export function playedOf(subject: Subject, stated: SettingOptions = {}): Played {
  if (!isResult(subject)) return { game: gameOf(subject), settings: requestOf(stated, gameOf(subject)).settings };
  const { roll, table } = detailsOf(subject);
  const { game, original, settings } = roll;
  if (editsOf(subject) === undefined) return { game, settings, roll };
  const recipes = new Map(Object.entries(subject.recipes ?? {}).map(([name, recipe]) => [name, readRow(name, recipe)]));
  const added = Object.entries(subject.prerequisites ?? {}).map(([name, all]) => [name, namesOf(all, name)] as const);
  return { game: applyTable(original, { ...table, recipes, prerequisites: new Map(added) }), settings, roll };
}

function readRow(name: string, recipe: Recipe): Row {
  const [ingredients, results] = [recipe?.ingredients, recipe?.results].map((all) => Object.entries(all ?? {}));
  const numbers = [recipe?.time, ...[...ingredients, ...results].map(([, amount]) => amount)];
  if (!numbers.every((number) => Number.isFinite(number) && number > 0)) {
    throw badInput("bad-table", `the amounts and the time of ${name} must be numbers above 0`);
  }
  return { ingredients: new Map(ingredients), results: new Map(results), time: recipe.time };
}

export interface Good {
  name: string;
  fluid: boolean;
  /** Mined, pumped, grown or gathered. */
  resource: boolean;
  /** Not meant for players' hands. */
  hidden: boolean;
}

/** Every item and fluid, in the set's order. */
export function goods(subject: Subject): Good[] {
  const { game } = playedOf(subject);
  const natural = [...game.sources.values()].filter(({ kind }) => kind !== "converted");
  const resources = new Set(natural.flatMap(({ results }) => results.map(({ good }) => good)));
  return [...game.goods.values()].map(({ name, fluid, hidden }) => ({
    name,
    fluid: fluid === true,
    resource: resources.has(name),
    hidden: hidden === true,
  }));
}

/** Every recipe, in the form of a result's `recipes`. Those of a set are the originals. */
export function recipes(subject: Subject): Record<string, Recipe> {
  const { game } = playedOf(subject);
  return Object.fromEntries([...game.recipes].map(([name, recipe]) => [name, recipeOf(rowOf(recipe))]));
}
