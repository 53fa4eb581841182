/** The common shape of the criteria that hold a value: the same gauges bind each recipe and judge each good. */
import type { Check } from "../../model/roll.js";
import { DEFAULT_SETTINGS, type Settings } from "../../model/settings/settings.js";
import type { Baseline } from "../value/baseline.js";
import type { Conditions } from "../value/price-book.js";
import { scaled, type Value } from "../value/value.js";
import type { Aim, Flaw, Standard, Subject } from "./criterion.js";
import { around, downTo, type Gauge, worstMiss } from "./gauge.js";

/** A good may end this many tolerances from its aim, since recipes that are rolled after its own move it too. */
const GOOD_ROOM = 1.15;
/** A check passes where this share of goods is within that room, and none is more than `WILD` times as far out. */
const PASS_MARK = 0.9;
const WILD = 10;

export interface ValueStandard {
  name: string;
  /** Completes "Of goods, 98% …". */
  holding: string;
  conditions: Conditions[];
  /** Whether it binds the good, and so the recipes that make it. All, by default. */
  binds?(commodity: number, conditions: Conditions): boolean;
  gauges?(aim: Aim, conditions: Conditions, commodity: number): Gauge[];
  limit?(aim: Aim, value: Value): number;
}

export function byValue({ settings, valuation, held }: Baseline, standard: ValueStandard): Standard {
  const { name, holding, binds = () => true, gauges = () => [], limit } = standard;
  const conditionsOf = ({ product }: Subject): Conditions[] => standard.conditions.filter((one) => binds(product, one));
  const shift = 1 + spareToleranceOf(settings);
  // With a multiplier, what is smelted from ore or kept as it was cannot follow, and lies in between.
  const [least, most] = [Math.min(1, settings.costMultiplier) / shift, Math.max(1, settings.costMultiplier) * shift];

  function missOfGood(conditions: Conditions, commodity: number, before: Value, after: Value | undefined): number {
    if (!after) return Infinity;
    const value = scaled(before, Math.max(least, Math.min(most, after.total / before.total || 1)));
    const aim = { value, whole: value.total };
    const miss = worstMiss(gauges(aim, conditions, commodity), (gauge) => gauge.read(after, commodity));
    return Math.max(miss, limit?.(aim, after) ?? 0) / GOOD_ROOM;
  }

  return {
    conditions: conditionsOf,
    terms(subject, aims) {
      const bound = conditionsOf(subject).flatMap((conditions) => {
        const aim = aims(conditions);
        return aim ? [{ aim, conditions }] : [];
      });
      return {
        gauges: bound.flatMap(({ aim, conditions }) => gauges(aim, conditions, subject.product)),
        limits:
          limit &&
          bound.map(
            ({ aim }) =>
              (value: Value) =>
                limit(aim, value),
          ),
      };
    },
    judge(outcome) {
      const flaws: Flaw[] = [];
      let [count, unsolved] = [0, 0];
      const valued = new Set(outcome.valuation.scope.goods);
      const judged = held.filter((commodity) => valued.has(commodity));
      for (const conditions of standard.conditions) {
        const [original, now] = [valuation.under(conditions), outcome.valuation.under(conditions)];
        unsolved += valuation.book.unsolved(conditions) + outcome.valuation.book.unsolved(conditions);
        for (const commodity of judged) {
          const before = original[commodity];
          if (!before || !binds(commodity, conditions)) continue;
          count++;
          const miss = missOfGood(conditions, commodity, before, now[commodity]);
          if (miss <= 1) continue;
          const state = valuation.scope.firstState[commodity];
          flaws.push({
            miss,
            measure: ({ book }) =>
              missOfGood(conditions, commodity, before, book.under(conditions, state).ofGood(commodity)),
            route: { conditions, items: [{ commodity, amount: 1, state }] },
          });
        }
      }
      const isWild = flaws.some(({ miss }) => miss > WILD);
      const check = shareCheck(
        name,
        count - flaws.length,
        count,
        isWild ? 1 : PASS_MARK,
        `of goods ${holding}${isWild ? ", and some are far out" : ""}`,
      );
      const gaveUp: Check = {
        name,
        status: "unchecked",
        finding: `the solver gave up on ${unsolved} of its questions`,
      };
      return { check: unsolved > 0 ? gaveUp : check, flaws };
    },
  };
}

/** `what` follows the percentage. */
export function shareCheck(name: string, holding: number, count: number, passMark: number, what: string): Check {
  const share = count === 0 ? 1 : holding / count;
  return { name, status: share >= passMark ? "pass" : "fail", finding: `${Math.floor(100 * share)}% ${what}` };
}

/** A gauge on the total cost. A recipe that no cheapest route runs need only stay out of them. */
export function costGauge(
  { value, whole, rival }: Aim,
  conditions: Conditions,
  tolerance: number,
  weight: number,
): Gauge {
  const range = rival === undefined ? around(value.total, whole, tolerance) : downTo(rival, rival / (1 + tolerance));
  return { conditions, read: ({ total }) => total, ...range, weight };
}

/**
 * The search always comes as near as it can, so half of a cost tolerance beyond the usual is spent on moving its aim at
 * random. The other half widens each criterion that follows cost.
 */
export function spareToleranceOf({ costTolerance }: Settings): number {
  return Math.max(0, costTolerance - DEFAULT_SETTINGS.costTolerance) / 2;
}
