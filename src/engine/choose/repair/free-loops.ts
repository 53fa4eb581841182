import type { Game, GoodId, Recipe } from "../../../model/game.js";
import type { LoopSearch } from "../../value/free-loops.js";
import type { Brief } from "../brief/brief.js";
import type { Draft } from "../draft.js";
import type { Roller } from "../roller.js";
import type { Suspects } from "./suspects.js";

/** After so many passes a recipe is put back rather than rolled again, so this ends. */
const PASSES_WITH_ROLLS = 2;
/** The share of a loop's rolled recipes that the first pass changes, or one. It doubles while a large loop lasts. */
const FIRST_SHARE = 0.04;

/** A recipe within its tolerances may still tip a loop into profit. Changes some of each loop's until none is left. */
export function breakFreeLoops(
  draft: Draft,
  roller: Roller,
  suspects: Suspects,
  { newLoopsOf, raw }: { newLoopsOf: (game: Game) => LoopSearch; raw: ReadonlySet<GoodId> },
): void {
  for (let pass = 0, share = FIRST_SHARE, changed = true; changed; pass++) {
    let largest = 0;
    changed = false;
    for (const { recipes } of newLoopsOf(draft.game).loops) {
      const made = new Set(
        recipes.flatMap((name) => (draft.recipes.get(name) as Recipe).results.map(({ good }) => good)),
      );
      // A recipe closes a loop by dropping what the loop cannot make, and above all what is mined or pumped.
      const blame = ({ recipe: { ingredients } }: Brief): number =>
        Math.max(...ingredients.map(({ good }) => (made.has(good) ? 0 : raw.has(good) ? 2 : 1)));
      const rolled = [...new Set(recipes.flatMap((name) => suspects.behind(name) ?? []))];
      largest = Math.max(largest, rolled.length);
      rolled.sort((a, b) => blame(b) - blame(a) || b.state - a.state);
      for (const culprit of rolled.slice(0, Math.ceil(share * rolled.length))) {
        if (pass >= PASSES_WITH_ROLLS || !roller.roll(culprit, { barred: made })) roller.restore(culprit, "free-loop");
        changed = true;
      }
    }
    if (largest * FIRST_SHARE > 1) share *= 2;
  }
}
