import type { Recipe } from "../../model/game.js";
import type { Bill } from "../../value/bill.js";
import type { Brief } from "../brief/brief.js";
import { rollRecipe } from "../crawl.js";
import type { Draft } from "../draft.js";
import { runTolerance } from "../search/target.js";
import { culpritFinder, suspectsOf, undoTogether } from "./suspects.js";

const MOST_ROLLS = 6;
/** In tolerances. Past it, recipes are given up to bring the run back. */
const LAST_STRAW = 1.5;

/** Brings back a resource of the whole run that is out: by rolling science packs again, or else by undoing recipes. */
export function levelRun(draft: Draft): void {
  const { runBill, analysis } = draft;
  const { settings, tolerances } = analysis;
  const limit = runTolerance(tolerances);
  const stakes = analysis.briefs.filter(({ process }) => runBill.isKey(process));
  const offenders = (): Brief[] =>
    runBill.offenders(limit).flatMap((process) => stakes.filter((stake) => stake.process === process));
  for (const stake of stakes) record(draft, stake);
  for (let rolls = 0; rolls < MOST_ROLLS; rolls++) {
    const found = offenders();
    if (found.length === 0) return;
    rollAgain(draft, found[rolls % found.length]);
  }
  // With a multiplier the original is no nearer the aim, so undoing cannot help.
  if (runBill.worst <= LAST_STRAW * limit || settings.costMultiplier !== 1) return;
  const culpritOf = culpritFinder(draft);
  const found = offenders();

  const { processes } = analysis.valuation.logic.book;
  const pushers = runBill.offenders(limit).flatMap((process) => culpritOf(processes[process].name) ?? []);
  const routes = suspectsOf(
    found.flatMap((stake) => [record(draft, stake), stake.aim.unlocked]),
    "unlocked",
    culpritOf,
  );
  undoTogether(draft, [...new Set([...pushers, ...routes])], () => {
    for (const stake of found) record(draft, stake);
    return runBill.worst / (LAST_STRAW * limit);
  });
  for (const stake of stakes) record(draft, stake);
}

function rollAgain(draft: Draft, brief: Brief): void {
  const { runBill } = draft;
  const before = runBill.error;
  const restore = draft.bookmark(brief);
  draft.keep(brief, "no-fit");
  runBill.forget(brief.process);
  rollRecipe(draft, brief);
  if (runBill.error < before) return;
  restore();
  record(draft, brief);
}

function record(draft: Draft, brief: Brief): Bill | undefined {
  const decision = draft.decisions.get(brief.recipe.name);
  const bill = draft.priceAtUnlock(brief, draft.recipes.get(brief.recipe.name) as Recipe);
  if (bill)
    draft.runBill.record(brief.process, bill, decision?.kind === "rolled" ? decision.batch : 1, brief.aim.unlocked);
  return bill;
}
