import type { Game, GoodId, Machine, Recipe } from "./game.js";
import { appendTo, canCraft, isFluid, sortedByName } from "./queries.js";

/** The goods by which a furnace tells the recipe from its others: its item, or with none, its fluid. */
function cueOf(game: Game, { ingredients }: Recipe): GoodId | undefined {
  return (ingredients.find(({ good }) => !isFluid(game, good)) ?? ingredients[0])?.good;
}

/** Which recipes each furnace would pick for each ingredient. */
export class FurnaceCues {
  private readonly game: Game;
  private readonly furnaces: { machine: Machine; picks: Map<GoodId | undefined, string[]> }[];

  constructor(game: Game) {
    this.game = game;
    this.furnaces = sortedByName(game.machines.values())
      .filter(({ furnace }) => furnace)
      .map((machine) => ({ machine, picks: new Map() }));
    for (const recipe of sortedByName(game.recipes.values())) this.claim(recipe);
  }

  claim(recipe: Recipe): void {
    for (const { machine, picks } of this.furnaces) {
      if (canCraft(this.game, machine, recipe)) appendTo(picks, cueOf(this.game, recipe), recipe.name);
    }
  }

  release(recipe: Recipe): void {
    for (const { picks } of this.furnaces) {
      const cue = cueOf(this.game, recipe);
      picks.set(cue, picks.get(cue)?.filter((name) => name !== recipe.name) ?? []);
    }
  }

  /** Other recipes that some furnace could not tell from this one. */
  rivals(recipe: Recipe): string[] {
    return this.furnaces
      .filter(({ machine }) => canCraft(this.game, machine, recipe))
      .flatMap(({ picks }) => picks.get(cueOf(this.game, recipe)) ?? [])
      .filter((name) => name !== recipe.name);
  }
}

/** A burner furnace that has fuel enough takes any more for its input, so smelting its fuel would jam it. */
export function jams(game: Game, { furnace, energy }: Machine, good: GoodId): boolean {
  const burnsAs = game.goods.get(good)?.fuel ?? [];
  return (
    furnace === true && energy?.kind === "fuel" && energy.categories.some((category) => burnsAs.includes(category))
  );
}
