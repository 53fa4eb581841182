import { type Command, InvalidArgumentError } from "commander";
import { plan, type Research, research } from "../../api/ask/plan.js";
import { detailsOf } from "../../api/result.js";
import { gameOf, setOf } from "../../api/sets/sets.js";
import { isMinor, MINOR_NOTE, resourcesOfLine } from "../../model/figures.js";
import type { Need } from "../../model/game.js";
import type { BillLine } from "../../model/roll.js";
import { numberHint, parseNumber } from "../../model/scalars.js";
import { resolveSettings } from "../../model/settings/resolve.js";
import type { Reached } from "../../query/plan/levels.js";
import type { Overview, Route, Step } from "../../query/plan/plan.js";
import { addSeedOptions, addSetOption, type Flags, repeated, splitNames } from "../flags.js";
import { loadSetOf, namesSeed, readRequest, resultToShow, warnOfBlock } from "../inputs.js";
import { warn } from "../problems.js";
import { addSettingsOptions, type SettingsOptions } from "../settings-options.js";
import { columns, print, printJson } from "../terminal.js";
import { change, count } from "../text/phrases.js";

type PlanFlags = Flags & { known?: string[]; level?: number; budget?: number };

export const commands = { plan: define };

function define(command: Command): void {
  addSetOption(command)
    .argument("[technology]", "the goal; without one, shows the whole order and what can be researched now")
    .option("--known <a,b>", "researched already, with their prerequisites", repeated)
    .option("--level <n>", "the level of the goal to reach", readNumber)
    .option("--budget <n>", "units to invest in the goal; shows the level that they reach", readNumber);
  addSeedOptions(command, "plan in that seed, with its added prerequisites and its raw resources");
  const settings = addSettingsOptions(command);
  command.action((goal: string | undefined, flags: PlanFlags) => show(goal, flags, settings));
}

function readNumber(text: string): number {
  const value = parseNumber(text);
  if (value === undefined) throw new InvalidArgumentError(numberHint(text));
  return value;
}

async function show(goal: string | undefined, flags: PlanFlags, settings: SettingsOptions): Promise<void> {
  const request = namesSeed(flags) ? await readRequest(flags, settings) : undefined;
  const stated = request ? {} : await settings.stated();
  // Without a seed, a plan needs none of the warnings that come before a roll.
  const set = request?.set ?? setOf(await loadSetOf(flags));
  warn(...set.warnings);
  const known = splitNames(flags.known ?? [], gameOf(set).technologies);
  // A slip in a name shows before the roll.
  if (request) plan(set, { goal, known });
  const result = request && resultToShow(request);
  const answer = research(result ?? set, { goal, known, level: flags.level, budget: flags.budget }, stated);
  if (!request && answer.unpriced.length > 0) warnOfBlock(gameOf(set), resolveSettings(stated));
  if (flags.json) return printJson(answer);
  const bill = billLines(answer, result && detailsOf(result).roll.bill);
  print("goal" in answer ? [...routeLines(answer), ...bill] : overviewLines(answer, bill));
}

const NEED_VERBS: Record<Need["kind"], string> = {
  technology: "research",
  place: "reach",
  good: "make",
  launch: "launch",
  machine: "build",
  source: "work",
};

function overviewLines({ available, cheapest, steps, cost, reached }: Overview, bill: string[]): string[] {
  if (reached) return reached.length > 0 ? reached.map(reachedLine) : ["No technology has levels."];
  if (steps.length === 0) return ["Nothing is left to research."];
  const stepsByName = new Map(steps.map((step) => [step.technology, step]));
  return [
    `The whole order: ${summary(steps, cost)}`,
    ...stepLines(steps),
    ...bill,
    "",
    "Can be researched now:",
    ...stepLines(available.flatMap((name) => stepsByName.get(name) ?? [])),
    `The cheapest is ${cheapest}.`,
  ];
}

function routeLines({ goal, steps, cost, unlocks, reached }: Route): string[] {
  const nothing = reached ? [] : [`Nothing is left to research for ${goal}.`];
  return [
    ...(steps.length > 0 ? [`The way to ${goal}: ${summary(steps, cost)}`, ...stepLines(steps)] : nothing),
    ...(reached ? [reachedLine(reached)] : []),
    ...(unlocks.recipes.length > 0 ? [`It unlocks: ${unlocks.recipes.join(", ")}`] : []),
    ...(unlocks.technologies.length > 0 ? [`It leads to: ${unlocks.technologies.join(", ")}`] : []),
  ];
}

function billLines({ packs, randomized: rolled, ...original }: Research, run: BillLine[] = []): string[] {
  const packRows = Object.entries(packs).map(([pack, amount]) => [pack, figure(amount)]);
  if (packRows.length === 0) return [];
  const [before, after] = [original, rolled].map((bill) => new Map(Object.entries(bill?.resources ?? {})));
  const names = [...new Set([...before.keys(), ...after.keys()])];
  const minor = new Set(run.filter(isMinor).flatMap(resourcesOfLine));
  const rows = names.map((name) => {
    const [was, is] = [before.get(name) ?? 0, after.get(name) ?? 0];
    return rolled ? [name, figure(was), figure(is), change(was, is), minor.has(name) ? "*" : ""] : [name, figure(was)];
  });
  const { unpriced } = original;
  return [
    "",
    "Science packs:",
    ...columns(packRows, "lr"),
    ...(rows.length > 0 ? ["Raw resources:"] : []),
    ...columns(rolled && rows.length > 0 ? [["", "original", "randomized"], ...rows] : rows, "lrrr"),
    ...(names.some((name) => minor.has(name)) ? [`  * ${MINOR_NOTE}`] : []),
    ...(unpriced.length > 0
      ? [`Left out: ${count(unpriced.length, "technology", "technologies")} whose packs cannot be had.`]
      : []),
  ];
}

function summary(steps: Step[], cost: number): string {
  return `${count(steps.length, "technology", "technologies")} for ${figure(cost)}`;
}

function stepLines(steps: Step[]): string[] {
  const rows = steps.map(({ technology, title, cost, level, needs = [] }) => {
    const trigger = needs.map(
      ({ kind, anyOf, at }) => `${NEED_VERBS[kind]} ${anyOf.join(" or ") || "(nothing can)"}${at ? ` at ${at}` : ""}`,
    );
    const notes = [title ?? [], level === undefined ? [] : `to level ${figure(level)}`, ...trigger].flat();
    return [technology, figure(cost), notes.join("; ")];
  });
  return columns(rows, "lrl");
}

function reachedLine({ technology, level, spent, next }: Reached): string {
  const more = next === undefined ? "" : `; the next level costs ${figure(next)}`;
  return `${technology} reaches level ${figure(level)} for ${figure(spent)}${more}.`;
}

function figure(value: number): string {
  if (value >= 1e15) return value.toExponential(3);
  return value.toLocaleString("en-US", { maximumFractionDigits: value < 100 ? 3 : value < 1000 ? 1 : 0 });
}
