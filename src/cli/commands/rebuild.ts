import type { Command } from "commander";
import { buildMod } from "../../api/rebuild.js";
import { writeInto } from "../../node/files.js";
import { describeFiles } from "../phrases.js";
import { loadTable, TABLE_HELP } from "../tables.js";
import { print, printJson } from "../terminal.js";

export function define(command: Command): void {
  command.argument("<table>", TABLE_HELP).option("--out <dir>", "where the zip goes", "mods-out").action(rebuild);
}

async function rebuild(file: string, { out, json }: { out: string; json?: true }): Promise<void> {
  const opened = await loadTable(file);
  const files = await writeInto(out, [await buildMod(opened)]);
  const { seed, code, hash } = opened.table;
  if (json) printJson({ seed, code, hash, files });
  else print([`Rebuilt seed ${seed}`, ...describeFiles(files)]);
}
