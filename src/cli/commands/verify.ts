import type { Command } from "commander";
import { DEFAULT_SETTINGS } from "../../model/settings/settings.js";
import { readFile } from "../../node/files.js";
import { LIMITS } from "../../read/limits.js";
import { readTable } from "../../write/index.js";
import { replay } from "../../write/outputs/replay.js";
import { count, describeCoverage, describeSettings } from "../phrases.js";
import { DEFAULT_SET, loadSet, loadSetFor } from "../sets.js";
import { print, printJson, printProblems } from "../terminal.js";

export function define(command: Command): void {
  command
    .argument("<table>", "a table in JSON or YAML, as written beside a zip or edited since")
    .option("--recipes <set>", "the set that it was made from, unless that is built in")
    .action(verifyTable);
}

async function verifyTable(file: string, { recipes, json }: { recipes?: string; json?: true }): Promise<void> {
  const table = await readTable(readFile(file, LIMITS.fileBytes), file);
  const made = table.set && { set: table.set.name, fingerprint: table.set.fingerprint };
  const { game } = await (made ? loadSetFor(made, recipes) : loadSet(recipes ?? DEFAULT_SET));
  const { faults, warnings, coverage } = replay(game, table, file);
  const verified = faults.length === 0;
  printProblems([...warnings, ...faults]);
  if (!verified) process.exitCode = 1;
  if (json) return printJson({ verified, seed: table.seed, set: game.name, faults, warnings, coverage });
  const verdict = verified ? "passes" : `fails with ${count(faults.length, "fault")}`;
  print(`Seed ${table.seed} of ${game.name} ${verdict}`, verified ? "green" : "red");
  if (verified) print([describeCoverage(coverage), ...describeSettings(table.settings ?? DEFAULT_SETTINGS)]);
}
