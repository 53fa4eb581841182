import type { Command } from "commander";
import { readFile, writeInto } from "../../node/files.js";
import { LIMITS } from "../../read/limits.js";
import { readTable } from "../../write/index.js";
import { requireMod } from "../../write/outputs/index.js";
import { describeFiles } from "../phrases.js";
import { print, printJson } from "../terminal.js";

export function define(command: Command): void {
  command
    .argument("<table>", "a table in JSON or YAML, as written beside a zip")
    .option("--out <dir>", "where the zip goes", "mods-out")
    .action(rebuild);
}

async function rebuild(file: string, { out, json }: { out: string; json?: true }): Promise<void> {
  const table = await readTable(readFile(file, LIMITS.fileBytes), file);
  const files = await writeInto(out, [requireMod(table, file)]);
  const { seed, code, hash } = table;
  if (json) printJson({ seed, code, hash, files });
  else print([`Rebuilt seed ${seed}`, ...describeFiles(files)]);
}
