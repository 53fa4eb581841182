/** Has the player's own game load a seed before it is installed. Their mods folder is only read. */
import { cpSync, rmSync } from "node:fs";
import { join } from "node:path";
import type { OutputFile } from "../../api/result.js";
import { type Problem, RandomizerError } from "../../model/errors.js";
import { readDump } from "../../read/dump/index.js";
import { parseLargeJson } from "../../read/dump/large-json.js";
import { LIMITS } from "../../read/limits.js";
import { differencesFrom } from "../../table/compare.js";
import type { FullTable } from "../../table/table.js";
import { readFile } from "../files.js";
import {
  DATA_DUMP,
  type Dumped,
  dumpedFiles,
  failureOf,
  hasComplained,
  inTemporaryFolder,
  LIMIT_MS,
  type Runnable,
  tryDump,
} from "./dump.js";
import type { Host } from "./host.js";
import type { Destination } from "./install.js";
import { someOf } from "./match.js";

const SKIP = "To install it unchecked, add --no-load-check.";

/**
 * Throws where the game does not load the seed, or ends up with other recipes. Gives a warning where it cannot tell.
 * `remedy` is the command that fits the seed to the player's game.
 */
export async function checkLoads(
  { game: found, host }: Destination,
  table: FullTable,
  mod: OutputFile,
  remedy: string,
): Promise<Problem | undefined> {
  const unchecked = (why: string, hint?: string): Problem => {
    return { code: "not-checked", severity: "warning", message: `the seed is installed unchecked: ${why}`, hint };
  };
  const { executable, patch } = found;
  // With --mods-dir, the program that was found may be another copy's.
  if (executable === undefined || (patch !== undefined && !patch.startsWith(`${table.factorio?.version}.`))) {
    return unchecked("no Factorio of its version was found to load it", "Name yours with --factorio.");
  }
  const game = { ...found, executable };
  const { bytes, ...result } = await dumpWithSeed(game, host, mod);
  if (result.interrupted) process.kill(process.pid, result.interrupted);
  const failure = failureOf(game, result);
  if (failure && (result.unstarted || (result.status === 0 && !hasComplained(result))))
    return unchecked(failure.message);
  const fit = `To fit it to your game, run: ${remedy}`;
  if (failure) throw notInstalled(failure, failure.code === "game-failed" && hasComplained(result) ? fit : SKIP);
  const [file] = result.files;
  let differing: string[];
  try {
    const dump = readDump(parseLargeJson(bytes as Uint8Array, file), file, { seeded: true });
    differing = differencesFrom(table, dump.game);
  } catch (error) {
    if (!(error instanceof RandomizerError)) throw error;
    return unchecked(`the game loaded it, but its dump cannot be read: ${error.problems[0].message}`);
  }
  if (differing.length === 0) return undefined;
  const message = `your patch or your other mods make the game differ from the seed in ${someOf(differing)}`;
  throw notInstalled({ code: "game-differs", severity: "error", message, hint: SKIP }, fit);
}

function notInstalled(cause: Problem, hint: string): RandomizerError {
  const message = "the seed was not installed, and the mods folder is as it was";
  return new RandomizerError("unmet", [cause, { code: "not-installed", severity: "error", message, hint }]);
}

/** A dump that holds a seed is of no use to anyone, so the player gets back the one that it replaced. */
function dumpWithSeed(game: Runnable, host: Host, mod: OutputFile): Promise<Dumped & { bytes?: Uint8Array }> {
  return inTemporaryFolder(async (folder) => {
    const copies = new Map(dumpedFiles(game, DATA_DUMP).map((file, index) => [file, join(folder, String(index))]));
    for (const [file, copy] of copies) cpSync(file, copy, { preserveTimestamps: true, dereference: true });
    const result = await tryDump(game, DATA_DUMP, host, LIMIT_MS, mod);
    try {
      return { ...result, bytes: result.files.length > 0 ? readFile(result.files[0], LIMITS.fileBytes) : undefined };
    } finally {
      for (const file of result.files) {
        const copy = copies.get(file);
        if (copy) cpSync(copy, file, { preserveTimestamps: true, dereference: true });
        else rmSync(file);
      }
    }
  });
}
