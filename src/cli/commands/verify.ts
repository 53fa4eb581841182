import type { Command } from "commander";
import { impliedSet, setOf } from "../../api/sets.js";
import { verdict } from "../../api/verify.js";
import { DEFAULT_SETTINGS } from "../../model/settings/settings.js";
import { NODE } from "../../node/platform.js";
import { count, describeCoverage, describeSettings } from "../phrases.js";
import { loadSet } from "../sets.js";
import { loadTable, TABLE_HELP } from "../tables.js";
import { print, printJson, printProblems } from "../terminal.js";

export function define(command: Command): void {
  command
    .argument("<table>", TABLE_HELP)
    .option("--recipes <set>", "the set that it was made from, unless that is built in")
    .action(verifyTable);
}

async function verifyTable(file: string, { recipes, json }: { recipes?: string; json?: true }): Promise<void> {
  const opened = await loadTable(file);
  const found = await verdict(setOf(await loadSet(recipes ?? impliedSet(NODE, opened.origin))), opened);
  const { verified, seed, set, faults, warnings, coverage } = found;
  printProblems([...warnings, ...faults]);
  if (!verified) process.exitCode = 1;
  if (json) return printJson(found);
  const outcome = verified ? "passes" : `fails with ${count(faults.length, "fault")}`;
  print(`Seed ${seed} of ${set} ${outcome}`, verified ? "green" : "red");
  if (verified) print([describeCoverage(coverage), ...describeSettings(opened.table.settings ?? DEFAULT_SETTINGS)]);
}
