import type { Game, Recipe } from "../../../model/game.js";
import type { LoopSearch } from "../../value/free-loops.js";
import type { Draft } from "../draft.js";
import type { Roller } from "../roller.js";
import type { Suspects } from "./suspects.js";

/** After so many passes a recipe is put back rather than rolled again, so this ends. */
const PASSES_WITH_ROLLS = 2;

/** A recipe within its tolerances may still tip a loop into profit. Changes one recipe in each, and says if it did. */
export function breakFreeLoops(
  draft: Draft,
  roller: Roller,
  suspects: Suspects,
  newLoopsOf: (game: Game) => LoopSearch,
): boolean {
  for (let pass = 0; ; pass++) {
    let changed = false;
    for (const { recipes } of newLoopsOf(draft.game).loops) {
      // The latest is the one that closed the loop.
      const [latest] = recipes.flatMap((name) => suspects.behind(name) ?? []).sort((a, b) => b.state - a.state);
      if (!latest) continue;
      const circulating = new Set(
        recipes.flatMap((name) => (draft.recipes.get(name) as Recipe).results.map(({ good }) => good)),
      );
      if (pass >= PASSES_WITH_ROLLS || !roller.roll(latest, circulating)) roller.restore(latest, "free-loop");
      changed = true;
    }
    if (!changed) return pass > 0;
  }
}
