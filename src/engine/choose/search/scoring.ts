import type { Gauge } from "../../criteria/gauge.js";
import type { Conditions } from "../../value/price-book.js";
import type { Room, Task } from "./task.js";
import { newVector } from "./vectors.js";

/** What a reading out of range counts against a recipe, beside its gauge's weight. */
const OUT_OF_RANGE = 50;
/** The same for one that is in range, but past the edge below. */
const NEAR_THE_END = 10;
/**
 * A reading that rests on estimates should stay this far inside its range. The original's values leave out how the
 * ingredients have moved, and so need more margin than current ones.
 */
const EDGE = { original: 0.55, current: 0.85 };
/** Pooled gauges use the outer part of their range only where nothing else will do. */
const LOOSE = 20;
/** The share of its range by which an estimate may be out. */
const TRUSTED = 0.3;

/** Turns the readings of some gauges, each less its aim, into points. It is the search's innermost loop. */
export class Scoring {
  /** The pooled ones come last. */
  readonly gauges: Gauge[];
  readonly size: number;
  readonly edge: number;
  private readonly room: Room;
  private readonly outer: number;
  private readonly single: number;
  /** For each gauge: the miss of one unit above its aim and below it, its weight, its edge and the points beyond. */
  private readonly rows: Float64Array;

  constructor(gauges: readonly Gauge[], { isCurrent, room }: Pick<Task, "isCurrent" | "room">) {
    this.room = room;
    this.outer = Math.min(EDGE.current, room.usual);
    this.edge = isCurrent ? EDGE.current : EDGE.original * Math.sqrt(room.margin);
    this.gauges = [...gauges.filter(({ pooled }) => !pooled), ...gauges.filter(({ pooled }) => pooled)];
    this.size = gauges.length;
    this.single = gauges.filter(({ pooled }) => !pooled).length;
    const perUnit = (room: number): number => 1 / Math.max(room, Number.EPSILON);
    this.rows = newVector(5 * this.size);
    this.gauges.forEach(({ conditions, aim, low, high, weight, soft }, row) => {
      const edge = conditions ? this.edge : 1;
      this.rows.set([perUnit(high - aim), -perUnit(aim - low), weight, edge, soft ?? OUT_OF_RANGE], 5 * row);
    });
  }

  /** Of `readings` with `times` of `more` added. It stops counting once past `enough`. */
  points(readings: Float64Array, more: Float64Array, times: number, enough: number): number {
    const { rows, single, size } = this;
    let points = 0;
    for (let row = 0, at = 0; row < single; row++, at += 5) {
      const reading = readings[row] + times * more[row];
      const miss = reading * (reading > 0 ? rows[at] : rows[at + 1]);
      points += rows[at + 2] * miss * miss + (miss > rows[at + 3] ? (miss > 1 ? rows[at + 4] : NEAR_THE_END) : 0);
      if (points >= enough) return points;
    }
    if (single === size) return points;
    let miss = 0;
    for (let row = single; row < size; row++) miss += Math.abs(readings[row] + times * more[row]) * rows[5 * row];
    return (
      points +
      rows[5 * single + 2] * miss * miss +
      (miss > this.outer ? OUT_OF_RANGE : miss > this.room.aim ? LOOSE : 0)
    );
  }

  /** The points for readings that are too high, which no other ingredient can take back. */
  excess(readings: Float64Array, more: Float64Array, times: number): number {
    let points = 0;
    for (let row = 0; row < this.size; row++) {
      const miss = Math.max(0, readings[row] + times * more[row]) * this.rows[5 * row];
      points += this.rows[5 * row + 2] * miss * miss;
    }
    return points;
  }

  /** The worst miss among the gauges that bind. */
  miss(readings: Float64Array): number {
    let worst = this.pooledMiss(readings) / this.room.most;
    for (let row = 0; row < this.single; row++) {
      if (this.gauges[row].soft === undefined) worst = Math.max(worst, this.missAt(row, readings));
    }
    return worst;
  }

  private missAt(row: number, readings: Float64Array): number {
    return readings[row] * this.rows[5 * row + (readings[row] > 0 ? 0 : 1)];
  }

  pooledMiss(readings: Float64Array): number {
    let miss = 0;
    for (let row = this.single; row < this.size; row++) miss += this.missAt(row, readings);
    return miss;
  }

  /** The conditions under which estimates that were out by so much are not to be trusted. */
  misjudged(errors: Float64Array): Conditions[] {
    const isPoolOut = this.pooledMiss(errors) > TRUSTED * this.room.usual;
    return this.gauges.flatMap(({ conditions, pooled }, row) =>
      conditions && (pooled ? isPoolOut : this.missAt(row, errors) > TRUSTED) ? [conditions] : [],
    );
  }

  /** Whether every soft limit is met. */
  satisfies(readings: Float64Array): boolean {
    const isMet = ({ soft }: Gauge, row: number): boolean => soft === undefined || this.missAt(row, readings) <= 1;
    return this.gauges.every(isMet) && this.pooledMiss(readings) <= this.room.aim;
  }

  /** Each reading times the weight of its square, in a sum of squares that never exceeds the points. */
  weighted(readings: Float64Array): Float64Array {
    const { rows } = this;
    const weighted = newVector(readings.length);
    for (let row = 0; row < weighted.length; row++) {
      const gentler = Math.min(rows[5 * row], -rows[5 * row + 1]);
      weighted[row] = readings[row] * gentler * gentler * rows[5 * row + 2];
    }
    return weighted;
  }
}
