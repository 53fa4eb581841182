import type { Game, Recipe } from "../../model/game.js";
import { machineFinder } from "../../model/queries.js";
import { type Process, sortedByGood } from "../logic/processes.js";

/**
 * `machines` is their own bonus alone; `modules` fills the best machine with the best module of normal quality;
 * `highest` adds the best quality and all research.
 */
export type ProductivityLevel = "none" | "machines" | "modules" | "highest";

/** Where endless research meets no cap, this serves as one: Factorio's own default. */
const USUAL_CAP = 3;

/** Gives a look-up of each recipe's productivity in the machine that gives it most. */
export function productivityFinder(game: Game, level: ProductivityLevel): (recipe: Recipe) => number {
  if (level === "none") return () => 0;
  const machinesFor = machineFinder(game);
  let perModule = 0;
  for (const { module } of game.goods.values()) perModule = Math.max(perModule, module?.productivity ?? 0);
  perModule *= { machines: 0, modules: 1, highest: game.qualityBoost ?? 1 }[level];
  const researched = level === "highest" ? researchedBonuses(game) : new Map<string, number>();
  return (recipe) => {
    let best = 0;
    for (const { productivity = 0, moduleSlots = 0, mostProductivity = Infinity } of machinesFor(recipe)) {
      best = Math.max(
        best,
        Math.min(mostProductivity, productivity + (recipe.productive ? moduleSlots * perModule : 0)),
      );
    }
    const bonus = best + (researched.get(recipe.name) ?? 0);
    return Math.min(bonus, recipe.mostProductivity ?? (bonus === Infinity ? USUAL_CAP : Infinity));
  };
}

function researchedBonuses({ technologies }: Game): Map<string, number> {
  const bonuses = new Map<string, number>();
  for (const { productivity = [], level = 1, maxLevel = level } of technologies.values()) {
    const levels = maxLevel === "infinite" ? Infinity : Math.max(1, maxLevel - level + 1);
    for (const { recipe, bonus } of productivity) {
      if (bonus > 0) bonuses.set(recipe, (bonuses.get(recipe) ?? 0) + levels * bonus);
    }
  }
  return bonuses;
}

/** The process with its results multiplied as the productivity multiplies them. */
export function boosted(process: Process, bonus: number): Process {
  if (bonus === 0 || !process.recipe) return process;
  const results = sortedByGood(process.recipe.results);
  const outputs = process.outputs.map(({ commodity, amount }, index) => {
    const { unboosted = 0, chance = 1 } = results[index];
    return { commodity, amount: amount + bonus * Math.max(0, amount - unboosted * chance) };
  });
  return { ...process, outputs };
}
