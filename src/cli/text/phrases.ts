import { listed } from "../../engine/logic/obstacles.js";
import type { Problem } from "../../model/errors.js";
import { percent } from "../../model/figures.js";
import type { BeforeAndAfter, Card, Check, Coverage, PlayFigures } from "../../model/roll.js";
import { changedSettings, nearestPreset } from "../../model/settings/resolve.js";
import { guaranteesGivenUp, type Settings } from "../../model/settings/settings.js";
import type { InstalledSeed, WrittenSeed } from "../delivery.js";
import { columns } from "../terminal.js";

const CHAT_MESSAGE = 2000;
const MOST_ASSUMED = 8;

const MODS_FOLDERS: Partial<Record<NodeJS.Platform, string>> = {
  win32: "%APPDATA%\\Factorio\\mods",
  darwin: "~/Library/Application Support/factorio/mods",
};

export function count(number: number, one: string, many = `${one}s`): string {
  return `${number} ${number === 1 ? one : many}`;
}

/** One side of a recipe. */
export function sum(amounts: Iterable<[string, number]>, figure: (amount: number) => string): string {
  return [...amounts].map(([good, amount]) => `${figure(amount)} ${good}`).join(" + ") || "nothing";
}

export function change(before: number, after: number): string {
  if (before === 0) return "new";
  const percent = Math.round(100 * (after / before - 1));
  return `${percent > 0 ? "+" : ""}${percent}%`;
}

export function describeCoverage(coverage: Coverage, faults: Problem[] = []): string {
  const { technologies, recipes, researchStates, places } = coverage;
  const played = `${count(recipes, "recipe")} and ${count(technologies, "technology", "technologies")}`;
  const where = places > 1 ? ` at ${places} places` : "";
  const verdict = faults.length > 0 ? `Not sound, with ${count(faults.length, "fault")}` : "Verified";
  return `${verdict}: ${played}, played in ${count(researchStates, "state")} of research${where}`;
}

/** The preset's name or the settings that differ, then what they give up. */
export function describeSettings(settings: Settings): string[] {
  const { preset, changes } = nearestPreset(settings);
  const changed = changedSettings(settings).map(({ name, value }) => `${name} ${value}`);
  const lost = guaranteesGivenUp(settings).map(({ setting, guarantee }) => `  ${guarantee} (${setting})`);
  // A machine that is built from its namesake is named once.
  const guess = settings.assumed.map((entry) => entry.replace(/:(.+?)(=\1)?$/, " $1"));
  const assumed = guess.length > 0 ? [`Assumed from a script: ${listed(guess, "and", MOST_ASSUMED)}`] : [];
  const heading = lost.length > 0 ? ["The game can still be finished, but it is no longer sure that:"] : [];
  return [`Settings: ${changes.length === 0 ? preset : changed.join("; ")}`, ...assumed, ...heading, ...lost];
}

/** A code fills a screen, so it is printed only where no report has it to copy, and only if a chat would take it. */
export function describeIdentity({ code, hash }: { code: string; hash: string }, isAlone: boolean): string[] {
  const where = isAlone ? "--json has it, and so does the zip" : "copy it from the report, or from the table";
  const shown = isAlone && code.length <= CHAT_MESSAGE ? code : `${code.length} characters; ${where}`;
  return [`Code: ${shown}`, ...(hash ? [`Hash: ${hash}`] : [])];
}

/** The files, and where the mod among them goes or has gone. */
export function describeFiles({ files, installed }: Pick<WrittenSeed, "files" | "installed">): string[] {
  const has = (ending: string): boolean => files.some((file) => file.endsWith(ending));
  const folder = MODS_FOLDERS[process.platform] ?? "~/.factorio/mods";
  const advice = [
    ...(has(".txt") ? ["The .txt file is the seed as text, to paste into a collection."] : []),
    `To play, put the zip, unopened, in Factorio's mods folder: usually ${folder}`,
  ];
  const next = installed ? describeInstalled(installed) : has(".zip") ? advice : [];
  return ["Wrote", ...files.map((file) => `  ${file}`), ...next];
}

function describeInstalled({ file, disabled, backup, checked }: InstalledSeed): string[] {
  return [
    `Installed and enabled ${file}`,
    ...(checked ? ["Your Factorio has loaded it, and has the seed's recipes."] : []),
    ...(disabled.length > 0 ? [`Disabled, not deleted: ${disabled.join(", ")}`] : []),
    ...(backup ? [`The mod list as it was: ${backup}`] : []),
  ];
}

/** A figure of how a seed plays, which the original has too. */
interface Measure {
  key: Exclude<keyof PlayFigures, "reallyNew">;
  /** Of its column, among many seeds. */
  heading: string;
  label: string;
  /** Names the seed that has the least. */
  least: string;
  show: (value: number) => string;
}

export const MEASURES: Measure[] = [
  {
    key: "scienceMachines",
    heading: "machines",
    label: "machines for 60 science a minute",
    least: "fewest machines",
    show: amount,
  },
  {
    key: "scienceBelts",
    heading: "belts",
    label: "belts for 60 science a minute",
    least: "fewest belts",
    show: amount,
  },
  {
    key: "starterKitSeconds",
    heading: "by hand",
    label: "hand-crafting a starter kit",
    least: "quickest start",
    show: duration,
  },
  {
    key: "rocketLoads",
    heading: "rockets",
    label: "rocket loads for 1,000 science",
    least: "fewest rocket loads",
    show: amount,
  },
];

export function cardRows({ staples = [], needs = [], skips = [] }: Partial<Card>): string[][] {
  const lists = Object.entries({ staples, "science needs": needs, "science skips": skips });
  return lists.flatMap(([label, goods]) => (goods.length > 0 ? [[label, goods.join(", ")]] : []));
}

/** Gives no recipe away. */
export function playLines(play: PlayFigures): string[] {
  const rows = MEASURES.filter(({ key }) => play[key]).map(({ key, label, show }) => {
    const { before, after } = play[key] as BeforeAndAfter;
    return [label, show(before), show(after), change(before, after)];
  });
  const table = rows.length > 0 ? columns([["", "original", "now"], ...rows], "lrrr") : [];
  return [`How it plays: ${percent(play.reallyNew)} of recipes are really new`, ...table];
}

/** In one line, which names each check that did not pass. */
export function describeChecks(checks: readonly Check[]): string {
  const named = (status: Check["status"], words: string): string[] => {
    const names = checks.filter((check) => check.status === status).map(({ name }) => name);
    return names.length > 0 ? [`${words}: ${names.join(", ")}`] : [];
  };
  const passed = `Checks: ${passing(checks)} of ${checks.length} pass`;
  return [passed, ...named("fail", "short of the aim"), ...named("unchecked", "not checked")].join("; ");
}

export function checkLines(checks: readonly Check[]): string[] {
  const mark = ({ status }: Check): string => (status === "pass" ? status : status.toUpperCase());
  return [describeChecks(checks), ...columns(checks.map((check) => [mark(check), check.name, check.finding]))];
}

/** The line of `describeChecks`, and what each that did not pass found. A reroll answers only for what held before. */
export function shortfallLines(all: readonly Check[], failedBefore: readonly string[] = []): string[] {
  const checks = all.filter(({ name }) => !failedBefore.includes(name));
  const short = checks.filter(({ status }) => status !== "pass");
  if (short.length === 0 && failedBefore.length > 0)
    return [`Checks: all ${checks.length} that it passed before still pass`];
  return [describeChecks(checks), ...checkLines(short).slice(1)];
}

export function passing(checks: readonly Check[]): number {
  return checks.filter(({ status }) => status === "pass").length;
}

export function range([low, high]: readonly [number, number]): string {
  return `${low.toFixed(2)} to ${high.toFixed(2)}`;
}

/** Grouped by hand: loading Intl's number formats would cost the plain path several milliseconds. */
export function amount(value: number): string {
  if (value >= 1e15) return value.toExponential(2);
  return value < 100 ? String(Number(value.toPrecision(3))) : value.toFixed(0).replace(/\B(?=(\d{3})+$)/g, ",");
}

function duration(seconds: number): string {
  return seconds < 60 ? `${amount(seconds)} s` : `${(seconds / 60).toFixed(1)} min`;
}
