import type { Recipe } from "../../../model/game.js";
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
  const { settings, tolerances, pricing } = analysis;
  const limit = runTolerance(tolerances) * (pricing.thrifty ? LAST_STRAW : 1);
  measure(draft);
  if (runBill.worst <= limit) return;
  const keys = analysis.briefs.filter(({ process }) => runBill.isKey(process));
  for (const key of keys) record(draft, key);
  measure(draft);
  for (let rolls = 0; rolls < MOST_ROLLS; rolls++) {
    const offenders = runBill.offenders(limit).flatMap((process) => keys.filter((key) => key.process === process));
    if (offenders.length > 0) rollAgain(draft, offenders[rolls % offenders.length]);
  }
  // With a multiplier the original is no nearer the aim, so undoing cannot help.
  if (runBill.worst <= LAST_STRAW * limit || settings.costMultiplier !== 1) return;
  const culpritOf = culpritFinder(draft);
  const { processes } = analysis.valuation.logic.book;
  const pushers = runBill.offenders(limit).flatMap((process) => culpritOf(processes[process].name) ?? []);
  const originals = analysis.run.map(({ commodity }) => analysis.listings.get(commodity)?.unlocked);
  const others = suspectsOf([...measure(draft), ...originals], "unlocked", culpritOf);
  undoTogether(draft, [...new Set([...pushers, ...others])], () => {
    measure(draft);
    return runBill.worst / (LAST_STRAW * limit);
  });
}

/** Prices all that the run takes, and makes that the drift: the recipes' own errors only add up to it roughly. */
function measure({ analysis, economy, runBill }: Draft): (Bill | undefined)[] {
  const bills = analysis.run.map(({ commodity }) => {
    const listing = analysis.listings.get(commodity);
    return listing && economy.billOf(commodity, listing.state);
  });
  runBill.settle(bills);
  return bills;
}

function rollAgain(draft: Draft, brief: Brief): void {
  const { runBill } = draft;
  const before = runBill.error;
  const restore = draft.bookmark(brief);
  draft.keep(brief, "no-fit");
  runBill.forget(brief.process);
  rollRecipe(draft, brief);
  measure(draft);
  if (runBill.error < before) return;
  restore();
  record(draft, brief);
  measure(draft);
}

function record(draft: Draft, brief: Brief): void {
  const decision = draft.decisions.get(brief.recipe.name);
  const bill = draft.priceAtUnlock(brief, draft.recipes.get(brief.recipe.name) as Recipe);
  if (bill)
    draft.runBill.record(brief.process, bill, decision?.kind === "rolled" ? decision.batch : 1, brief.aim.unlocked);
}
