import { type Command, InvalidArgumentError, Option } from "commander";
import { withStart } from "../../engine/logic/reach.js";
import { numberHint, parseNumber } from "../../model/scalars.js";
import { resolveSettings } from "../../model/settings/resolve.js";
import { planOverview, planRoute } from "../../query/plan/plan.js";
import { resourcesFor } from "../../query/plan/resources.js";
import { addGeneratorOption, type Request, readRequest, rollRequest } from "../generate/request.js";
import { splitNames } from "../names.js";
import { billLines, overviewLines, routeLines } from "../plan-text.js";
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
  addGeneratorOption(command);
  const settings = addSettingsOptions(command);
  command.action((goal: string | undefined, options: PlanOptions) => plan(goal, options, settings));
}

function readNumber(text: string): number {
  const value = parseNumber(text);
  if (value === undefined) throw new InvalidArgumentError(numberHint(text));
  return value;
}

async function plan(goal: string | undefined, options: PlanOptions, settingsOptions: SettingsOptions): Promise<void> {
  const isSeeded = options.seed !== undefined || options.code !== undefined;
  const seeded = isSeeded ? await readRequest(options, settingsOptions) : undefined;
  const { game, settings, warnings } = seeded ?? (await readOriginal(options, settingsOptions));
  printProblems(warnings);
  const request = {
    known: splitNames(options.known ?? [], game.technologies),
    level: options.level,
    budget: options.budget,
  };
  const started = withStart(game, settings);
  const answer = goal === undefined ? planOverview(started, request) : planRoute(started, goal, request);
  const original = resourcesFor(game, answer.steps, settings);
  const roll = seeded && (await rollRequest(seeded)).roll;
  const seed = roll?.seed;
  const rolled = roll && resourcesFor(roll.game, answer.steps, settings);
  if (options.json) return printJson({ ...answer, ...original, ...(rolled && { randomized: { seed, ...rolled } }) });
  const bill = billLines(answer.packs, original, rolled, roll?.bill);
  print("goal" in answer ? [...routeLines(answer), ...bill] : overviewLines(answer, bill));
}

/** Without a seed, a plan needs none of the warnings that come before a roll. */
async function readOriginal(
  { recipes = DEFAULT_SET }: PlanOptions,
  { layers }: SettingsOptions,
): Promise<Pick<Request, "game" | "settings" | "warnings">> {
  const settings = resolveSettings(...(await layers()));
  return { ...(await loadSet(recipes)), settings };
}
