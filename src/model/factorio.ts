/** Facts about Factorio itself. */
import type { FactorioTarget, FactorioVersion } from "./game.js";

// What Factorio assumes where neither a dump nor a set says otherwise.

export const DEFAULT_CATEGORY = "crafting";
export const DEFAULT_TIME = 0.5;
/** From 2.0: +300%. */
export const DEFAULT_PRODUCTIVITY_CAP = 3;
/** Grams of an item that neither states a weight nor has a recipe that gives one. */
export const DEFAULT_WEIGHT = 100;
/** The share of its ingredients' weight that an item keeps. */
export const DEFAULT_WEIGHT_COEFFICIENT = 0.5;
/** Of its ingredients, what a recycled item gives back. */
export const RECYCLED_SHARE = 0.25;
/** The most of an item that a recipe may take or make. */
export const MOST_ITEMS = 65535;

/** The mods that ship with Factorio 2.x beside `base`, the one that changes most first. */
export const OFFICIAL_MODS: readonly string[] = ["space-age", "quality", "recycler", "elevated-rails"];

/** For a game that has no name of its own: `base-2.0`, `space-age-2.1` or `modded-2.0`. */
export function nameOfTarget({ version, mods }: FactorioTarget): string {
  if (mods.some((mod) => !OFFICIAL_MODS.includes(mod))) return `modded-${version}`;
  return `${OFFICIAL_MODS.find((mod) => mods.includes(mod)) ?? "base"}-${version}`;
}

/** Any other name would be read as a prefix or a version in a dependency. */
export const MOD_NAME = /^(?![!?(~+\s])[^<>=\p{Cc}]+(?<!\s)$/u;

/** The official mods that rewrite the recipes of others, or make recycling recipes from them. */
const REWRITERS: Record<FactorioVersion, string[]> = {
  "1.1": [],
  "2.0": ["quality", "space-age"],
  "2.1": ["quality", "recycler", "space-age"],
};

export function incompatibleMods({ version, mods }: FactorioTarget): string[] {
  return REWRITERS[version].filter((mod) => !mods.includes(mod));
}
