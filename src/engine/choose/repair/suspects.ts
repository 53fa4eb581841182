import { reversedRecipe } from "../../../model/queries.js";
import type { Bill } from "../../value/bill.js";
import type { Brief } from "../brief/brief.js";
import type { Draft } from "../draft.js";
import type { AtUnlockAndEnd } from "../pricing.js";

/** A miss, as a multiple of what is allowed, that is worth undoing several recipes for. */
export const SEVERE = 2;
const MOST_TOGETHER = 128;

/** Gives the rolled recipe that makes a recipe differ from the original: itself, or the one that it recycles. */
export function culpritFinder(draft: Draft): (name: string) => Brief | undefined {
  const briefs = new Map(draft.analysis.briefs.map((brief) => [brief.recipe.name, brief]));
  return (name) => {
    const recipe = draft.recipes.get(name);
    const causes = recipe?.reverses ? [reversedRecipe(recipe) ?? "", recipe.reverses.recipe] : [name];
    return briefs.get(causes.find((cause) => draft.decisions.get(cause)?.kind === "rolled") ?? "");
  };
}

/** Where no one recipe is to blame: undoes ever more suspects until the miss is at most 1, then redoes the innocent. */
export function undoTogether(draft: Draft, suspects: Brief[], miss: () => number): void {
  const before = miss();
  const undone: { suspect: Brief; restore: () => void }[] = [];
  for (let count = 2; undone.length < Math.min(suspects.length, MOST_TOGETHER) && miss() > 1; count *= 2) {
    for (const suspect of suspects.slice(undone.length, count)) {
      undone.push({ suspect, restore: draft.bookmark(suspect) });
      draft.keep(suspect, "outlier");
    }
  }
  const cured = miss();
  const helped = cured <= Math.max(1, 0.6 * before);
  // Telling the innocent apart takes a bill for each.
  if (draft.analysis.pricing.thrifty && helped) return;
  for (const { suspect, restore } of undone.reverse()) {
    restore();
    if (helped && miss() > Math.max(1, cured)) draft.keep(suspect, "outlier");
  }
}

/** The rolled recipes on the routes, those through which most of the cost flows first. */
export function suspectsOf(
  bills: (Bill | undefined)[],
  when: keyof AtUnlockAndEnd,
  culpritOf: (name: string) => Brief | undefined,
): Brief[] {
  const weights = new Map<Brief, number>();
  for (const bill of bills) {
    for (const { activity, runs } of bill?.route ?? []) {
      const brief = activity.kind === "recipe" ? culpritOf(activity.name) : undefined;
      if (brief && bill) weights.set(brief, (weights.get(brief) ?? 0) + (runs * brief.aim[when].total) / bill.total);
    }
  }
  return [...weights].sort(([, a], [, b]) => b - a).map(([brief]) => brief);
}
