import type { FactorioVersion, Game, GoodId, Ingredient, Recipe, Result } from "../model/game.js";
import { amountsByGood, compareText, sortedByName } from "../model/queries.js";
import { GENERATOR, type Roll } from "../model/roll.js";
import type { Settings } from "../model/settings/settings.js";
import { nameOf } from "./name.js";

export const TABLE_FORMAT = 1;

/** Expected amounts, in the recipe's order. */
export type Amounts = Map<GoodId, number>;

export interface Row {
  ingredients: Amounts;
  results: Amounts;
  time: number;
}

/** A randomized game as it is stored. One that another tool wrote may hold only the seed and the recipes. */
export interface Table {
  format: typeof TABLE_FORMAT;
  /** Of the mod and of every file. */
  name?: string;
  seed: string;
  code?: string;
  hash?: string;
  generator?: number;
  set?: { name: string; fingerprint: string };
  settings?: Settings;
  recipes: Map<string, Row>;
  original?: Map<string, Row>;
  factorio?: ModFacts;
}

/** What the mod needs to know beside the recipes. */
export interface ModFacts {
  version: FactorioVersion;
  mods: string[];
  items: GoodId[];
  fluids: GoodId[];
  /** Recipes whose results follow another recipe's ingredients. */
  recycling: string[];
  /** Grams in the original game. */
  weights: Map<GoodId, number>;
}

export type FullTable = Table & Required<Omit<Table, "factorio">>;

export interface Identity {
  code: string;
  hash: string;
  fingerprint: string;
}

export function tableOf(
  { seed, settings, original, game }: Pick<Roll, "seed" | "settings" | "original" | "game">,
  { code, hash, fingerprint }: Identity,
): FullTable {
  const factorio = factsOf(original);
  const contents = {
    seed,
    code,
    hash,
    generator: GENERATOR,
    set: { name: original.name, fingerprint },
    settings,
    recipes: rowsOf(game),
    original: rowsOf(original),
    ...(factorio && { factorio }),
  };
  return { format: TABLE_FORMAT, name: nameOf(contents), ...contents };
}

function rowsOf(game: Game): Map<string, Row> {
  return new Map(sortedByName(game.recipes.values()).map((recipe) => [recipe.name, rowOf(recipe)]));
}

export function rowOf({ ingredients, results, time }: Recipe): Row {
  return { ingredients: amountsOf(ingredients), results: amountsOf(results), time: tidy(time) };
}

function amountsOf(stacks: (Ingredient | Result)[]): Amounts {
  return new Map([...amountsByGood(stacks)].map(([good, amount]) => [good, tidy(amount)]));
}

/** Drops the noise of binary arithmetic, so that three batches of 0.1 read 0.3. */
export function tidy(value: number): number {
  return Number.isInteger(value) ? value : Number(value.toPrecision(15));
}

function factsOf(game: Game): ModFacts | undefined {
  if (!game.factorio) return undefined;
  const goods = sortedByName(game.goods.values());
  const items = goods.filter(({ fluid }) => !fluid);
  const weighed = game.rocketLift === undefined ? [] : items;
  return {
    version: game.factorio.version,
    mods: game.factorio.mods.toSorted(compareText),
    items: items.map(({ name }) => name),
    fluids: goods.filter(({ fluid }) => fluid).map(({ name }) => name),
    recycling: sortedByName(game.recipes.values()).flatMap(({ name, reverses }) => (reverses ? [name] : [])),
    weights: new Map(weighed.flatMap(({ name, weight }) => (weight === undefined ? [] : [[name, weight]]))),
  };
}
