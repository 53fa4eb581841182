/** The recycling that the game generates from an add-on's recipes, which no modder writes. */

import { DEFAULT_TIME, RECYCLED_SHARE } from "../../model/factorio.js";
import type { Game, GoodId, Recipe, Result, Reversal } from "../../model/game.js";
import { isFluid } from "../../model/queries.js";
import type { RecipeSpec, SetSpec } from "./schema.js";

const CATEGORY = "recycling";
const SPEED_UP = 16;
/** 2.1 leaves it to each recipe to opt out. */
const IRREVERSIBLE_IN_2_0 = [
  "chemistry",
  "chemistry-or-cryogenics",
  "crushing",
  "cryogenics",
  "metallurgy",
  "organic",
  "smelting",
];

export function deriveRecycling(game: Game, spec: SetSpec, base: Game): void {
  const sample = [...base.recipes.values()].find(({ reverses }) => reverses);
  if (!sample || !base.factorio || base.factorio.version === "1.1") return;
  const written = spec.recipes ?? new Map<string, RecipeSpec>();
  // For each item whose recycling is out of date, what it now reverses, if anything.
  const due = new Map<GoodId, Reversal | undefined>();
  for (const { name, fluid } of game.goods.values()) if (!fluid && !base.goods.has(name)) due.set(name, undefined);
  const reversed = new Set<string>();
  for (const { name, reverses, ingredients } of game.recipes.values()) {
    const item = ingredients[0]?.good;
    if (!reverses || name !== recyclingOf(item)) continue;
    reversed.add(reverses.recipe);
    if (!written.has(reverses.recipe) && !written.has(reverses.ingredientsOf ?? "")) continue;
    const maker = game.recipes.get(reverses.recipe);
    due.set(item, maker && reversibleProduct(game, maker, written.get(maker.name)) === item ? reverses : undefined);
  }
  // The last recipe for an item wins, and an add-on's come after the game's.
  for (const [name, stated] of written) {
    const isCandidate = !base.recipes.has(name) || spec.remove?.recipes?.includes(name) || stated.autoRecycle;
    const item = reversibleProduct(game, game.recipes.get(name) as Recipe, stated);
    if (item !== undefined && (isCandidate || (reversed.has(name) && !due.get(item)))) due.set(item, { recipe: name });
  }
  const unlockers = [...base.technologies.values()].filter(({ unlocks }) => unlocks.includes(sample.name));
  for (const [item, reversal] of due) {
    const name = recyclingOf(item);
    const [stated, earlier] = [written.get(name), game.recipes.get(name)];
    if (stated?.results || spec.remove?.recipes?.includes(name) || (stated && !base.recipes.has(name))) continue;
    // Something other than the script wrote it, as with scrap, or the script passes it over.
    if (!reversal && (earlier ? !earlier.reverses : item.includes("-barrel"))) continue;
    const derived = reversal ? reversalOf(game, item, reversal) : selfRecyclingOf(game, item);
    const { reverses: _, ...kept } = earlier ?? blankRecycling(item, sample);
    game.recipes.set(name, { ...kept, ...derived, time: stated?.time ?? derived.time });
    if (!earlier) for (const technology of unlockers) game.technologies.get(technology.name)?.unlocks.push(name);
  }
}

function recyclingOf(item: GoodId): string {
  return `${item}-${CATEGORY}`;
}

function blankRecycling(item: GoodId, { open, mostProductivity }: Recipe): Recipe {
  return {
    name: recyclingOf(item),
    categories: [CATEGORY],
    ingredients: [{ good: item, amount: 1 }],
    results: [],
    time: DEFAULT_TIME,
    hidden: true,
    ...(open && { open }),
    ...(mostProductivity !== undefined && { mostProductivity }),
  };
}

/** The one item that the recipe makes, if the game reverses it. */
function reversibleProduct(game: Game, recipe: Recipe, stated: RecipeSpec = {}): GoodId | undefined {
  const { name, categories, ingredients, results } = recipe;
  if (stated.autoRecycle === false || categories.includes(CATEGORY) || /science.*pack|pack.*science/.test(name)) {
    return undefined;
  }
  // The game makes exceptions by name, so a recipe that keeps its category keeps its standing.
  const isRecategorized = (stated.category ?? stated.categories) !== undefined && !stated.autoRecycle;
  if (isRecategorized && game.factorio?.version === "2.0" && IRREVERSIBLE_IN_2_0.includes(categories[0]))
    return undefined;
  const [product, another] = results.filter(({ good }) => !isFluid(game, good));
  const takesItems = ingredients.some(({ good }) => !isFluid(game, good));
  return product && !another && takesItems && Number.isInteger(product.amount) ? product.good : undefined;
}

type Derived = Pick<Recipe, "results" | "time" | "reverses">;

function reversalOf(game: Game, item: GoodId, reverses: Reversal): Derived {
  const maker = game.recipes.get(reverses.recipe) as Recipe;
  const { ingredients, time } = game.recipes.get(reverses.ingredientsOf ?? maker.name) ?? maker;
  const made = maker.results.find(({ good }) => good === item)?.amount ?? 1;
  // An unknown good is reported where it was written, and not here again.
  const results = ingredients
    .filter(({ good }) => game.goods.has(good) && !isFluid(game, good))
    .map(({ good, amount }): Result => ({ good, amount: (amount * RECYCLED_SHARE) / made }));
  return { results, time: time / SPEED_UP, reverses };
}

function selfRecyclingOf(game: Game, item: GoodId): Derived {
  const time = (game.recipes.get(item)?.time ?? DEFAULT_TIME) / SPEED_UP;
  return { results: [{ good: item, amount: 1, chance: RECYCLED_SHARE }], time };
}
