import type { Progress } from "../../../model/roll.js";
import type { Bill } from "../../value/bill.js";
import type { Brief } from "../brief/brief.js";
import { rollRecipe } from "../crawl.js";
import type { Draft } from "../draft.js";
import { earlySlack } from "../pricing.js";
import type { Listing, Survey } from "../survey.js";
import { culpritFinder, SEVERE, suspectsOf, undoTogether } from "./suspects.js";

/** A good may end this many tolerances from its aim, since the errors of its ingredients add to its own. */
const BAND = 1.5;
/** Within this share of the band, a good needs no better cure. */
const CURED = 0.7;
const MOST_SUSPECTS = 6;
const MOST_UNDONE = 2;
const MOST_TRIES = 2;
/** An undoing must take back this share of a miss to be worth a recipe. */
const WORTHWHILE = 0.25;
/** Simplex exchanges that one round may spend, times the columns of the program. */
const MOST_WORK = 30_000_000;

interface Outlier {
  original: Listing;
  when: "unlocked" | "final";
  severe: boolean;
}

/**
 * Undoes the changes that put goods' costs furthest out, and where `again` is set, rolls those recipes anew.
 * Gives the commodities that it came to before its share of work ran out.
 */
export function mendOutliers(draft: Draft, prices: Survey, again: boolean, progress: Progress): number[] {
  const { economy, analysis } = draft;
  const outliers: Outlier[] = [];
  for (const [commodity, now] of prices) {
    const original = analysis.listings.get(commodity) as Listing;
    for (const when of ["unlocked", "final"] as const) {
      const miss = missOf(draft, original[when], now[when]);
      if (miss > 1) outliers.push({ original, when, severe: miss > SEVERE });
    }
  }
  // The severe first, and then the earliest: mending one good mends all that is made from it.
  outliers.sort((a, b) => Number(b.severe) - Number(a.severe));
  const culpritOf = culpritFinder(draft);
  const seen: number[] = [];
  const limit = economy.work + MOST_WORK / (economy.size + 1);
  for (const [done, outlier] of outliers.entries()) {
    progress("Repairing", done, outliers.length);
    if (economy.work > limit) break;
    mend(draft, outlier, culpritOf, again);
    seen.push(outlier.original.commodity);
  }
  return seen;
}

/** How far a cost is from its aim, as a share of the band that it may move in. */
function missOf({ analysis: { settings } }: Draft, original: Bill, now: Bill | undefined): number {
  if (!now) return Infinity;
  // With a multiplier, what is smelted from ore or kept as it was cannot follow, and lies in between.
  const low = original.total * Math.min(1, settings.costMultiplier);
  const high = original.total * Math.max(1, settings.costMultiplier);
  const factor = now.total < low ? low / now.total : now.total > high ? now.total / high : 1;
  return (factor - 1) / (BAND * settings.costTolerance);
}

function mend(
  draft: Draft,
  { original, when }: Outlier,
  culpritOf: (name: string) => Brief | undefined,
  again: boolean,
): void {
  const { valuation, pricing } = draft.analysis;
  const [state, slack] =
    when === "final" ? [valuation.timeline.end, pricing.slack] : [original.state, earlySlack(pricing)];
  const price = (): Bill | undefined => draft.economy.billOf(original.commodity, state, slack);
  const miss = (): number => missOf(draft, original[when], price());
  for (let undone = 0; undone < MOST_UNDONE; undone++) {
    const now = price();
    const before = missOf(draft, original[when], now);
    if (before <= 1) return;
    let best: Brief | undefined;
    let least = (1 - WORTHWHILE) * before;
    for (const suspect of suspectsOf([now, original[when]], when, culpritOf).slice(0, MOST_SUSPECTS)) {
      const restore = draft.bookmark(suspect);
      draft.keep(suspect, "outlier");
      const without = miss();
      restore();
      if (without < least) [best, least] = [suspect, without];
      if (least < CURED) break;
    }
    if (!best) break;
    draft.keep(best, "outlier");
    draft.runBill.forget(best.process);
    for (let tries = again ? MOST_TRIES : 0; tries > 0 && !rollRecipe(draft, best); tries--) {
      if (miss() <= Math.max(least, CURED)) break;
      draft.keep(best, "outlier");
    }
  }
  if (miss() > SEVERE) undoTogether(draft, suspectsOf([price(), original[when]], when, culpritOf), miss);
}
