import type { Command } from "commander";
import { openIn } from "../../api/open/opened.js";
import { rebuild } from "../../api/open/rebuild.js";
import { verdictAt } from "../../api/open/verify.js";
import { setOf } from "../../api/sets/sets.js";
import { NODE } from "../../node/platform.js";
import { refuseReplacing, writeMods } from "../../node/seed-files.js";
import { installerFor } from "../delivery.js";
import { addGameOptions, addTableArgument, type Flags, OWN_GAME_HELP, OWN_SET_HELP } from "../flags.js";
import { loadSetOf, loadStored, namesSet } from "../inputs.js";
import { printProblems, warn, warningsSoFar } from "../problems.js";
import { print, printJson } from "../terminal.js";
import { checkLines, count, describeCoverage, describeFiles, describeSettings, playLines } from "../text/phrases.js";
import { warnOfLater } from "../versions.js";

export const commands = { verify: defineVerify, rebuild: defineRebuild };

function defineVerify(command: Command): void {
  addTableArgument(command).option("--recipes <set>", OWN_SET_HELP);
  addGameOptions(command, OWN_GAME_HELP).action(verifyTable);
}

async function verifyTable(given: string, flags: Flags): Promise<void> {
  const stored = await loadStored(given, flags);
  const opened = await openIn(await loadSetOf(flags, stored), stored);
  const found = verdictAt(opened);
  const { verified, seed, set, faults, warnings, coverage, checks, play } = found;
  printProblems([...warnings, ...faults]);
  if (!verified) process.exitCode = 1;
  if (flags.json) return printJson(found);
  const outcome = verified ? "passes" : `fails with ${count(faults.length, "fault")}`;
  print(`Seed ${seed} of ${set} ${outcome}`, verified ? "green" : "red");
  if (!verified) return;
  print([describeCoverage(coverage), ...describeSettings(opened.settings)]);
  print(["", ...checkLines(checks), ...(play ? ["", ...playLines(play)] : [])]);
}

function defineRebuild(command: Command): void {
  addTableArgument(command)
    .option("--recipes <set>", "the set that it was made from, which an edited table needs unless it is built in")
    .option("--out <dir>", "where the zip goes", "mods-out")
    .option("--text", "also write the text to paste into a collection");
  addGameOptions(command, OWN_GAME_HELP, "install").action(rebuildMod);
}

async function rebuildMod(given: string, flags: Flags & { out: string; text?: true }): Promise<void> {
  const stored = await loadStored(given, flags);
  const set = namesSet(flags) ? setOf(await loadSetOf(flags, stored)) : undefined;
  const { table, mod, text } = await rebuild(NODE, stored, set, { onWarning: warn });
  const installer = await installerFor(table.factorio, flags);
  if (installer) {
    await refuseReplacing(installer.modsDir, [mod]);
    await warnOfLater(table, [installer.modsDir]);
  }
  const textFile = { fileName: `${table.name}.txt`, bytes: Buffer.from(`${text}\n`) };
  const files = await writeMods(flags.out, flags.text ? [mod, textFile] : [mod]);
  const installed = await installer?.install(table, mod, files[0]);
  const { seed, code, hash, version } = table;
  if (flags.json) return printJson({ seed, code, hash, version, files, installed, warnings: warningsSoFar() });
  print([`Rebuilt seed ${seed}, version ${version}`, ...describeFiles({ files, installed })]);
}
