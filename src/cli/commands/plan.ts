import { type Command, InvalidArgumentError } from "commander";
import type { Game } from "../../model/game.js";
import { planOverview, planRoute } from "../../plan/plan.js";
import { resourcesFor } from "../../plan/resources.js";
import { numberHint, parseNumber } from "../../read/scalars.js";
import { billLines, overviewLines, routeLines } from "../plan-text.js";
import { DEFAULT_SET, loadSet, setHelp } from "../sets.js";
import { print, printJson, printProblems } from "../terminal.js";

interface PlanOptions {
  recipes?: string;
  known?: string[];
  level?: number;
  budget?: number;
  json?: boolean;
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
    .action(plan);
}

function readNumber(text: string): number {
  const value = parseNumber(text);
  if (value === undefined) throw new InvalidArgumentError(numberHint(text));
  return value;
}

async function plan(goal: string | undefined, options: PlanOptions): Promise<void> {
  const { game, warnings } = await loadSet(options.recipes ?? DEFAULT_SET);
  printProblems(warnings);
  const request = { known: splitKnown(game, options.known ?? []), level: options.level, budget: options.budget };
  const answer = goal === undefined ? planOverview(game, request) : planRoute(game, goal, request);
  const original = resourcesFor(game, answer.steps);
  if (options.json) return printJson({ ...answer, ...original });
  const bill = billLines(answer.packs, original);
  print("goal" in answer ? [...routeLines(answer), ...bill] : overviewLines(answer, bill));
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
