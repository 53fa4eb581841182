import { existsSync, realpathSync } from "node:fs";
import type { Command } from "commander";
import { check } from "../../api/ask/check.js";
import { setOf } from "../../api/sets/sets.js";
import { writeSet } from "../../api/sets/write.js";
import { badInput, RandomizerError, unmet } from "../../model/errors.js";
import type { Game } from "../../model/game.js";
import type { Layer } from "../../model/settings/resolve.js";
import { writeFiles } from "../../node/files.js";
import { starterSet } from "../../read/set/starter.js";
import { type Flags, setHelp } from "../flags.js";
import { loadSet } from "../inputs.js";
import { printProblems, unblockField } from "../problems.js";
import { addSettingsOptions } from "../settings-options.js";
import { print, printJson } from "../terminal.js";
import { count } from "../text/phrases.js";

const FORCE_HELP = "replace the file if it exists";
const DEFAULT_FILE = "recipes.yaml";
/** The bundle lies two folders below the package's root. */
const SCHEMA = new URL("../../recipes/recipe-set.schema.json", import.meta.url);

export const commands = { check: defineCheck, import: defineImport, init: defineInit };

function defineCheck(command: Command): void {
  command
    .argument("<set>", setHelp())
    .option("--all", "also warn of what is usual in games, and of what the set only inherits")
    .option("--strict", "exit with status 1 if there is any warning");
  const settings = addSettingsOptions(command, "Start");
  command.action(async (set: string, flags: Flags) => checkSet(set, flags, await settings.stated()));
}

async function checkSet(set: string, flags: Flags & { all?: true; strict?: true }, stated: Layer): Promise<void> {
  const { all, strict, json } = flags;
  const loaded = await loadSet(set, flags);
  const problems = await check(setOf(loaded), { all, ...stated });
  // Every sheet has resources, so naming them is no fault.
  const isClean = problems.every(({ code }) => code === "sheet-resources");
  if (strict && !isClean) throw new RandomizerError("unmet", problems);
  if (json) return printJson({ set: loaded.game.name, ...sizeOf(loaded.game), problems, ...unblockField(problems) });
  printProblems(problems);
  const verdict = isClean ? "no problems" : "no errors, but see the warnings above";
  print(`${set}: ${describeSize(loaded.game)}; ${verdict}.`, isClean ? "green" : undefined);
}

interface NewFileFlags extends Flags {
  out?: string;
  name?: string;
  force?: true;
}

function defineImport(command: Command): void {
  command
    .argument("<dump>", "a data.raw dump (.json or .json.gz), a sheet in CSV, or any other set")
    .requiredOption("--out <file>", "the recipe set to write: JSON if it ends in .json, else YAML")
    .option("--name <name>", "the set's name (default: the dump's)")
    .option("--force", FORCE_HELP)
    .action(importDump);
}

async function importDump(dump: string, { out = "", name, force, json, ...sheet }: NewFileFlags): Promise<void> {
  if (existsSync(dump) && existsSync(out) && realpathSync(dump) === realpathSync(out)) {
    throw badInput("file-exists", "is the file being imported", { file: out, hint: "Choose another name." });
  }
  refuseExisting(out, force);
  const loaded = await loadSet(dump, sheet);
  const game = { ...loaded.game, name: name ?? loaded.game.name };
  const bytes = new TextEncoder().encode(writeSet(game, syntaxFor(out)));
  await refuseUnreadable(bytes, out);
  await writeFiles([{ path: out, bytes }]);
  if (json) return printJson({ set: game.name, ...sizeOf(game), files: [out], warnings: loaded.warnings });
  printProblems(loaded.warnings);
  print(`Wrote ${out}: ${describeSize(game)}.`);
}

/** A dump may hold more than a set's limits allow, and that is best learnt now. */
async function refuseUnreadable(bytes: Uint8Array, file: string): Promise<void> {
  try {
    await loadSet({ bytes, file });
  } catch (error) {
    if (!(error instanceof RandomizerError)) throw error;
    const { message, hint } = error.problems.find(({ severity }) => severity === "error") ?? error.problems[0];
    throw unmet("not-importable", `was not written, as it could not be read again: ${message}`, { file, hint });
  }
}

function defineInit(command: Command): void {
  command
    .argument("[file]", `where it goes; JSON, without the comments, if it ends in .json (default: ${DEFAULT_FILE})`)
    .option("--out <file>", "the same as the argument")
    .option("--force", FORCE_HELP)
    .action(init);
}

async function init(named: string | undefined, flags: NewFileFlags): Promise<void> {
  const file = named ?? flags.out ?? DEFAULT_FILE;
  refuseExisting(file, flags.force);
  const yaml = starterSet(SCHEMA.href);
  const starter = { bytes: new TextEncoder().encode(yaml), file };
  const bytes = syntaxFor(file) === "json" ? writeSet((await loadSet(starter)).game, "json") : yaml;
  await writeFiles([{ path: file, bytes }]);
  if (flags.json) printJson({ files: [file] });
  else print([`Wrote ${file}. Edit it, check it with "randomize check", and give it to --recipes.`]);
}

/** For files that people go on to edit, and that must therefore never be replaced unasked. */
function refuseExisting(file: string, force: boolean | undefined): void {
  if (force || !existsSync(file)) return;
  throw badInput("file-exists", "exists already", { file, hint: "Choose another name, or add --force to replace it." });
}

function syntaxFor(file: string): "json" | "yaml" {
  return /\.json$/i.test(file) ? "json" : "yaml";
}

export function sizeOf({ recipes, goods, technologies }: Game): Record<"recipes" | "goods" | "technologies", number> {
  return { recipes: recipes.size, goods: goods.size, technologies: technologies.size };
}

function describeSize({ recipes, goods, technologies }: Game): string {
  const research = count(technologies.size, "technology", "technologies");
  return `${count(recipes.size, "recipe")}, ${count(goods.size, "good")}, ${research}`;
}
