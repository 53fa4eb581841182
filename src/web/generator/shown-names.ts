import type { Game } from "../../model/game.js";
import { matcherFor } from "../../model/settings/glob.js";
import type { Settings } from "../../model/settings/settings.js";
import { fold } from "../catalog/search.js";
import type { Titles } from "../catalog/words.js";

type Rename = (typed: string) => string;

/** Settings that name things as the page shows them, such as "Iron gear wheel", with the game's own names instead. */
export function withOwnNames(settings: Settings, game: Game, titles: Titles): Settings {
  const [good, recipe] = [renamer(game.goods.keys(), titles.good), renamer(game.recipes.keys(), titles.recipe)];
  const categories = new Set([...game.recipes.values()].flatMap(({ categories }) => categories));
  const fixed = Object.entries(settings.fixed).map(([name, { ingredients, ...rest }]) => [
    recipe(name),
    { ingredients: withKeys(ingredients, good), ...rest },
  ]);
  return {
    ...settings,
    keep: settings.keep.map(recipe),
    keepCategories: settings.keepCategories.map(renamer(categories, String)),
    keepIngredients: settings.keepIngredients.map(good),
    ban: settings.ban.map(good),
    prices: withKeys(settings.prices, good),
    fixed: Object.fromEntries(fixed),
    startItems: settings.startItems.map(good),
    startCounts: withKeys(settings.startCounts, good),
    startMachines: settings.startMachines.map(renamer(game.machines.keys(), titles.machine)),
    startTechnologies: settings.startTechnologies.map(renamer(game.technologies.keys(), titles.technology)),
  };
}

function withKeys<T>(values: Record<string, T>, rename: Rename): Record<string, T> {
  return Object.fromEntries(Object.entries(values).map(([name, value]) => [rename(name), value]));
}

/** What is a name already, or could be any of several, stays as it was typed. */
function renamer(known: Iterable<string>, titleOf: Rename): Rename {
  const names = [...known];
  const rename: Rename = (typed) => {
    if (names.includes(typed)) return typed;
    if (typed.startsWith("!")) return `!${rename(typed.slice(1))}`;
    const wanted = fold(typed);
    const [only, another] = names.filter((name) => fold(name) === wanted || fold(titleOf(name)) === wanted);
    if (only !== undefined) return another === undefined ? only : typed;
    const dashed = typed.toLowerCase().replace(/ +/g, "-");
    return !names.some(matcherFor(typed)) && names.some(matcherFor(dashed)) ? dashed : typed;
  };
  return rename;
}
