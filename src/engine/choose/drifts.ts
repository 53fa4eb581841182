import type { Recipe } from "../../model/game.js";
import type { Conditions } from "../value/price-book.js";
import type { Valuation } from "../value/valuation.js";
import { scaled, type Value, ValueSum } from "../value/value.js";
import type { Brief } from "./brief/brief.js";
import type { Estimate } from "./estimates.js";

/** Estimates for the game as it stands. Rolling a recipe prices it anyway, which tells how far its product has moved. */
export class Drifts {
  private readonly valuation: Valuation;
  private readonly estimate: Estimate;
  private readonly recipes: ReadonlyMap<string, Recipe>;
  /** By commodity: one unit by the recipe, for as long as that is the one in the game. */
  private readonly noted = new Map<number, { recipe: Recipe; units: Map<Conditions, Value> }>();

  constructor(valuation: Valuation, estimate: Estimate, recipes: ReadonlyMap<string, Recipe>) {
    this.valuation = valuation;
    this.estimate = estimate;
    this.recipes = recipes;
  }

  /** `values` are of one craft of the original's size. */
  note({ product, process, aims }: Brief, recipe: Recipe, values: ReadonlyMap<Conditions, Value>): void {
    const units = new Map<Conditions, Value>();
    for (const [conditions, value] of values) {
      const [unit, craft] = [this.valuation.under(conditions)[product], aims.get(conditions)?.value];
      if (unit?.maker === process && craft && craft.total > 0)
        units.set(conditions, scaled(value, unit.total / craft.total));
    }
    if (units.size > 0) this.noted.set(product, { recipe, units });
  }

  current(commodity: number, conditions: Conditions, state: number): Value | undefined {
    const estimate = this.estimate(commodity, conditions, state);
    const noted = this.noted.get(commodity);
    if (!estimate || !noted || this.recipes.get(noted.recipe.name) !== noted.recipe) return estimate;
    const own = noted.units.has(conditions) ? conditions : "unlock";
    const [now, before] = [noted.units.get(own), this.valuation.under(own)[commodity]];
    if (!now || !before || before.total === 0) return estimate;
    if (estimate === before) return now;
    if (own !== conditions) return scaled(estimate, now.total / before.total);
    const share = estimate.total / before.total;
    const moved = new ValueSum(this.valuation.book.index).add(estimate, 1).add(now, share).add(before, -share).value();
    return { ...moved, footprint: now.footprint };
  }
}
