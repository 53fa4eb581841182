import { create, type Fraction, FractionDependencies } from "mathjs";
import type { Activity } from "../activities.js";
import type { RouteStep } from "../route.js";

/** Exact arithmetic takes cubic time on ever longer numbers, and nobody reads the result for a larger loop. */
const MOST_STEPS = 24;
const MOST_RUNS = 1_000_000;
/** How far, as a share, a float may lie from the fraction that it stands for. */
const ROUNDING = 1e-12;
/** Any float is within rounding of some fraction whose terms multiply to much more than this. */
const SIMPLE = 1e9;
const AGREEMENT = 1e-8;

const { Fraction: Ratio } = create({ FractionDependencies }) as unknown as {
  Fraction: new (value: number | string | bigint) => Fraction;
};
const ZERO = new Ratio(0);

/** The same few loops lie on the routes of hundreds of goods. These are kept by their first activity. */
const merged = new WeakMap<Activity, { steps: readonly RouteStep[]; runs: number[] | undefined }[]>();
const MOST_KNOWN = 8;

/**
 * The smallest whole runs of a loop's steps at which the given commodities cancel exactly, or undefined where the
 * loop has no small exact form. Where cancelling leaves a ratio open, the solver's choice settles it.
 */
export function wholeRuns(steps: readonly RouteStep[], cancelled: () => number[]): number[] | undefined {
  if (steps.length > MOST_STEPS) return undefined;
  const known = merged.get(steps[0].activity) ?? [];
  let loop = known.find((one) => isSame(one.steps, steps));
  if (!loop) {
    loop = { steps, runs: solveExactly(steps, cancelled()) };
    merged.set(steps[0].activity, [loop, ...known.slice(0, MOST_KNOWN - 1)]);
  }
  return loop.runs;
}

function isSame(known: readonly RouteStep[], steps: readonly RouteStep[]): boolean {
  const scale = steps[0].runs / known[0].runs;
  const matches = ({ activity, runs }: RouteStep, at: number): boolean =>
    activity === known[at].activity && Math.abs(scale * known[at].runs - runs) <= AGREEMENT * runs;
  return known.length === steps.length && steps.every(matches);
}

function solveExactly(steps: readonly RouteStep[], cancelled: readonly number[]): number[] | undefined {
  // Fractions are slow, and most large loops have no small form, which floats can tell.
  const crafts = steps.filter(({ activity }) => activity.kind !== "substitution");
  if (!crafts.every(({ runs }) => isSimpleRatio(runs / crafts[0].runs))) return undefined;
  const balances = cancelled.map((commodity) =>
    steps.map(({ activity }) => exactly(activity.flows.find((flow) => flow.commodity === commodity)?.amount ?? 0)),
  );
  if (!balances.every(isComplete)) return undefined;
  const ratios = solve(
    balances,
    steps.map(({ runs }) => runs),
  );
  if (!ratios) return undefined;
  // A fluid that meets a temperature is no craft, so its amount need not be whole.
  const whole = ratios.filter((_, index) => steps[index].activity.kind !== "substitution");
  const unit = whole.reduce((divisor, ratio) => divisor.gcd(ratio));
  if (unit.equals(0)) return undefined;
  const runs = ratios.map((ratio) => ratio.div(unit).valueOf());
  const scale = steps[0].runs / runs[0];
  const agrees = steps.every((step, index) => Math.abs(runs[index] * scale - step.runs) <= AGREEMENT * step.runs);
  return agrees && whole.every((ratio) => ratio.div(unit).lte(MOST_RUNS)) ? runs : undefined;
}

/** Whether a float is, but for rounding, a ratio of whole numbers that a loop may run. By continued fractions. */
function isSimpleRatio(value: number): boolean {
  let [top, bottom, lastTop, lastBottom] = [1, 0, 0, 1];
  for (let rest = value; ; rest = 1 / (rest - Math.floor(rest))) {
    [top, bottom, lastTop, lastBottom] = [
      Math.floor(rest) * top + lastTop,
      Math.floor(rest) * bottom + lastBottom,
      top,
      bottom,
    ];
    if (!(top <= MOST_RUNS && bottom <= MOST_RUNS && top * bottom <= SIMPLE)) return false;
    if (Math.abs(top / bottom - value) <= ROUNDING * value) return true;
  }
}

/** The simple fraction that a float stands for, if there is one. */
function exactly(value: number): Fraction | undefined {
  if (Number.isSafeInteger(value)) return value === 0 ? ZERO : new Ratio(value);
  if (!(Math.abs(value) < 1e15)) return undefined;
  const fraction = new Ratio(value.toFixed(18)).simplify(1e-9);
  return Math.abs(fraction.valueOf() - value) <= ROUNDING * Math.abs(value) ? fraction : undefined;
}

function isComplete(row: (Fraction | undefined)[]): row is Fraction[] {
  return !row.includes(undefined);
}

/** Runs that bring every row to zero, in proportion to `chosen` wherever the rows leave them free. */
function solve(rows: Fraction[][], chosen: number[]): Fraction[] | undefined {
  const pivots = eliminate(rows, chosen.length);
  const free = [...chosen.keys()].filter((column) => !pivots.has(column));
  const values = free.map((column) => exactly(chosen[column] / chosen[free[0]]));
  if (free.length === 0 || !isComplete(values)) return undefined;
  return chosen.map((_, column) => {
    const row = pivots.get(column);
    if (!row) return values[free.indexOf(column)];
    return free.reduce((sum, other, index) => sum.sub(row[other].mul(values[index])), new Ratio(0));
  });
}

/** Gauss-Jordan elimination, in place. Gives the row that settles each settled column. */
function eliminate(rows: Fraction[][], width: number): Map<number, Fraction[]> {
  const pivots = new Map<number, Fraction[]>();
  const unused = new Set(rows);
  for (let column = 0; column < width; column++) {
    const pivot = [...unused].find((row) => !row[column].equals(0));
    if (!pivot) continue;
    unused.delete(pivot);
    pivots.set(column, pivot);
    const lead = pivot[column];
    for (let at = 0; at < width; at++) pivot[at] = pivot[at].div(lead);
    for (const row of rows) {
      const factor = row[column];
      if (row === pivot || factor.equals(0)) continue;
      for (let at = 0; at < width; at++) row[at] = row[at].sub(factor.mul(pivot[at]));
    }
  }
  return pivots;
}
