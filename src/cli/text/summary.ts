import type { ResultDetails } from "../../api/result.js";
import { isMinor, MINOR_NOTE, percent, resourcesOfLine } from "../../model/figures.js";
import type { Recipe, Result } from "../../model/game.js";
import { type MapSetting, showSliders } from "../../model/map-settings.js";
import { sortedByName } from "../../model/queries.js";
import type { Roll } from "../../model/roll.js";
import { nearestPreset } from "../../model/settings/resolve.js";
import type { WrittenSeed } from "../delivery.js";
import { columns, print } from "../terminal.js";
import {
  amount,
  cardRows,
  change,
  describeChecks,
  describeCoverage,
  describeFiles,
  describeIdentity,
  describeSettings,
  playLines,
  range,
} from "./phrases.js";

const SAMPLES = 4;
const BILL_LINES = 8;

export function printSummary({ roll, faults }: ResultDetails, written: WrittenSeed, writesReport: boolean): void {
  const { changed, recipes, within25, typical, cost } = written.figures;
  print(`Seed ${roll.seed} of ${roll.original.name}: ${changed} of ${recipes} recipes changed`, "bold");
  print([describeCoverage(roll.verified, faults), describeChecks(roll.checks)]);
  const close = roll.settings.costMultiplier === 1 ? `; ${percent(within25)} of goods within 25%` : "";
  print(`Costs: typically ${typical.toFixed(2)} times the original, all from ${range(cost)}${close}`);
  print([...describeSettings(roll.settings), ...cardLines(written.card), "", ...playLines(roll.play)]);
  if (written.spoilers) print([...billOf(roll), ...samplesOf(roll)]);
  else if (writesReport)
    print(["", "Spoilers are hidden, as its link or its earlier report asks. The report has the switch."]);
  print(mapLines(written.mapSettings));
  print(["", ...describeIdentity(written, !writesReport), ""]);
  print([...describeFiles(written), ...(written.installed ? [] : spaceAgeAdvice(roll))]);
}

function billOf({ bill }: Roll): string[] {
  if (bill.length === 0) return [];
  const shown = bill.slice(0, BILL_LINES);
  const rows = shown.map((line) => {
    const [name, { before, after }] = [resourcesOfLine(line).join(" or "), line];
    return [name, amount(before), amount(after), change(before, after), isMinor(line) ? "*" : ""];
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
  const term = ({ good, amount, chance }: Result): string =>
    `${amount} ${good}${chance ? ` (${Number((100 * chance).toPrecision(3))}%)` : ""}`;
  return `  ${results.map(term).join(" + ")} <- ${ingredients.map(term).join(" + ")}`;
}

/** Space Age is on by default for whoever owns it, and the game then refuses a seed of the base game. */
export function spaceAgeAdvice({ seed, settings, original: { name, factorio } }: Roll): string[] {
  if (!factorio || factorio.version === "1.1" || name !== `base-${factorio.version}`) return [];
  const same = /^\w[\w-]{0,30}$/.test(seed) ? ` --seed ${seed}` : "";
  const { preset, changes } = nearestPreset(settings);
  const flag = preset === "balanced" ? "" : ` --preset ${preset}`;
  const verb = changes.length === 0 ? "run" : "add your settings to";
  return [
    "It is for the game without Space Age, and does not load while Space Age or Quality is on.",
    `To play with them, ${verb}: randomize --recipes space-age-${factorio.version}${same}${flag}`,
  ];
}

function cardLines(card: WrittenSeed["card"]): string[] {
  const { before, after } = card.goods;
  const size = before > 0 ? [["size", `its science takes ${after} different goods, and the original's ${before}`]] : [];
  const rows = [...cardRows(card), ...size];
  return rows.length > 0 ? ["", "Its factory", ...columns(rows)] : [];
}

function mapLines(settings: readonly MapSetting[]): string[] {
  const rows = settings.map((setting) => [setting.resource ?? "every resource", showSliders(setting)]);
  const advice = "For patches that last as long as usual, set Richness under Resources when you make the map";
  return rows.length > 0 ? ["", advice, ...columns(rows)] : [];
}
