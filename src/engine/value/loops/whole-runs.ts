import { create, type Fraction, FractionDependencies } from "mathjs";
import type { RouteStep } from "../route.js";

/** Exact arithmetic takes cubic time on ever longer numbers, and nobody reads the result for a larger loop. */
const MOST_STEPS = 24;
const MOST_RUNS = 1_000_000;
/** How far, as a share, a float may lie from the fraction that it stands for. */
const ROUNDING = 1e-12;
const AGREEMENT = 1e-8;

const { Fraction: Ratio } = create({ FractionDependencies }) as unknown as {
  Fraction: new (value: number | string | bigint) => Fraction;
};
const ZERO = new Ratio(0);

/**
 * The smallest whole runs of a loop's steps at which the given commodities cancel exactly, or undefined where the
 * loop has no small exact form. Where cancelling leaves a ratio open, the solver's choice settles it.
 */
export function wholeRuns(steps: readonly RouteStep[], cancelled: readonly number[]): number[] | undefined {
  if (steps.length > MOST_STEPS) return undefined;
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
  const crafts = ratios.filter((_, index) => steps[index].activity.kind !== "substitution");
  const unit = crafts.reduce((divisor, ratio) => divisor.gcd(ratio));
  if (unit.equals(0)) return undefined;
  const runs = ratios.map((ratio) => ratio.div(unit).valueOf());
  const scale = steps[0].runs / runs[0];
  const agrees = steps.every((step, index) => Math.abs(runs[index] * scale - step.runs) <= AGREEMENT * step.runs);
  return agrees && crafts.every((ratio) => ratio.div(unit).lte(MOST_RUNS)) ? runs : undefined;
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
