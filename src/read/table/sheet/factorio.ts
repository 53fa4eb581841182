/**
 * Fits a sheet to the Factorio that it is from. The game supplies what a sheet cannot say, such as fluids, machines and
 * research. A mod refuses to load beside recipes that it was not made for, so each difference is an error here.
 */
import { badInput } from "../../../model/errors.js";
import { DEFAULT_CATEGORY } from "../../../model/factorio.js";
import type { Game, Ingredient, Recipe, Result } from "../../../model/game.js";
import { appendTo, isFluid } from "../../../model/queries.js";
import { didYouMean, didYouMeanThing } from "../../../model/suggest.js";
import type { Document } from "../../document/tree.js";
import { LIMITS } from "../../limits.js";
import type { Reading } from "../../loaded.js";
import { quote } from "../../text.js";
import { type Cell, complain } from "../cells.js";
import { madeBy, type SheetRecipe } from "./recipes.js";
import { singularsOf } from "./spellings.js";
import type { SheetStack } from "./stacks.js";

const OTHER_GAME = "Or choose another --factorio-version, or name the mod that it is from with --mod.";
const FLUID_CATEGORY = "crafting-with-fluid";

/** The built-in game that the options name, if they name one. */
export async function gameNamed({
  resolver,
  options: { factorioVersion, mods = [] },
}: Reading): Promise<Game | undefined> {
  if (factorioVersion === undefined && mods.length === 0) return undefined;
  const names = resolver?.builtInNames ?? [];
  const name = names.find((name) => name === factorioVersion || name === `base-${factorioVersion}`);
  if (resolver && name) return resolver.builtIn(name);
  const hint = `The versions are ${names.map((name) => name.replace(/^base-/, "")).join(", ")}.`;
  if (factorioVersion === undefined) throw badInput("usage", "--mod needs --factorio-version", { hint });
  throw badInput("usage", `there is no Factorio ${quote(String(factorioVersion))}`, { hint });
}

/** Gives the recipes that add to the game or differ from it, under the game's own names. */
export function fitToGame(entries: SheetRecipe[], game: Game, modded: boolean, document: Document): SheetRecipe[] {
  const [goods, recipes, technologies] = [game.goods, game.recipes, game.technologies].map((things) =>
    finderAmong([...things.keys()], !modded),
  );
  const unknown = new Set<string>();
  const goodOf = (name: string, cell: Cell): string => {
    const found = goods(name);
    if (found === undefined && !modded && !unknown.has(name)) {
      const guess =
        unknown.size < LIMITS.comparedNames ? didYouMeanThing(internal(name), game.goods.keys()) : undefined;
      const hint = `${guess ?? "Write its name as the game does."} ${OTHER_GAME}`;
      complain("unknown-good", document, cell, `has ${quote(name)}, which ${game.name} does not have`, hint);
      unknown.add(name);
    }
    return found ?? internal(name);
  };
  const byIngredients = new Map<string, Recipe[]>();
  for (const recipe of game.recipes.values()) appendTo(byIngredients, goodsIn(recipe.ingredients), recipe);
  const seen = new Set<string>();
  return entries.flatMap((entry): SheetRecipe[] => {
    const named = game.recipes.get(recipes(entry.name) ?? "");
    // A recipe that is not named for its product need not list it, since the game does.
    const results = named && !entry.results ? undefined : madeBy(entry);
    const stacks = [...entry.ingredients, ...(results ?? [])];
    for (const stack of stacks) stack.good = goodOf(stack.good, stack.cell);
    if (!modded && stacks.some(({ good }) => !game.goods.has(good))) return [];
    const alike = (byIngredients.get(goodsIn(entry.ingredients)) ?? []).filter(
      (recipe) =>
        results?.every(({ good }) => recipe.results.some((result) => result.good === good)) ?? recipe === named,
    );
    const same = alike.find((recipe) => recipe === named) ?? (modded ? undefined : alike[0]);
    const original = same ?? named;
    const name = original?.name ?? internal(entry.name);
    if (seen.has(name)) {
      complain("duplicate-key", document, entry.cell, `is the game's recipe ${quote(name)} a second time`);
    } else if (!same && !modded) {
      const fault = named
        ? `has other goods than ${game.name}, where ${quote(name)} is ${listOf(named.ingredients)} to ${listOf(named.results)}`
        : `has the recipe ${quote(entry.name)}, and ${game.name} has none of these goods`;
      const guess = named ? undefined : didYouMean(name, game.recipes.keys());
      complain("unknown-recipe", document, entry.cell, fault, `${guess ?? "Mend or remove the row."} ${OTHER_GAME}`);
    }
    seen.add(name);
    const fluids = new Set([...entry.fluids].map(internal).filter((good) => !game.goods.has(good)));
    const renamed = { ...entry, name, results, fluids, categories: new Map(), technologies: new Map() };
    if (original) return changesTo(original, renamed, original === same);
    for (const [title, cell] of entry.technologies)
      renamed.technologies.set(technologies(title) ?? internal(title), cell);
    const wet = stacks.some(({ good }) => fluids.has(good) || isFluid(game, good));
    const categories = entry.categories.size > 0 ? entry.categories : new Map([[DEFAULT_CATEGORY, entry.cell]]);
    for (const [title, cell] of categories) renamed.categories.set(categoryOf(title, wet, game), cell);
    return [renamed];
  });
}

/** The sheet's figures win, and the game keeps whatever the sheet is silent on. Nothing, if that changes nothing. */
function changesTo(original: Recipe, entry: SheetRecipe, keepsResults: boolean): SheetRecipe[] {
  const stackOf = ({ good, amount, ...details }: Ingredient | Result): SheetStack => ({
    good,
    amount,
    details: details as SheetStack["details"],
    cell: entry.cell,
  });
  let changed = !keepsResults || (entry.time !== undefined && entry.time.seconds !== original.time);
  const merged = (stacks: SheetStack[], own: Result[]): SheetStack[] =>
    stacks.map((stack) => {
      const known = own.filter(({ good }) => good === stack.good);
      const average = ({ amount = 1, chance = 1 }: SheetStack | Result): number => amount * chance;
      const agrees = (one: Result): boolean =>
        stack.amount === undefined ||
        (stack.chance === undefined && stack.amount === one.amount) ||
        Math.abs(average(stack) / average(one) - 1) < 1e-6;
      const same = known.find(agrees);
      changed ||= !same;
      return same ? stackOf(same) : { ...stack, details: known[0] && stackOf(known[0]).details };
    });
  const listed = merged(entry.results ?? [], original.results);
  const unlisted = original.results.filter(({ good }) => !listed.some((stack) => stack.good === good));
  const results = entry.results && [...listed, ...(keepsResults ? unlisted.map(stackOf) : [])];
  const ingredients = merged(entry.ingredients, original.ingredients);
  return changed ? [{ ...entry, ingredients, results }] : [];
}

/** A sheet names a category, or a machine such as "Chemical plant". */
function categoryOf(title: string, wet: boolean, { machines }: Game): string {
  const name = hyphenated(title);
  const all = [...machines.values()];
  const machine = all.find((machine) => `-${machine.name}-`.includes(`-${name}-`));
  const crafted = all.some(({ categories }) => categories.includes(name)) || !machine ? [name] : machine.categories;
  // The game allows no fluid in its plain category.
  if (crafted.includes(DEFAULT_CATEGORY)) return wet ? FLUID_CATEGORY : DEFAULT_CATEGORY;
  return crafted.toSorted((a, b) => a.length - b.length)[0] ?? name;
}

/** Finds `iron-gear-wheel` for "Iron gear wheels", and with `loosely` the one name that has a word: "Lamp". */
function finderAmong(names: string[], loosely: boolean): (title: string) => string | undefined {
  const known = new Map(names.map((name) => [hyphenated(name), name]));
  const found = new Map<string, string | undefined>();
  const find = (title: string): string | undefined => {
    const typed = hyphenated(title);
    const forms = [typed, ...singularsOf(typed), typed.replace(/-1$/, ""), `${typed}s`];
    const holding = (form: string): string[] =>
      names.filter((name) => `-${name}-`.includes(`-${form}-`) && !name.endsWith("-recycling"));
    const exact = forms.map((form) => known.get(form)).find(Boolean);
    return exact ?? (loosely ? forms.map(holding).find((some) => some.length === 1)?.[0] : undefined);
  };
  return (title) => (found.has(title) ? found : found.set(title, find(title))).get(title);
}

/** A title as Factorio's names are written. One that may be such a name already is left alone. */
function internal(title: string): string {
  return /\s|^[A-Z][a-z]+$/.test(title) ? hyphenated(title) : title;
}

function hyphenated(title: string): string {
  return title.toLowerCase().replace(/[\s_]+/g, "-");
}

function goodsIn(stacks: { good: string }[]): string {
  return JSON.stringify(stacks.map(({ good }) => good).sort());
}

function listOf(stacks: Ingredient[]): string {
  return stacks.map(({ good, amount }) => `${amount} ${good}`).join(" + ") || "nothing";
}
