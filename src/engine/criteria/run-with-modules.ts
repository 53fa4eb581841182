import { makesScience } from "../logic/roles.js";
import type { PriceBook } from "../value/price-book.js";
import type { RunItem } from "../value/run.js";
import { costGauge, spareToleranceOf } from "./by-value.js";
import type { Criterion, DraftView } from "./criterion.js";
import { hasProductivity } from "./modules.js";

/** Of the module tolerance: single goods may stray further than a whole run. */
const RUN_SHARE = 0.25;

/** With productivity modules, a whole run costs about what the original does with the same modules. */
export const runWithModules: Criterion = ({ settings, game, run, valuation, reach, roles }) => {
  if (settings.moduleTolerance === "free" || run.length === 0 || !hasProductivity(game)) return undefined;
  const tolerance = RUN_SHARE * settings.moduleTolerance + spareToleranceOf(settings);
  const costOf = (book: PriceBook): number =>
    book.under("modules", reach.timeline.end).ofDemand(run)?.total ?? Number.NaN;
  valuation.under("modules");
  const aim = settings.costMultiplier * costOf(valuation.book);
  const missOf = (ratio: number): number => (Math.max(ratio, 1 / ratio) - 1) / tolerance;
  const makers = roles.crafts.filter((recipe) => makesScience(roles, recipe));
  const makersOf = (commodity: number): string[] =>
    makers
      .filter(({ results }) => results.some(({ good }) => good === reach.logic.book.commodities.goods[commodity]))
      .map(({ name }) => name);
  const excessOf = (book: PriceBook, { commodity, amount }: RunItem): number => {
    const [before, now] = [
      valuation.under("modules")[commodity],
      book.under("modules", reach.timeline.end).ofGood(commodity),
    ];
    return before && now ? amount * (now.total - settings.costMultiplier * before.total) : 0;
  };
  return {
    terms({ isScience }, aims) {
      const wanted = isScience ? aims("modules") : undefined;
      return { gauges: wanted ? [costGauge(wanted, "modules", 1.3 * tolerance, 6)] : [] };
    },
    judge({ valuation: { book } }) {
      const name = "run-with-modules";
      const ratio = costOf(book) / aim;
      if (Number.isNaN(ratio))
        return { check: { name, status: "unchecked", finding: "a run with modules could not be priced" }, flaws: [] };
      const finding = `with productivity modules a run costs ${(ratio * settings.costMultiplier).toFixed(2)} times as much`;
      const flaw = {
        miss: missOf(ratio),
        measure: (draft: DraftView) => missOf(costOf(draft.book) / aim),
        route: { conditions: "modules" as const, items: run },
        bearable: 1.15,
        menders: (draft: DraftView) => {
          const direction = Math.sign(costOf(draft.book) - aim);
          return run
            .map((item) => ({ item, excess: direction * excessOf(draft.book, item) }))
            .sort((a, b) => b.excess - a.excess)
            .flatMap(({ item }) => makersOf(item.commodity));
        },
      };
      return { check: { name, status: flaw.miss <= 1 ? "pass" : "fail", finding }, flaws: [flaw] };
    },
  };
};
