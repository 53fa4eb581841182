import { FurnaceCues, jams } from "../../model/furnaces.js";
import type { Game, Recipe } from "../../model/game.js";
import {
  amountsByGood,
  canCraft,
  canCraftByHand,
  isDryCategory,
  isFluid,
  isSameRecipe,
  machineFinder,
} from "../../model/queries.js";
import { type Fault, fault } from "./fault.js";

const LARGEST_AMOUNT = 65535;
const SHORTEST_TIME = 0.001;

function changedRecipes(original: Game, randomized: Game): [before: Recipe, after: Recipe][] {
  return [...original.recipes.values()].flatMap((before) => {
    const after = randomized.recipes.get(before.name);
    return after && !isSameRecipe(before, after) ? [[before, after]] : [];
  });
}

/** Recipes and goods that one game has and the other lacks. With any, nothing else can be judged. */
export function strangers(original: Game, randomized: Game): Fault[] {
  const faults: Fault[] = [];
  for (const name of original.recipes.keys()) {
    if (!randomized.recipes.has(name)) faults.push(fault("missing-recipe", `${name} is gone`));
  }
  for (const { name, ingredients, results } of randomized.recipes.values()) {
    if (!original.recipes.has(name)) faults.push(fault("unknown-recipe", `${name} is not one of the game's recipes`));
    for (const { good } of [...ingredients, ...results]) {
      if (!original.goods.has(good)) faults.push(fault("unknown-good", `${name} lists ${good}, which does not exist`));
    }
  }
  return faults;
}

/** What the engine would refuse to load, or a machine could not run. */
export function recipeFaults(original: Game, randomized: Game): Fault[] {
  const machinesFor = machineFinder(original);
  const [cuesBefore, cuesAfter] = [new FurnaceCues(original), new FurnaceCues(randomized)];
  const fluidsOf = ({ ingredients }: Recipe): string =>
    ingredients
      .map(({ good }) => good)
      .filter((good) => isFluid(original, good))
      .sort()
      .join();
  return changedRecipes(original, randomized).flatMap(([before, after]) => {
    const faults = amountFaults(randomized, before, after);
    const fitting =
      fluidsOf(before) === fluidsOf(after)
        ? machinesFor(after)
        : machinesFor(after).filter((machine) => canCraft(randomized, machine, after));
    const lost = machinesFor(before).filter((machine) => !fitting.includes(machine));
    if (lost.length > 0) faults.push(fault("misfit", `${after.name} no longer fits ${lost[0].name}`));
    if (canCraftByHand(original, before) && !canCraftByHand(randomized, after)) {
      faults.push(fault("misfit", `${after.name} can no longer be crafted by hand`));
    }
    const rival = cuesAfter.rivals(after).find((name) => !cuesBefore.rivals(before).includes(name));
    if (rival) faults.push(fault("furnace-clash", `a furnace cannot tell ${after.name} from ${rival}`));
    for (const { good } of after.ingredients.filter(
      (one) => !before.ingredients.some((old) => old.good === one.good),
    )) {
      const jammed = machinesFor(before).find((machine) => jams(original, machine, good));
      if (jammed)
        faults.push(fault("misfit", `${after.name} takes ${good}, which ${jammed.name} burns, and would jam it`));
      if (original.goods.get(good)?.unpiped)
        faults.push(fault("misfit", `${after.name} takes ${good}, which no pipe can bring`));
    }
    const products = (recipe: Recipe): string => [...amountsByGood(recipe.results).keys()].sort().join();
    if (!before.reverses && products(before) !== products(after)) {
      faults.push(fault("other-products", `${after.name} no longer makes the same goods`));
    }
    return faults;
  });
}

function amountFaults(game: Game, before: Recipe, after: Recipe): Fault[] {
  const { name, ingredients, results, time } = after;
  const complaints: string[] = [];
  if (!(time > SHORTEST_TIME && time < Infinity)) complaints.push(`takes ${time} seconds`);
  if (amountsByGood(ingredients).size < ingredients.length) complaints.push("lists an ingredient twice");
  for (const { good, amount } of ingredients) {
    const { fluid, single } = game.goods.get(good) ?? {};
    const countable = fluid || !game.factorio || (Number.isInteger(amount) && amount <= LARGEST_AMOUNT);
    if (!(amount > 0 && amount < Infinity && countable)) complaints.push(`takes ${amount} ${good}`);
    else if (single && amount > 1) complaints.push(`takes ${amount} ${good}, which does not stack`);
    const isNew = !before.ingredients.some((old) => old.good === good);
    if (fluid && isNew && isDryCategory(game, after))
      complaints.push(`takes the fluid ${good} in a category that allows none`);
  }
  for (const { good, amount } of results) {
    const tooMany = game.factorio && !isFluid(game, good) && amount > LARGEST_AMOUNT;
    if (!(amount > 0 && amount < Infinity) || tooMany) complaints.push(`makes ${amount} ${good}`);
    else if (game.goods.get(good)?.single && amount > 1)
      complaints.push(`makes ${amount} ${good}, which does not stack`);
  }
  return complaints.map((complaint) => fault("unloadable", `${name} ${complaint}`));
}
