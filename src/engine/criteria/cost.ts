import { byValue, costGauge, spareToleranceOf } from "./by-value.js";
import type { Criterion } from "./criterion.js";
import { around } from "./gauge.js";

/** Late routes differ far more from good to good than early ones. */
const ROOM_AT_END = 1.05;
/** Where machine time is most of a total, its resources alone may move further. */
const ROOM_WITHOUT_TIME = 1.3;

/** A good costs what it did, when it unlocks and with all research. */
export const cost: Criterion = (baseline) => {
  const tolerance = baseline.settings.costTolerance - spareToleranceOf(baseline.settings);
  const standard = byValue(baseline, {
    name: "cost",
    holding: "cost about what they did, at unlock and at the end",
    conditions: ["unlock", "end"],
    gauges(aim, conditions) {
      if (conditions === "end") return [costGauge(aim, conditions, ROOM_AT_END * tolerance, 5)];
      const { value, whole } = aim;
      const resources = around(
        value.cost,
        Math.max(Math.min(value.cost, whole), whole / 2),
        ROOM_WITHOUT_TIME * tolerance,
      );
      return [
        costGauge({ value, whole }, conditions, tolerance, 7),
        { conditions, read: (one) => one.cost, ...resources, weight: 0.5 },
      ];
    },
  });
  if (baseline.settings.times === "off") return standard;
  // Random times move machine time on purpose, so only the resources are judged.
  const { judge } = byValue(baseline, {
    name: "cost",
    holding: "take about as much in resources as they did",
    conditions: ["unlock", "end"],
    gauges: ({ value, whole }, conditions) => [
      { conditions, read: (one) => one.cost, ...around(value.cost, whole, ROOM_WITHOUT_TIME * tolerance), weight: 1 },
    ],
  });
  return { ...standard, judge };
};
