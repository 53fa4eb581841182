import type { GoodId } from "../../model/game.js";
import { compareText } from "../../model/queries.js";
import type { BillLine, CostChange, Progress } from "../../model/roll.js";
import { resourcesOf } from "../value/bill.js";
import type { Analysis } from "./analysis.js";
import type { Draft } from "./draft.js";
import { runSpending, type Survey, sum, survey } from "./survey.js";

/** The commodities whose cost a run holds level: what recipes make, and what research takes. */
function heldCommodities({ valuation, listings, run }: Analysis): number[] {
  const { book } = valuation.logic;
  const made = book.processes.flatMap(({ recipe, outputs }) => (recipe && !recipe.reverses ? outputs : []));
  const held = new Set([...made, ...run].map(({ commodity }) => commodity));
  return [...listings.keys()].filter((commodity) => held.has(commodity));
}

/** Prices the randomized game as the original was priced. */
export function priceAgain(
  { analysis, economy }: Draft,
  progress: Progress,
  commodities = heldCommodities(analysis),
): Survey {
  return survey(analysis.valuation, economy, commodities, () => analysis.pricing, progress);
}

export function costChanges({ valuation, listings }: Analysis, now: Survey): CostChange[] {
  const changes = new Map<GoodId, CostChange>();
  for (const [commodity, after] of now) {
    const good = valuation.logic.book.commodities.goods[commodity];
    const before = listings.get(commodity);
    if (!before || changes.has(good)) continue;
    changes.set(good, {
      good,
      unlocked: { before: before.unlocked.total, after: after.unlocked.total },
      final: { before: before.final.total, after: after.final.total },
    });
  }
  return [...changes.values()];
}

export function billLines({ run, listings }: Analysis, now: Survey): BillLine[] {
  const spending = runSpending(run, listings);
  const whole = sum(spending.values());
  const lines = new Map<GoodId, BillLine>();
  for (const [side, prices] of [
    ["before", listings],
    ["after", now],
  ] as const) {
    for (const { commodity, amount } of run) {
      const bill = prices.get(commodity)?.unlocked;
      for (const [resource, units] of bill && amount > 0 ? resourcesOf(bill) : []) {
        const share = whole > 0 ? (spending.get(resource) ?? 0) / whole : 0;
        const line = lines.get(resource) ?? { resource, before: 0, after: 0, share };
        line[side] += amount * units;
        lines.set(resource, line);
      }
    }
  }
  return [...lines.values()].sort((a, b) => b.share - a.share || compareText(a.resource, b.resource));
}
