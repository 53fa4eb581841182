import { Guard } from "../../src/engine/logic/guard/guard.js";
import { findPremises } from "../../src/engine/logic/guard/premises.js";
import { playGame } from "../../src/engine/logic/reach.js";
import { verify } from "../../src/engine/verify/verify.js";
import type { Game } from "../../src/model/game.js";
import { type Layer, resolveSettings } from "../../src/model/settings/resolve.js";

/** A game's guard, asked by name. */
export function guardOf(game: Game, layer: Layer = {}) {
  const settings = resolveSettings(layer);
  const reach = playGame(game, settings);
  const premises = findPremises(reach, settings);
  const guard = new Guard(reach, premises);
  const { commodities, processes } = reach.logic.book;
  const indexOf = (recipe: string) => processes.findIndex(({ name }) => name === recipe);
  return {
    premises,
    mayChange: (recipe: string) => !premises.staying.has(recipe) && reach.timeline.runs.first(indexOf(recipe)) >= 0,
    offers(recipe: string) {
      const had = [...commodities.goods.keys()].filter((commodity) => reach.timeline.had.first(commodity) >= 0);
      return guard.before(indexOf(recipe), had).map((commodity) => commodities.goods[commodity]);
    },
    require(recipe: string, goods: string[]) {
      const inputs = goods.map((good) => ({ commodity: commodities.of(good), amount: 1, starter: false }));
      guard.require(indexOf(recipe), inputs);
    },
  };
}

/** The game with other ingredients for some recipes. */
export function edited(game: Game, edits: Record<string, Record<string, number>>): Game {
  const recipes = new Map(game.recipes);
  for (const [name, amounts] of Object.entries(edits)) {
    const ingredients = Object.entries(amounts).map(([good, amount]) => ({ good, amount }));
    recipes.set(name, { ...game.recipes.get(name), ingredients });
  }
  return { ...game, recipes };
}

/** What the verifier says of such edits. */
export function faultsOf(game: Game, edits: Record<string, Record<string, number>>, layer: Layer = {}) {
  const { faults } = verify(game, edited(game, edits), resolveSettings(layer));
  return faults.map(({ code, message }) => `${code}: ${message}`);
}
