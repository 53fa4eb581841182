import { FurnaceCues } from "../../model/furnaces.js";
import type { Game, Recipe } from "../../model/game.js";
import type { Decision } from "../../model/roll.js";
import type { DraftView } from "../criteria/criterion.js";
import { Guard } from "../logic/guard/guard.js";
import type { Premises } from "../logic/guard/premises.js";
import { recipeProcess } from "../logic/processes.js";
import { randomStream } from "../random.js";
import type { Baseline } from "../value/baseline.js";
import { PriceBook } from "../value/price-book.js";
import { derivedRecycling, listReversals } from "./rewrite.js";

/** The game as one seed changes it, with its price book and its guard kept in step. Any change can be undone whole. */
export class Draft implements DraftView {
  readonly seed: string;
  readonly recipes: Map<string, Recipe>;
  readonly decisions = new Map<string, Decision>();
  /** Its own, since a solver's past decides its ties, and must not reach from seed to seed. */
  readonly book: PriceBook;
  readonly guard: Guard;
  readonly furnaces: FurnaceCues;
  private readonly original: Game;
  private readonly premises: Premises;
  private readonly reversals: Map<string, Recipe[]>;
  private readonly processes = new Map<string, number>();
  /** What each change replaced. */
  private readonly journal: { recipe: Recipe; decision: Decision | undefined }[] = [];

  constructor({ game, reach, valuation }: Baseline, premises: Premises, seed: string) {
    this.seed = seed;
    this.original = game;
    this.premises = premises;
    this.recipes = new Map(game.recipes);
    this.book = new PriceBook(reach, valuation.book.options);
    this.guard = new Guard(reach, premises);
    this.furnaces = new FurnaceCues(game);
    this.reversals = listReversals(game);
    reach.logic.book.processes.forEach(({ recipe }, index) => {
      if (recipe) this.processes.set(recipe.name, index);
    });
  }

  get game(): Game {
    return { ...this.original, recipes: this.recipes };
  }

  isDecided(recipe: string): boolean {
    return this.decisions.has(recipe);
  }

  chance(...names: string[]): number {
    return randomStream(this.seed, ...names)();
  }

  /** Whether the starting items would last with this recipe in the game. */
  affords(recipe: Recipe): boolean {
    return this.premises.affords((name) => (name === recipe.name ? recipe : (this.recipes.get(name) as Recipe)));
  }

  /** Puts a recipe into the game, and rewrites the recycling that reverses it. */
  put(recipe: Recipe, decision: Decision | undefined): void {
    const isChange = recipe !== this.recipes.get(recipe.name);
    this.record(recipe, decision);
    for (const recycling of isChange ? (this.reversals.get(recipe.name) ?? []) : []) {
      const { recipe: maker = "", ingredientsOf = maker } = recycling.reverses ?? {};
      const untouched = [maker, ingredientsOf].every(
        (name) => this.recipes.get(name) === this.original.recipes.get(name),
      );
      if (untouched) this.record(recycling, { kind: "stayed", reason: "recycling" });
      else this.record(derivedRecycling(this.original, recycling, this.recipes), { kind: "reversed" });
    }
  }

  /** Makes some changes, and keeps them only if `change` gives true. */
  attempt(change: () => boolean): boolean {
    const mark = this.journal.length;
    if (change()) return true;
    for (const { recipe, decision } of this.journal.splice(mark).reverse()) this.write(recipe, decision);
    return false;
  }

  private record(recipe: Recipe, decision: Decision | undefined): void {
    this.journal.push({ recipe: this.recipes.get(recipe.name) as Recipe, decision: this.decisions.get(recipe.name) });
    this.write(recipe, decision);
  }

  private write(recipe: Recipe, decision: Decision | undefined): void {
    if (decision) this.decisions.set(recipe.name, decision);
    else this.decisions.delete(recipe.name);
    const old = this.recipes.get(recipe.name) as Recipe;
    if (recipe === old) return;
    const index = this.processes.get(recipe.name) as number;
    const process = recipeProcess(recipe, this.book.reach.logic.book.commodities);
    this.recipes.set(recipe.name, recipe);
    this.book.replace(index, process);
    if (recipe.reverses) return;
    this.guard.require(index, process.inputs);
    // An original's cue stays claimed, so that the recipe can always go back.
    this.furnaces.release(old);
    for (const one of new Set([recipe, this.original.recipes.get(recipe.name) as Recipe])) this.furnaces.claim(one);
  }
}
