/** What `--count` prints: each seed's card as it finishes, and then a table of what tells the seeds apart. */
import { listed } from "../../engine/logic/obstacles.js";
import type { RandomizerError } from "../../model/errors.js";
import { percent } from "../../model/figures.js";
import { showSliders } from "../../model/map-settings.js";
import type { Roll } from "../../model/roll.js";
import type { WrittenSeed } from "../delivery.js";
import { columns, print, safe } from "../terminal.js";
import { cardRows, MEASURES, passing, range } from "./phrases.js";

/** With fewer seeds, the rows say it themselves. */
const FEWEST_TO_RANK = 4;
const MOST_NAMED = 5;
/** A player would not notice a figure that differs by less than this factor from seed to seed. */
const ALIKE = 1.15;

interface SeedColumn {
  heading: string;
  meaning: string;
  /** The original game's figure, where it has one. */
  original?: string;
  value(one: WrittenSeed): number;
  cell(one: WrittenSeed): string;
  /** What to call the seed with the lowest value, and the one with the highest. */
  least?: string;
  most?: string;
  /** The card's own figure, and a check that fails, are shown however little they differ. */
  isAlways?: boolean;
}

export function printCard({ seed, card, mapSettings }: WrittenSeed, seeds: string[]): void {
  const richness = mapSettings.map((setting) => `${setting.resource ?? "every resource"} ${showSliders(setting)}`);
  const rows = [...cardRows(card), ...(richness.length > 0 ? [["richness", richness.join(", ")]] : [])];
  const width = safe(seeds[seeds.length - 1]).length;
  const lines = columns(rows).map((line, index) => (index === 0 ? safe(seed) : "").padEnd(width) + line);
  if (lines.length > 0) print([...lines, ""]);
}

/** `roll` is any of them, and says which figures this game has. */
export function printComparison(
  seeds: string[],
  written: WrittenSeed[],
  failures: Map<string, RandomizerError>,
  roll: Roll,
): void {
  const all = columnsFor(roll, written);
  const shown = all.filter((column) => column.isAlways || written.length === 1 || !isAlike(column, written));
  const bySeed = new Map(written.map((one) => [one.seed, one]));
  const cellsOf = (one: WrittenSeed | undefined): string[] => (one ? shown.map(({ cell }) => cell(one)) : []);
  const rows = [
    ["seed", ...shown.map(({ heading }) => heading)],
    ["original", ...shown.map(({ original = "" }) => original)],
    ...seeds.map((seed) => [seed, ...cellsOf(bySeed.get(seed))]),
  ];
  const [headings, original, ...lines] = columns(rows, `l${"r".repeat(shown.length)}`).map((line) => line.slice(2));
  print([headings, original], "dim");
  for (const [index, line] of lines.entries()) {
    const failure = failures.get(seeds[index]);
    print(failure ? `${line.padEnd("original".length)}  not written: ${failure.code}` : line, failure && "red");
  }
  const ranks = written.length >= FEWEST_TO_RANK ? standingOut(shown, written) : [];
  if (ranks.length > 0) print(["", "Standing out", ...columns(ranks, "lr")]);
  const alike = all.filter((column) => !shown.includes(column)).map(({ heading }) => heading);
  print(["", ...columns(shown.map(({ heading, meaning }) => [heading, meaning]))], "dim");
  if (alike.length > 0) print(`Left out, as nearly alike on all of them: ${alike.join(", ")}. --json has them.`, "dim");
}

function isAlike({ value, cell }: SeedColumn, written: WrittenSeed[]): boolean {
  const values = written.map(value);
  return Math.max(...values) <= ALIKE * Math.min(...values) || new Set(written.map(cell)).size === 1;
}

function columnsFor({ card, play, bill }: Roll, written: WrittenSeed[]): SeedColumn[] {
  const figure = (value: SeedColumn["value"], show: (value: number) => string): Pick<SeedColumn, "value" | "cell"> => ({
    value,
    cell: (one) => show(value(one)),
  });
  const ratio = (value: number): string => value.toFixed(2);
  const spread = (key: "bill" | "cost"): Pick<SeedColumn, "value" | "cell"> => ({
    value: ({ figures }) => figures[key][1] / figures[key][0],
    cell: ({ figures }) => range(figures[key]),
  });
  const measured = MEASURES.flatMap(({ key, heading, label, least, show }): SeedColumn[] => {
    const own = figure(({ figures }) => figures[key]?.after ?? 0, show);
    return play[key] ? [{ heading, meaning: label, original: show(play[key].before), least, ...own }] : [];
  });
  const size: SeedColumn = {
    heading: "goods",
    meaning: "the different goods that its science takes",
    original: String(card.goods.before),
    least: "smallest factory",
    most: "largest factory",
    isAlways: true,
    ...figure((one) => one.card.goods.after, String),
  };
  return [
    ...(card.goods.before > 0 ? [size] : []),
    {
      heading: "changed",
      meaning: "recipes with other ingredients",
      ...figure(({ figures }) => figures.changed, String),
    },
    {
      heading: "new",
      meaning:
        "recipes that are really new: a third or more of their cost is in goods from outside their old production chain",
      most: "most new",
      ...figure(({ figures }) => figures.reallyNew, percent),
    },
    ...measured,
    {
      heading: "typical",
      meaning: "the median good's cost, against the original",
      ...figure(({ figures }) => figures.typical, ratio),
    },
    bill.length > 0
      ? {
          heading: "resources",
          meaning: "the main raw resources of a whole run, against the original",
          ...spread("bill"),
        }
      : { heading: "costs", meaning: "each good's cost, against the original", ...spread("cost") },
    {
      heading: "checks",
      meaning: "those that pass; every seed that was written can be finished",
      value: ({ checks }) => passing(checks),
      cell: ({ checks }) => `${passing(checks)}/${checks.length}`,
      isAlways: written.some(({ checks }) => passing(checks) < checks.length),
    },
  ];
}

/** A figure that reads the same for every seed singles none out. */
function standingOut(shown: SeedColumn[], written: WrittenSeed[]): string[][] {
  return shown.flatMap(({ value, cell, least, most }) => {
    const sorted = written.toSorted((a, b) => value(a) - value(b));
    const ends = [
      [least, sorted[0]],
      [most, sorted[sorted.length - 1]],
    ] as const;
    return ends.flatMap(([label, end]) => {
      const seeds = written.filter((one) => cell(one) === cell(end)).map(({ seed }) => seed);
      const named = `${seeds.length > 1 ? "seeds" : "seed"} ${listed(seeds, "and", MOST_NAMED)}`;
      return label && seeds.length < written.length ? [[label, cell(end), named]] : [];
    });
  });
}
