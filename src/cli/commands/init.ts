import type { Command } from "commander";
import { writeFiles } from "../../node/files.js";
import { completeSet, parseSet } from "../../read/set/index.js";
import { starterSet } from "../../read/set/starter.js";
import { writeSet } from "../../read/set/write.js";
import { FORCE_HELP, refuseExisting, syntaxFor } from "../new-file.js";
import { print, printJson } from "../terminal.js";

const DEFAULT_FILE = "recipes.yaml";
/** The bundle lies two folders below the package's root. */
const SCHEMA = new URL("../../recipes/recipe-set.schema.json", import.meta.url);

export function define(command: Command): void {
  command
    .argument("[file]", `where it goes; JSON, without the comments, if it ends in .json (default: ${DEFAULT_FILE})`)
    .option("--out <file>", "the same as the argument")
    .option("--force", FORCE_HELP)
    .action(init);
}

async function init(
  named: string | undefined,
  options: { out?: string; force?: boolean; json?: boolean },
): Promise<void> {
  const file = named ?? options.out ?? DEFAULT_FILE;
  refuseExisting(file, options.force);
  const yaml = starterSet(SCHEMA.href);
  const bytes = syntaxFor(file) === "json" ? writeSet(completeSet(parseSet(yaml, file)).game, "json") : yaml;
  await writeFiles([{ path: file, bytes }]);
  if (options.json) printJson({ files: [file] });
  else print([`Wrote ${file}. Edit it, check it with "randomize check", and give it to --recipes.`]);
}
