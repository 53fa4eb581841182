import { type Command, InvalidArgumentError, Option } from "commander";
import { withStart } from "../../engine/logic/reach.js";
import type { Game } from "../../model/game.js";
import type { Roll } from "../../model/roll.js";
import type { Settings } from "../../model/settings/settings.js";
import { planOverview, planRoute } from "../../query/plan/plan.js";
import { resourcesFor } from "../../query/plan/resources.js";
import { numberHint, parseNumber } from "../../read/scalars.js";
import { readSeed } from "../../write/share/seed.js";
import { type Request, readRequest } from "../generate/request.js";
import { billLines, overviewLines, routeLines } from "../plan-text.js";
import { withProgress } from "../progress.js";
import { DEFAULT_SET, loadSet, setHelp } from "../sets.js";
import { addSettingsOptions, type SettingsOptions } from "../settings-options.js";
import { print, printJson, printProblems } from "../terminal.js";

interface PlanOptions {
  recipes?: string;
  known?: string[];
  level?: number;
  budget?: number;
  seed?: string;
  code?: string;
  json?: true;
}

export function define(command: Command): void {
  command
    .argument("[technology]", "the goal; without one, shows the whole order and what can be researched now")
    .option("--recipes <set>", `${setHelp()} (default: ${DEFAULT_SET})`)
    .option("--known <a,b>", "researched already, with their prerequisites", (list, lists: string[] = []) => [
      ...lists,
      list,
    ])
    .option("--level <n>", "the level of the goal to reach", readNumber)
    .option("--budget <n>", "units to invest in the goal; shows the level that they reach", readNumber)
    .option("--seed <text>", "also show the raw resources of the plan in that seed")
    .addOption(new Option("--code <code>", "the same, for the run that a share code stands for").conflicts("seed"));
  const settings = addSettingsOptions(command);
  command.action((goal: string | undefined, options: PlanOptions) => plan(goal, options, settings));
}

function readNumber(text: string): number {
  const value = parseNumber(text);
  if (value === undefined) throw new InvalidArgumentError(numberHint(text));
  return value;
}

async function plan(goal: string | undefined, options: PlanOptions, settingsOptions: SettingsOptions): Promise<void> {
  const { game, settings, seeds, warnings } = await readSubject(options, settingsOptions);
  const seed = seeds.at(0);
  printProblems(warnings);
  const request = { known: splitKnown(game, options.known ?? []), level: options.level, budget: options.budget };
  const started = withStart(game, settings);
  const answer = goal === undefined ? planOverview(started, request) : planRoute(started, goal, request);
  const original = resourcesFor(game, answer.steps, settings);
  const roll = seed === undefined ? undefined : await randomized(game, settings, seed);
  const rolled = roll && resourcesFor(roll.game, answer.steps, settings);
  if (options.json) return printJson({ ...answer, ...original, ...(rolled && { randomized: { seed, ...rolled } }) });
  const bill = billLines(answer.packs, original, rolled, roll?.bill);
  print("goal" in answer ? [...routeLines(answer), ...bill] : overviewLines(answer, bill));
}

/** Without a code, a plan needs no seed and none of the warnings that come before a roll. */
async function readSubject(options: PlanOptions, settingsOptions: SettingsOptions): Promise<Request> {
  if (options.code !== undefined) return readRequest(options, settingsOptions);
  const seeds = options.seed === undefined ? [] : [readSeed(options.seed)];
  const settings = await settingsOptions.read();
  const { game, warnings } = await loadSet(options.recipes ?? DEFAULT_SET);
  return { game, settings, seeds, warnings };
}

async function randomized(game: Game, settings: Settings, seed: string): Promise<Roll> {
  const { analyse, roll } = await import("../../engine/pipeline.js");
  return withProgress((progress) => roll(analyse(game, settings, progress), seed, progress));
}

/** Names from `--known A,B`. A name that holds a comma is taken whole. */
function splitKnown(game: Game, lists: string[]): string[] {
  const split = (list: string): string[] =>
    list
      .split(",")
      .map((name) => name.trim())
      .filter(Boolean);
  return lists.flatMap((list) => (game.technologies.has(list) ? [list] : split(list)));
}
