import { sha256 } from "@noble/hashes/sha2";
import { bytesToHex } from "@noble/hashes/utils";
import type { Game, GoodId, Recipe } from "../../model/game.js";

export const FINGERPRINT_BYTES = 6;
const DIGITS = 12;

/** Lists whose order has a meaning. All others may follow the order of a file's keys. */
const ORDERED = new Set(["fluidInputs", "fluidOutputs"]);

const known = new WeakMap<Game, string>();

/** Tells sets apart by what can decide a recipe: not by names for show, the list of mods or the order of anything. */
export function fingerprint(game: Game): string {
  const result = known.get(game) ?? compute(game);
  known.set(game, result);
  return result;
}

/** Spares the work where it was done at build time. */
export function rememberFingerprint(game: Game, value: string): void {
  known.set(game, value);
}

function compute(game: Game): string {
  const text = canonical(decidingPart(game));
  return bytesToHex(sha256(new TextEncoder().encode(text)).subarray(0, FINGERPRINT_BYTES));
}

/** Names what is left out, so that a new field of the model counts until it is known to decide no recipe. */
function decidingPart(game: Game): object {
  const { name: _, factorio, goods, recipes, technologies, ...rest } = game;
  const idle = idleGoods(game);
  return {
    ...rest,
    version: factorio?.version,
    goods: [...goods.values()]
      .filter(({ name }) => !idle.has(name))
      .map((good) => ({ ...good, belt: undefined, weighedBy: undefined, weightCoefficient: undefined })),
    recipes: [...recipes.values()].filter((recipe) => !idle.has(onlyGoodOf(recipe))),
    technologies: [...technologies.values()].map((technology) => ({ ...technology, title: undefined })),
  };
}

/** Hidden items that appear only in their own recycling: the editor's tools, which come and go with each patch. */
function idleGoods(game: Game): Set<GoodId | undefined> {
  const others = [...game.recipes.values()].filter((recipe) => onlyGoodOf(recipe) === undefined);
  const used = new Set([
    ...[...others, ...game.sources.values()].flatMap(({ ingredients, results }) =>
      [...ingredients, ...results].map(({ good }) => good),
    ),
    ...[...game.machines.values()].flatMap(({ builtFrom }) => builtFrom.map(({ item }) => item)),
    ...[...game.technologies.values()].flatMap(({ packs }) => packs.map(({ good }) => good)),
    ...game.start.items,
  ]);
  return new Set([...game.goods.values()].flatMap(({ name, hidden }) => (hidden && !used.has(name) ? [name] : [])));
}

/** The good of a recipe that takes one good and gives nothing else. */
function onlyGoodOf({ ingredients, results }: Recipe): GoodId | undefined {
  const good = ingredients.length === 1 ? ingredients[0].good : undefined;
  return results.every((result) => result.good === good) ? good : undefined;
}

/** A number without the noise that printing and binary arithmetic leave in its last digits. */
export function numberText(value: number): string {
  return String(Number.isInteger(value) ? value : Number(value.toPrecision(DIGITS)));
}

function canonical(value: unknown, ordered = false): string {
  if (typeof value === "number") return numberText(value);
  if (typeof value !== "object" || value === null) return JSON.stringify(value);
  if (value instanceof Map) return canonical([...value.values()]);
  if (Array.isArray(value)) {
    const items = value.map((item) => canonical(item));
    return `[${ordered ? items : items.sort()}]`;
  }
  const fields = Object.entries(value).filter(([, field]) => field !== undefined);
  return `{${fields.map(([key, field]) => `${key}:${canonical(field, ORDERED.has(key))}`).sort()}}`;
}
