import type { Draft } from "../draft.js";
import { culpritFinder } from "./suspects.js";

/** A recipe within its tolerance may still tip a loop that broke even into profit. Undoes one recipe in each. */
export function breakFreeLoops(draft: Draft): void {
  const { newLoopsOf } = draft.analysis;
  const culpritOf = culpritFinder(draft);
  // Every pass undoes a recipe, so this ends.
  for (let undone = true; undone; ) {
    undone = false;
    for (const { recipes } of newLoopsOf(draft.game)) {
      // The latest is the one that closed the loop.
      const [latest] = recipes.flatMap((name) => culpritOf(name) ?? []).sort((a, b) => b.state - a.state);
      if (latest) draft.keep(latest, "free-loop");
      undone ||= latest !== undefined;
    }
  }
}
