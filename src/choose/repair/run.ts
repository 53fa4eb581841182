import type { Recipe } from "../../model/game.js";
import type { Brief } from "../brief/brief.js";
import { rollRecipe } from "../crawl.js";
import type { Draft } from "../draft.js";
import { runTolerance } from "../search/target.js";

const MOST_ROLLS = 12;

/** Rolls science packs and rocket parts again while a resource of the whole run is out, keeping what helps. */
export function levelRun(draft: Draft): void {
  const { runBill, analysis } = draft;
  const stakes = analysis.briefs.filter(({ process }) => runBill.stakeOf(process));
  const record = (brief: Brief): void => {
    const decision = draft.decisions.get(brief.recipe.name);
    const bills = draft.price(brief, draft.recipes.get(brief.recipe.name) as Recipe);
    if (bills)
      runBill.record(
        brief.process,
        bills.unlocked,
        decision?.kind === "rolled" ? decision.batch : 1,
        brief.aim.unlocked,
      );
  };
  stakes.forEach(record);
  for (let rolls = 0; rolls < MOST_ROLLS; rolls++) {
    const offenders = runBill.offenders(runTolerance(analysis.settings));
    const brief = stakes.find(({ process }) => process === offenders[rolls % offenders.length]);
    if (!brief) return;
    const before = runBill.error;
    const restore = draft.bookmark(brief);
    draft.keep(brief, "no-fit");
    runBill.forget(brief.process);
    rollRecipe(draft, brief);
    if (runBill.error < before) continue;
    restore();
    record(brief);
  }
}
