import { makesScience } from "../logic/roles.js";
import { holdsGood, recipeCount } from "../value/footprint.js";
import { scaled, type Value } from "../value/value.js";
import type { Criterion, Flaw, Standard } from "./criterion.js";
import { around, type Gauge, missOf, worstMiss } from "./gauge.js";

/** In tolerances. Belts are quicker to add than machines, and a longer line is more to build, not less. */
const ROOM = { belts: 1.9, moreRecipes: 2.4 };
/** The share of the tolerance that a recipe is matched within, which leaves some for what changes after it. */
const MARGIN = 0.85;
/** Past this miss a line is worth giving up a recipe for. */
const BEARABLE = 1.1;
/** The repair tries for a line within its tolerance, but no player would notice one short of this. */
const NOTABLE = 1.25;

/** Each science pack's production line takes about as many machines, belts and distinct recipes as it did. */
export const scienceLines: Criterion = ({ settings, run, valuation, roles, reach }) => {
  const tolerance = settings.lineTolerance;
  if (tolerance === "free" || settings.complexityTolerance === "free" || run.length === 0) return undefined;
  const gaugesOf = ({ seconds, items }: Value, width: number): Gauge[] => [
    { conditions: "unlock", read: (one) => one.seconds, ...around(seconds, seconds, width), weight: 8 },
    { conditions: "unlock", read: (one) => one.items, ...around(items, items + 1, ROOM.belts * width), weight: 3 },
  ];
  const lengthMiss = (before: Value, after: Value): number => {
    const aim = recipeCount(before.footprint);
    const range = { aim, low: aim / (1 + tolerance), high: aim + Math.max(2, ROOM.moreRecipes * tolerance * aim) };
    return missOf(range, recipeCount(after.footprint));
  };
  const lineMiss = (before: Value, after: Value | undefined): number => {
    if (!after) return Infinity;
    const [least, most] = [Math.min(1, settings.costMultiplier), Math.max(1, settings.costMultiplier)];
    const aim = scaled(before, Math.max(least, Math.min(most, after.seconds / before.seconds || 1)));
    return Math.max(
      lengthMiss(before, after),
      worstMiss(gaugesOf(aim, tolerance), (gauge) => gauge.read(after, -1)),
    );
  };
  const makers = roles.crafts.filter((recipe) => makesScience(roles, recipe));
  const judge: Standard["judge"] = (outcome) => {
    const flaws = run.flatMap((item): Flaw[] => {
      const before = valuation.under("unlock")[item.commodity];
      if (!before) return [];
      const own = makers.filter(({ results }) =>
        results.some(({ good }) => holdsGood(before.footprint, reach.logic.book.commodities.of(good))),
      );
      const miss = lineMiss(before, outcome.valuation.under("unlock")[item.commodity]);
      return [
        {
          miss,
          route: { conditions: "unlock", items: [item] },
          bearable: BEARABLE,
          measure: ({ book }) => lineMiss(before, book.under("unlock", item.state).ofGood(item.commodity)),
          menders: () => own.map(({ name }) => name),
        },
      ];
    });
    const out = flaws.filter(({ miss }) => miss > NOTABLE).length;
    const finding =
      out === 0
        ? "every science line is about as large as it was"
        : `${out} of ${flaws.length} science lines ${out === 1 ? "is" : "are"} notably larger or smaller than before`;
    return { check: { name: "science-lines", status: out === 0 ? "pass" : "fail", finding }, flaws };
  };
  return {
    terms({ isScience }, aims) {
      const aim = isScience ? aims("unlock")?.value : undefined;
      return aim ? { gauges: gaugesOf(aim, MARGIN * tolerance), limits: [(value) => lengthMiss(aim, value)] } : {};
    },
    judge: settings.times === "off" ? judge : undefined,
  };
};
