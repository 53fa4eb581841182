import { recipeProcess } from "../logic/processes.js";
import { FurnaceCues } from "../model/furnaces.js";
import type { Game, GoodId, Recipe } from "../model/game.js";
import { isFluid } from "../model/queries.js";
import type { Decision, StayReason } from "../model/roll.js";
import type { Economy } from "../value/economy.js";
import { freshEconomy } from "../value/valuation.js";
import type { Analysis } from "./analysis.js";
import type { Brief } from "./brief/brief.js";
import { Guard } from "./guard/guard.js";
import { Quotes } from "./quotes.js";
import { derivedRecycling, listReversals } from "./rewrite.js";
import { RunBill } from "./run-bill.js";
import type { Stake } from "./search/target.js";

/** Keeps the first few recipes from making a good look as if it were everywhere. */
const POPULARITY_PRIOR = 20;

/** The game as one seed changes it, with its prices and its guard kept in step. */
export class Draft {
  readonly analysis: Analysis;
  readonly seed: string;
  readonly recipes: Map<string, Recipe>;
  readonly decisions = new Map<string, Decision>();
  readonly economy: Economy;
  readonly quotes: Quotes;
  readonly guard: Guard;
  readonly runBill: RunBill;
  private readonly furnaces: FurnaceCues;
  private readonly reversals: Map<string, Recipe[]>;
  private readonly processes: Map<string, number>;
  private readonly uses = new Map<GoodId, number>();
  private changed = 0;

  constructor(analysis: Analysis, seed: string) {
    const { game, valuation, premises, listings, staying } = analysis;
    this.analysis = analysis;
    this.seed = seed;
    this.recipes = new Map(game.recipes);
    this.economy = freshEconomy(valuation);
    this.quotes = new Quotes(this.economy, listings, valuation.timeline.end);
    this.guard = new Guard(valuation, premises);
    this.runBill = new RunBill(analysis);
    this.furnaces = new FurnaceCues(game);
    this.reversals = listReversals(game);
    this.processes = new Map(
      valuation.logic.book.processes.flatMap(({ recipe }, index) => (recipe ? [[recipe.name, index]] : [])),
    );
    for (const [name, reason] of staying) this.decisions.set(name, { kind: "stayed", reason });
  }

  get game(): Game {
    return { ...this.analysis.game, recipes: this.recipes };
  }

  processOf(recipe: string): number {
    return this.processes.get(recipe) as number;
  }

  /** The share of the changed recipes that take the good. */
  popularity(good: GoodId): number {
    return (this.uses.get(good) ?? 0) / (this.changed + POPULARITY_PRIOR);
  }

  stakeOf(brief: Brief): Stake | undefined {
    return this.runBill.stakeOf(brief.process);
  }

  /** Whether the recipe is new, and free of the faults that a search over costs cannot see. */
  allows({ recipe: original, shape }: Brief, recipe: Recipe): boolean {
    const { game } = this.analysis;
    const items = recipe.ingredients.filter(({ good }) => !isFluid(game, good));
    const isOld = (good: GoodId): boolean => original.ingredients.some((ingredient) => ingredient.good === good);
    return (
      !(
        recipe.ingredients.length === original.ingredients.length && recipe.ingredients.every(({ good }) => isOld(good))
      ) &&
      items.length >= shape.fewestItems &&
      items.every(({ amount }) => Number.isInteger(amount) || !game.factorio) &&
      items.every(({ good, amount }) => amount <= (game.goods.get(good)?.single ? 1 : shape.largestAmount)) &&
      this.furnaces.rivals(recipe).length === 0
    );
  }

  /** Puts a recipe into the game, and rewrites the recycling that reverses it. */
  set(recipe: Recipe, decision: Decision): void {
    const { game } = this.analysis;
    this.count(this.recipes.get(recipe.name) as Recipe, -1);
    this.count(recipe, 1);
    this.furnaces.claim(recipe);
    this.put(recipe, decision);
    for (const recycling of this.reversals.get(recipe.name) ?? []) {
      const { recipe: maker = "", ingredientsOf = maker } = recycling.reverses ?? {};
      const untouched = [maker, ingredientsOf].every((name) => this.recipes.get(name) === game.recipes.get(name));
      if (untouched) this.put(recycling, { kind: "stayed", reason: "recycling" });
      else this.put(derivedRecycling(game, recycling, this.recipes), { kind: "reversed" });
    }
  }

  /** Leaves a recipe as the original game has it, undoing any change. */
  keep({ recipe, process }: Brief, reason: StayReason): void {
    this.decisions.set(recipe.name, { kind: "stayed", reason });
    if (this.recipes.get(recipe.name) === recipe) return;
    this.guard.require(process, []);
    this.set(recipe, { kind: "stayed", reason });
  }

  private put(recipe: Recipe, decision: Decision): void {
    this.recipes.set(recipe.name, recipe);
    this.decisions.set(recipe.name, decision);
    this.economy.replace(
      this.processOf(recipe.name),
      recipeProcess(recipe, this.analysis.valuation.logic.book.commodities),
    );
  }

  private count(recipe: Recipe, step: number): void {
    if (recipe === this.analysis.game.recipes.get(recipe.name)) return;
    this.changed += step;
    for (const { good } of recipe.ingredients) this.uses.set(good, (this.uses.get(good) ?? 0) + step);
  }
}
