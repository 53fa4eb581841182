import type { Game, Recipe } from "../../model/game.js";
import { sortedByName } from "../../model/queries.js";
import type { Roll } from "../../model/roll.js";
import type { Settings } from "../../model/settings/settings.js";
import { isMinor, MINOR_NOTE } from "../../write/outputs/figures.js";
import { change, count, describeCoverage, describeFiles, describeInstalled, describeSettings } from "../phrases.js";
import { columns, print, safe } from "../terminal.js";
import { spaceAgeAdvice } from "./advice.js";
import type { Run } from "./delivery.js";

const SAMPLES = 4;
const BILL_LINES = 8;
const HEADINGS = ["changed", "within 25%", "goods' costs", "run's resources"];
/** Where costs are meant to move, the share that stayed near the original says nothing. */
const MULTIPLIED_HEADINGS = HEADINGS.with(1, "typical");

export function printSummary(roll: Roll, run: Run, spoiler: boolean): void {
  const { changed, recipes, within25, typical, cost } = run.figures;
  print(`Seed ${roll.seed} of ${roll.original.name}: ${changed} of ${recipes} recipes changed`, "bold");
  print(describeCoverage(roll.verified));
  const close = roll.settings.costMultiplier === 1 ? `; ${percent(within25)} of goods within 25%` : "";
  print(`Costs: typically ${typical.toFixed(2)} times the original, all from ${range(cost)}${close}`);
  print(describeSettings(roll.settings));
  if (spoiler) print([...billOf(roll), ...samplesOf(roll)]);
  print(["", `Code: ${run.code}`, ...(run.hash ? [`Hash: ${run.hash}`] : []), ""]);
  print(describeFiles(run.files, run.installed !== undefined));
  print(run.installed ? describeInstalled(run.installed) : spaceAgeAdvice(roll));
}

function billOf({ bill }: Roll): string[] {
  if (bill.length === 0) return [];
  const shown = bill.slice(0, BILL_LINES);
  const rows = shown.map((line) => {
    const { resource, before, after } = line;
    return [resource, amount(before), amount(after), change(before, after), isMinor(line) ? "*" : ""];
  });
  const more = bill.length > BILL_LINES ? [`  and ${bill.length - BILL_LINES} more`] : [];
  const note = shown.some(isMinor) ? [`  * ${MINOR_NOTE}`] : [];
  const table = columns([["", "original", "now"], ...rows], "lrrr");
  return ["", "Raw resources for a whole run", ...table, ...more, ...note];
}

/** Spread evenly over the names, so that they are not all belts. */
function samplesOf({ game, decisions }: Roll): string[] {
  const rolled = sortedByName(game.recipes.values()).filter(({ name }) => decisions.get(name)?.kind === "rolled");
  const shown = Math.min(SAMPLES, rolled.length);
  const samples = Array.from({ length: shown }, (_, i) => rolled[Math.floor(((i + 0.5) * rolled.length) / shown)]);
  return shown > 0 ? ["", "Some of the new recipes", ...samples.map(equation)] : [];
}

function equation({ ingredients, results }: Recipe): string {
  const side = (stacks: { good: string; amount: number; chance?: number }[]): string =>
    stacks
      .map(
        ({ good, amount, chance }) =>
          `${amount} ${good}${chance ? ` (${Number((100 * chance).toPrecision(3))}%)` : ""}`,
      )
      .join(" + ");
  return `  ${side(results)} <- ${side(ingredients)}`;
}

export function printSeriesHeading(game: Game, settings: Settings, seeds: string[]): void {
  print(`${count(seeds.length, "seed")} of ${game.name}`, "bold");
  print([...describeSettings(settings), ""]);
  print(seriesLine("seed", settings.costMultiplier === 1 ? HEADINGS : MULTIPLIED_HEADINGS, "code", seeds), "dim");
}

export function printFigures(roll: Roll, { seed, code, figures }: Run, seeds: string[]): void {
  const { changed, within25, typical, cost, bill } = figures;
  const run = roll.bill.length > 0 ? range(bill) : "-";
  const level = roll.settings.costMultiplier === 1 ? percent(within25) : typical.toFixed(2);
  print(seriesLine(seed, [String(changed), level, range(cost), run], code, seeds));
}

/** Lines are printed as seeds finish, so widths come from the headings and the last, longest seed. */
function seriesLine(seed: string, figures: string[], code: string, seeds: string[]): string {
  const width = Math.max("seed".length, safe(seeds[seeds.length - 1]).length);
  return [safe(seed).padEnd(width), ...figures.map((cell, i) => cell.padStart(HEADINGS[i].length)), code].join("  ");
}

/** Rounded down, so that 100% means all. */
function percent(share: number): string {
  return `${Math.floor(100 * share)}%`;
}

function range([low, high]: [number, number]): string {
  return `${low.toFixed(2)} to ${high.toFixed(2)}`;
}

/** Grouped by hand: loading Intl's number formats would cost the plain path several milliseconds. */
function amount(value: number): string {
  return value < 100 ? String(Number(value.toPrecision(3))) : value.toFixed(0).replace(/\B(?=(\d{3})+$)/g, ",");
}
