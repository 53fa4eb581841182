import { FurnaceCues } from "../../model/furnaces.js";
import type { Game, GoodId, Recipe } from "../../model/game.js";
import { isFluid } from "../../model/queries.js";
import type { Decision, StayReason } from "../../model/roll.js";
import { Guard } from "../logic/guard/guard.js";
import { type Flow, type Process, recipeProcess } from "../logic/processes.js";
import type { Bill } from "../value/bill.js";
import type { Economy } from "../value/economy.js";
import { freshEconomy } from "../value/valuation.js";
import type { Analysis } from "./analysis.js";
import { type Brief, demandOf } from "./brief/brief.js";
import { type AtUnlockAndEnd, earlySlack, sumOfParts } from "./pricing.js";
import { Quotes } from "./quotes.js";
import { type Random, randomStream } from "./random.js";
import { derivedRecycling, listReversals } from "./rewrite.js";
import { RunBill } from "./run-bill.js";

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
  private readonly rolls = new Map<string, number>();
  private changed = 0;

  constructor(analysis: Analysis, seed: string) {
    const { game, valuation, premises, staying } = analysis;
    this.analysis = analysis;
    this.seed = seed;
    this.recipes = new Map(game.recipes);
    this.economy = freshEconomy(valuation);
    this.quotes = new Quotes(this.economy, analysis);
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

  private processOf(recipe: string): number {
    return this.processes.get(recipe) as number;
  }

  /** A fresh stream each time that the recipe is rolled. */
  streamFor(recipe: string): Random {
    const roll = this.rolls.get(recipe) ?? 0;
    this.rolls.set(recipe, roll + 1);
    return randomStream(this.seed, "ingredients", recipe, roll);
  }

  /** The share of the changed recipes that take the good. */
  popularity(good: GoodId): number {
    return (this.uses.get(good) ?? 0) / (this.changed + POPULARITY_PRIOR);
  }

  /** What a recipe's ingredients cost in the game as it now stands, taken together. */
  price(brief: Brief, recipe: Recipe): AtUnlockAndEnd | undefined {
    const { valuation, pricing } = this.analysis;
    const { end } = valuation.timeline;
    const unlocked = this.priceAtUnlock(brief, recipe);
    if (!unlocked) return undefined;
    const demand = this.demandOf(brief, recipe);
    const final = pricing.thrifty
      ? sumOfParts(demand, (commodity) => this.quotes.quote(commodity, end))
      : this.economy.bill(demand, end, pricing.slack);
    return final && { unlocked, final };
  }

  priceAtUnlock(brief: Brief, recipe: Recipe): Bill | undefined {
    return this.economy.bill(
      this.demandOf(brief, recipe),
      brief.state,
      this.runBill.isKey(brief.process) ? 0 : earlySlack(this.analysis.pricing),
    );
  }

  /** Whether the recipe is free of the faults that a search over costs cannot see. */
  allows({ shape }: Brief, recipe: Recipe): boolean {
    const { game } = this.analysis;
    const items = recipe.ingredients.filter(({ good }) => !isFluid(game, good));
    return (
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
    const { inputs } = this.put(recipe, decision);
    this.guard.require(this.processOf(recipe.name), inputs);
    for (const recycling of this.reversals.get(recipe.name) ?? []) {
      const { recipe: maker = "", ingredientsOf = maker } = recycling.reverses ?? {};
      const untouched = [maker, ingredientsOf].every((name) => this.recipes.get(name) === game.recipes.get(name));
      if (untouched) this.put(recycling, { kind: "stayed", reason: "recycling" });
      else this.put(derivedRecycling(game, recycling, this.recipes), { kind: "reversed" });
    }
  }

  /** Leaves a recipe as the original game has it, undoing any change. */
  keep({ recipe }: Brief, reason: StayReason): void {
    this.decisions.set(recipe.name, { kind: "stayed", reason });
    if (this.recipes.get(recipe.name) === recipe) return;
    this.set(recipe, { kind: "stayed", reason });
  }

  /** Gives a way to put a recipe back as it is now. It holds until any other recipe is rolled. */
  bookmark({ recipe: { name } }: Brief): () => void {
    const recipe = this.recipes.get(name) as Recipe;
    const decision = this.decisions.get(name) as Decision;
    return () => {
      this.set(recipe, decision);
    };
  }

  private demandOf({ product }: Brief, recipe: Recipe): Flow[] {
    return demandOf(recipeProcess(recipe, this.analysis.valuation.logic.book.commodities), product);
  }

  private put(recipe: Recipe, decision: Decision): Process {
    const process = recipeProcess(recipe, this.analysis.valuation.logic.book.commodities);
    this.recipes.set(recipe.name, recipe);
    this.decisions.set(recipe.name, decision);
    this.economy.replace(this.processOf(recipe.name), process);
    return process;
  }

  private count(recipe: Recipe, step: number): void {
    if (recipe === this.analysis.game.recipes.get(recipe.name)) return;
    this.changed += step;
    for (const { good } of recipe.ingredients) this.uses.set(good, (this.uses.get(good) ?? 0) + step);
  }
}
