import type { Game, GoodId, Ingredient, Recipe, Result } from "../../../model/game.js";
import { amountsByGood, appendTo, isFluid } from "../../../model/queries.js";
import type { Roles } from "../../logic/roles.js";
import { rewritten, tidy } from "../rewrite.js";

/** How far, as a share, a twin's amounts may be from the same multiple throughout. */
const LIKENESS = 0.25;

/** An item that holds so many of another. */
export interface Box {
  box: GoodId;
  size: number;
}

/** A recipe that is another over again: in bulk, on boxed goods, or in another machine. */
export interface Twin {
  recipe: Recipe;
  /** The crafts of its model that one of its own stands for. */
  crafts: number;
  /** By content. Empty where it takes nothing boxed. */
  boxes: ReadonlyMap<GoodId, Box>;
}

/** For each recipe that has any, its twins. The model is the smallest of them, and of those the first. */
export function findTwins(game: Game, roles: Roles, recipes: readonly Recipe[]): Map<Recipe, Twin[]> {
  const boxes = findBoxes(game, roles);
  const contents = new Map([...boxes].map(([good, { box, size }]) => [box, { good, size }]));
  const unboxed = (stacks: readonly (Ingredient | Result)[]): Map<GoodId, number> =>
    amountsByGood(
      stacks.map((stack) => {
        const content = contents.get(stack.good);
        return content ? { ...stack, good: content.good, amount: stack.amount * content.size } : stack;
      }),
    );
  const families = new Map<string, { recipe: Recipe; amounts: number[] }[]>();
  for (const recipe of recipes) {
    const sides = [recipe.results, recipe.ingredients].map((side) =>
      [...unboxed(side)].sort(([a], [b]) => (a < b ? -1 : 1)),
    );
    const key = JSON.stringify(sides.map((side) => side.map(([good]) => good)));
    appendTo(families, key, { recipe, amounts: sides.flat().map(([, amount]) => amount) });
  }
  const twins = new Map<Recipe, Twin[]>();
  for (const family of families.values()) {
    const [model, ...others] = family.sort((a, b) => a.amounts[0] - b.amounts[0]);
    for (const { recipe, amounts } of others) {
      const crafts = amounts[0] / model.amounts[0];
      const isBoxed = recipe.ingredients.some(({ good }) => contents.has(good));
      const room = isBoxed ? LIKENESS : 1e-9;
      if (!amounts.every((amount, at) => Math.abs(amount / (crafts * model.amounts[at]) - 1) <= room)) continue;
      appendTo(twins, model.recipe, { recipe, crafts, boxes: isBoxed ? boxes : new Map() });
    }
  }
  return twins;
}

/** The twin with its model's new ingredients, boxed where `mayTake` allows and they fill whole boxes. */
export function followed(
  { recipe, crafts, boxes }: Twin,
  model: Recipe,
  batch: number,
  mayTake: (good: GoodId) => boolean,
): Recipe {
  const ingredients = model.ingredients.map((ingredient): Ingredient => {
    const amount = tidy(ingredient.amount * crafts);
    const { box, size } = boxes.get(ingredient.good) ?? {};
    if (box !== undefined && size !== undefined && amount % size === 0 && mayTake(box))
      return { good: box, amount: amount / size };
    return { ...recipe.ingredients.find(({ good }) => good === ingredient.good), good: ingredient.good, amount };
  });
  return rewritten(recipe, ingredients, batch);
}

function findBoxes(game: Game, { packing, packed }: Roles): Map<GoodId, Box> {
  const boxes = new Map<GoodId, Box>();
  for (const name of [...packing].sort()) {
    const { ingredients, results } = game.recipes.get(name) as Recipe;
    const [[content], [box]] = [ingredients, results];
    if (ingredients.length !== 1 || results.length !== 1 || !packed.has(box.good) || isFluid(game, content.good))
      continue;
    boxes.set(content.good, { box: box.good, size: content.amount / box.amount });
  }
  return boxes;
}
