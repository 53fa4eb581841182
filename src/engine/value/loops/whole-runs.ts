import { create, type Fraction, FractionDependencies } from "mathjs";
import type { Activity } from "../activities.js";
import type { RouteStep } from "../route.js";

/** Exact arithmetic takes cubic time on ever longer numbers, and nobody reads the result for a larger loop. */
export const MOST_STEPS = 24;
const MOST_RUNS = 1_000_000;
/** How far, as a share, a float may lie from the fraction that it stands for. */
const ROUNDING = 1e-12;
/** Any float is within rounding of some fraction whose terms multiply to much more than this. */
const SIMPLE = 1e9;
/** A float that some fraction comes this near, yet not within rounding, is taken to be no fraction. */
const COARSE = 1e-9;
const AGREEMENT = 1e-8;

const { Fraction: Ratio } = create({ FractionDependencies }) as unknown as {
  Fraction: new (top: bigint, bottom?: bigint) => Fraction;
};
const ZERO = new Ratio(0n);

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
  if (isZero(unit)) return undefined;
  const runs = ratios.map((ratio) => ratio.div(unit).valueOf());
  const scale = steps[0].runs / runs[0];
  const agrees = steps.every((step, index) => Math.abs(runs[index] * scale - step.runs) <= AGREEMENT * step.runs);
  return agrees && whole.every((ratio) => ratio.div(unit).lte(MOST_RUNS)) ? runs : undefined;
}

/** Whether a float is, but for rounding, a ratio of whole numbers that a loop may run. */
function isSimpleRatio(value: number): boolean {
  const terms = termsOf(value, MOST_RUNS);
  return terms !== undefined && terms[0] * terms[1] <= SIMPLE;
}

/** The simple fraction that a float stands for, if there is one. */
function exactly(value: number): Fraction | undefined {
  if (Number.isSafeInteger(value)) return value === 0 ? ZERO : new Ratio(BigInt(value));
  const terms = termsOf(Math.abs(value), Number.MAX_SAFE_INTEGER, COARSE);
  if (!terms || Math.abs(terms[0] / terms[1] - Math.abs(value)) > ROUNDING * Math.abs(value)) return undefined;
  return new Ratio(BigInt(Math.sign(value) * terms[0]), BigInt(terms[1]));
}

/** The first of a float's continued fractions that is within rounding of it, or within `slack`. No term is above `most`. */
function termsOf(value: number, most: number, slack = 0): [top: number, bottom: number] | undefined {
  let top = 1;
  let bottom = 0;
  for (let rest = value, lastTop = 0, lastBottom = 1; ; rest = 1 / (rest - Math.floor(rest))) {
    const nextTop = Math.floor(rest) * top + lastTop;
    const nextBottom = Math.floor(rest) * bottom + lastBottom;
    lastTop = top;
    lastBottom = bottom;
    top = nextTop;
    bottom = nextBottom;
    if (!(top <= most && bottom <= most)) return undefined;
    if (Math.abs(top / bottom - value) <= Math.max(slack, ROUNDING * value)) return [top, bottom];
  }
}

function isZero({ n }: Fraction): boolean {
  return n === 0n;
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
    return free.reduce((sum, other, index) => sum.sub(row[other].mul(values[index])), ZERO);
  });
}

/** Gauss-Jordan elimination, in place. Gives the row that settles each settled column. */
function eliminate(rows: Fraction[][], width: number): Map<number, Fraction[]> {
  const pivots = new Map<number, Fraction[]>();
  const unused = new Set(rows);
  for (let column = 0; column < width; column++) {
    const pivot = [...unused].find((row) => !isZero(row[column]));
    if (!pivot) continue;
    unused.delete(pivot);
    pivots.set(column, pivot);
    const lead = pivot[column];
    const held = [...pivot.keys()].filter((at) => !isZero(pivot[at]));
    for (const at of held) pivot[at] = pivot[at].div(lead);
    for (const row of rows) {
      const factor = row[column];
      if (row === pivot || isZero(factor)) continue;
      for (const at of held) row[at] = row[at].sub(factor.mul(pivot[at]));
    }
  }
  return pivots;
}
