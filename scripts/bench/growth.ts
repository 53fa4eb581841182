import type { Usage } from "./usage.js";

export interface Point extends Usage {
  size: number;
}

/** What ten times the size takes, if time goes on growing by the same power as between two points. */
export function tenfold(small: Point, large: Point): number {
  return (large.cpu / small.cpu) ** (1 / Math.log10(large.size / small.size));
}

/** Points are in rising order of size. Sizes ten times apart are compared; where there are none, the ends are scaled. */
export function growthLines(series: string, points: readonly Point[]): string[] {
  if (points.length === 0) return [];
  const pairs = points.flatMap((small) =>
    points.filter(({ size }) => size === 10 * small.size).map((large) => [small, large]),
  );
  const isScaled = pairs.length === 0 && points.length > 1;
  if (isScaled) pairs.push([points[0], points[points.length - 1]]);
  const growth = pairs.map(([small, large]) => {
    const from = `${isScaled ? "scaled from " : ""}${small.size} to ${large.size}`;
    return `${series}: ten times the size takes ${tenfold(small, large).toFixed(1)} times the CPU time (${from})`;
  });
  const [fullest] = points.toSorted((a, b) => b.peak - a.peak);
  return [...growth, `${series}: peak memory ${fullest.peak.toFixed(0)} MB (at ${fullest.size})`];
}
