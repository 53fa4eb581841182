import type { Value } from "../value/value.js";
import { byValue, leewayOf } from "./by-value.js";
import type { Criterion } from "./criterion.js";
import type { Gauge } from "./gauge.js";

/** Resources with less than this share of a cost are measured as one. */
const TRACE = 0.01;
/** A run's own mix is what a player feels, and the science packs have to steer it. */
const ROOM_FOR_SCIENCE = 1.4;

/** A good's resource vector stays near its own: what moves between resources, added up, is a share of its cost. */
export const mix: Criterion = (baseline) => {
  const { settings, roles, reach } = baseline;
  if (settings.mixTolerance === "free") return undefined;
  const tolerance = settings.mixTolerance + leewayOf(settings);
  return byValue(baseline, {
    name: "mix",
    holding: "take about the same mix of resources",
    conditions: ["unlock"],
    gauges({ value }, conditions, commodity) {
      const isScience = roles.science.has(reach.logic.book.commodities.goods[commodity]);
      const room = tolerance * Math.max(value.total, Number.EPSILON) * (isScience ? ROOM_FOR_SCIENCE : 1);
      const main = value.spent.flatMap((spent, entry) => (spent > TRACE * value.total ? [entry] : []));
      const others = ({ cost, spent }: Value): number => main.reduce((rest, entry) => rest - spent[entry], cost);
      return [...main.map((entry) => (one: Value) => one.spent[entry]), others].map((read): Gauge => {
        const aim = read(value);
        return { conditions, read, aim, low: aim - room, high: aim + room, weight: 3, pooled: true };
      });
    },
  });
};
