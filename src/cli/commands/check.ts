import type { Command } from "commander";
import { RandomizerError } from "../../model/errors.js";
import { checkGame } from "../../query/check/check.js";
import { describeSize, sizeOf } from "../set-size.js";
import { loadSet, setHelp } from "../sets.js";
import { print, printJson, printProblems } from "../terminal.js";

interface CheckOptions {
  all?: boolean;
  strict?: boolean;
  json?: boolean;
}

export function define(command: Command): void {
  command
    .argument("<set>", setHelp())
    .option("--all", "also warn of what is usual in games, and of what the set only inherits")
    .option("--strict", "exit with status 1 if there is any warning")
    .action(check);
}

async function check(set: string, { all, strict, json }: CheckOptions): Promise<void> {
  const loaded = await loadSet(set);
  const problems = await checkGame(loaded, { all });
  if (strict && problems.length > 0) throw new RandomizerError("unmet", problems);
  if (json) return printJson({ set: loaded.game.name, ...sizeOf(loaded.game), problems });
  printProblems(problems);
  const verdict = problems.length === 0 ? "no problems" : "no errors, but see the warnings above";
  print(`${set}: ${describeSize(loaded.game)}; ${verdict}.`, problems.length === 0 ? "green" : undefined);
}
