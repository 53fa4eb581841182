import { expect } from "vitest";
import { type Analysis, analyse, roll } from "../../../src/engine/pipeline.js";
import type { Game, Recipe } from "../../../src/model/game.js";
import type { Roll } from "../../../src/model/roll.js";
import { DEFAULT_SETTINGS, type Settings } from "../../../src/model/settings/settings.js";
import { world } from "../../support/world.js";

export const SEEDS = Array.from({ length: 24 }, (_, index) => `${index}`);

/** The tolerances that the baits are cut to, whatever the defaults are. */
export const MEASURED: Settings = {
  ...DEFAULT_SETTINGS,
  costTolerance: 0.15,
  mixTolerance: 0.25,
  complexityTolerance: 0.5,
  runTolerance: 0.08,
  moduleTolerance: 0.35,
  placeTolerance: 0.35,
  shippingTolerance: 0.4,
  lineTolerance: 0.25,
  handTolerance: 0.5,
  bulkTolerance: 1.5,
  novelty: 0.35,
};

/** A gear and a rod cost the same, so a recipe that takes gears always has a harmless way to change. */
const WORKSHOP = world(`
  factorio: "2.0"
  handCategories: [crafting]
  resources: { ore: 1 }
  recipes:
    gear: { ingredients: { ore: 2 } }
    rod: { ingredients: { ore: 2 } }`);

export function workshop(...additions: string[]): Game {
  return additions.reduce((game, yaml) => world(yaml, game), WORKSHOP);
}

/**
 * Leaves only the named recipes to roll, so that a bait stays as cheap and as near as it was laid. In so small a world
 * most goods have one user, which `uses` would tie to them, so it is off unless a test asks for it.
 */
export function analysisOf(game: Game, names: string[], settings: Partial<Settings> = {}): Analysis {
  const keep = [...game.recipes.keys()].filter((name) => !names.includes(name));
  return analyse(game, { ...MEASURED, keep, uses: false, ...settings });
}

/** Rolls the named recipes over many seeds. */
export function rollsOf(game: Game, names: string[], settings: Partial<Settings> = {}): Roll[] {
  const analysis = analysisOf(game, names, settings);
  return SEEDS.map((seed) => roll(analysis, seed));
}

/** The game with other ingredients in some recipes. */
export function edited(game: Game, changes: Record<string, Record<string, number>>): Game {
  const recipes = new Map(game.recipes);
  for (const [name, amounts] of Object.entries(changes)) {
    const ingredients = Object.entries(amounts).map(([good, amount]) => ({ good, amount }));
    recipes.set(name, { ...(game.recipes.get(name) as Recipe), ingredients });
  }
  return { ...game, recipes };
}

export function statusOf({ checks }: Pick<Roll, "checks">, name: string) {
  return checks.find((check) => check.name === name)?.status;
}

export function recipeIn({ game }: Roll, name = "target"): Recipe {
  return game.recipes.get(name) as Recipe;
}

export function amountIn({ ingredients }: Recipe, good: string): number {
  return ingredients.find((ingredient) => ingredient.good === good)?.amount ?? 0;
}

/** What the recipe `target` became, on the seeds where it changed. There must be some. */
export function versionsOf(game: Game, settings?: Partial<Settings>): Recipe[] {
  const versions = rollsOf(game, ["target"], settings)
    .map((rolled) => recipeIn(rolled))
    .filter((recipe) => recipe !== game.recipes.get("target"));
  expect(versions.length, "seeds on which the recipe changes").toBeGreaterThan(0);
  return versions;
}

/** A good that `target` takes, or anything else about it. */
type Bait = string | ((recipe: Recipe) => boolean);

/**
 * In the world `trap`, `target` changes yet never takes the bait. With the addition or the settings `harmless`, which
 * take the harm away and leave the costs, it does: so the harm is what held it back.
 */
export function expectRefused(
  bait: Bait,
  trap: string | string[],
  harmless: string | Partial<Settings>,
  settings?: Partial<Settings>,
) {
  const bites = typeof bait === "string" ? (recipe: Recipe) => amountIn(recipe, bait) > 0 : bait;
  const game = workshop(...[trap].flat());
  expect(versionsOf(game, settings).filter(bites)).toEqual([]);
  const freed =
    typeof harmless === "string"
      ? versionsOf(world(harmless, game), settings)
      : versionsOf(game, { ...settings, ...harmless });
  expect(freed.some(bites), "the bait is taken where it is harmless").toBe(true);
}
