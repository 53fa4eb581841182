import type { Conditions } from "../value/price-book.js";
import type { Value } from "../value/value.js";

/** A measure of one craft that adds up over its ingredients, with the range that it should fall in. */
export interface Gauge {
  /** Without any, it is read from each ingredient alone, given its value when it unlocks. */
  conditions?: Conditions;
  read(value: Value, commodity: number): number;
  aim: number;
  low: number;
  high: number;
  /** The points that a reading at either end counts against a recipe. They grow with the square of the miss. */
  weight: number;
  /** Makes it a soft limit: a reading out of range counts this many more points, and is still allowed. */
  soft?: number;
  /** The misses of all pooled gauges add up to one miss. */
  pooled?: true;
}

/** How far a reading is from the aim, where 1 is the end of the range. */
export function missOf({ aim, low, high }: Pick<Gauge, "aim" | "low" | "high">, reading: number): number {
  return reading > aim ? (reading - aim) / (high - aim) : reading < aim ? (aim - reading) / (aim - low) : 0;
}

/** The worst miss among those gauges that bind. */
export function worstMiss(gauges: readonly Gauge[], read: (gauge: Gauge) => number): number {
  let [worst, pooled] = [0, 0];
  for (const gauge of gauges) {
    if (gauge.soft !== undefined) continue;
    const miss = missOf(gauge, read(gauge));
    if (gauge.pooled) pooled += miss;
    else worst = Math.max(worst, miss);
  }
  return Math.max(worst, pooled);
}

/** A range that lets `whole` grow or shrink by the same factor. */
export function around(aim: number, whole: number, tolerance: number): Pick<Gauge, "aim" | "low" | "high"> {
  const room = Math.max(whole, Number.EPSILON) * tolerance;
  return { aim, low: aim - room / (1 + tolerance), high: aim + room };
}

export function upTo(aim: number, high: number): Pick<Gauge, "aim" | "low" | "high"> {
  return { aim, low: -Infinity, high };
}

export function downTo(aim: number, low: number): Pick<Gauge, "aim" | "low" | "high"> {
  return { aim, low, high: Infinity };
}
