import type { Survey } from "../survey.js";
import type { Brief } from "./brief.js";

const HUB_SHARE = 0.17;

/**
 * The recipes that carry most of the cost of most goods. In a dense web of by-products a change to one of them moves
 * hundreds of goods, and finding that out takes longer than all the rest of the run.
 */
export function findHubs(briefs: Brief[], listings: Survey, isScience: (brief: Brief) => boolean): Set<Brief> {
  const byProcess = new Map(briefs.map((brief) => [brief.process, brief]));
  const weights = new Map<Brief, number>();
  for (const listing of listings.values()) {
    for (const when of ["unlocked", "final"] as const) {
      const { route, total } = listing[when];
      for (const { activity, runs } of route) {
        const brief = activity.kind === "recipe" ? byProcess.get(activity.processes[0]) : undefined;
        if (!brief || brief.product === listing.commodity || isScience(brief)) continue;
        weights.set(brief, (weights.get(brief) ?? 0) + Math.sqrt(Math.min(1, (runs * brief.aim[when].total) / total)));
      }
    }
  }
  const ranked = [...weights].sort(([, a], [, b]) => b - a);
  return new Set(ranked.slice(0, HUB_SHARE * briefs.length).map(([brief]) => brief));
}
