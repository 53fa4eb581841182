/** Starts the player's game with one of its dump flags, on a temporary copy of their mods folder. */

import { cpSync, existsSync, mkdtempSync, rmSync, statSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import type { OutputFile } from "../../api/result.js";
import { type Problem, RandomizerError, unmet } from "../../model/errors.js";
import { OUTPUT_FOLDER } from "../../read/appearance/files.js";
import { namesIn } from "../files.js";
import { type Exit, execute } from "./execute.js";
import { type Host, isFolder, realPath, thisHost } from "./host.js";
import { type GameOptions, type Installation, locateGame } from "./locate.js";
import { enabledMods, MOD_LIST, modListIn, modListText, modNamed, seedTest } from "./mods.js";

export const LIMIT_MS = 20 * 60 * 1000;
const DUMP = "data-raw-dump.json";
const SETTINGS_FILE = "mod-settings.dat";
/** Without it the Steam build hands over to Steam and exits at once. */
const STEAM_APP_ID = "427520";
const SHOWN_LINES = 6;
const ERROR_LINE = /^[\d. ]*Error\b/m;

interface GameDump {
  /** Where the game wrote it. */
  file: string;
  /** What was enabled beside `base`. */
  mods: string[];
  /** A dump does not say which patch wrote it. */
  patch?: string;
}

/** Has the player's own game dump its data, with the mods that are enabled less our seeds. */
export async function dumpGame(options: GameOptions, host: Host = thisHost(), limitMs = LIMIT_MS): Promise<GameDump> {
  const { files, ...enabled } = await haveGameWrite(DATA_DUMP, options, host, limitMs);
  return { file: files[0], ...enabled };
}

/** The same for any kind of dump. Gives the files that the game wrote just now, and fails where there is none. */
export async function haveGameWrite(
  kind: DumpKind,
  options: GameOptions,
  host: Host = thisHost(),
  limitMs = LIMIT_MS,
): Promise<Omit<GameDump, "file"> & { files: string[] }> {
  const found = locateGame(options, host, () => true);
  const { executable, modsDir, patch } = found;
  if (executable === undefined) {
    throw unmet("game-not-found", "Factorio's executable is in none of its usual places", {
      hint: "Name it with --factorio.",
    });
  }
  const game = { ...found, executable };
  const mods = enabledMods(game, modListIn(modsDir));
  const result = await tryDump(game, kind, host, limitMs);
  if (result.interrupted) process.kill(process.pid, result.interrupted);
  const failure = failureOf(game, result);
  if (failure) throw new RandomizerError("unmet", [failure]);
  return { files: result.files, mods, patch };
}

export type Runnable = Installation & { executable: string };

interface DumpKind {
  /** The game takes one at a time. */
  flag: string;
  /** Lists its files in a script-output folder. */
  filesIn(folder: string): string[];
}

export const DATA_DUMP: DumpKind = {
  flag: "--dump-data",
  filesIn: (folder) => [join(folder, DUMP)].filter(existsSync),
};

export interface Dumped extends Exit {
  /** Those that the game wrote just now. */
  files: string[];
}

/** The game gets the player's mods and startup settings, and no seed but the one that is given. */
export async function tryDump(
  game: Runnable,
  kind: DumpKind,
  host: Host,
  limitMs: number,
  seed?: OutputFile,
): Promise<Dumped> {
  const before = new Map(dumpedFiles(game, kind).map((file) => [file, stampOf(file)]));
  const env = { ...host.env, ...(host.platform !== "win32" && { HOME: game.home }), SteamAppId: STEAM_APP_ID };
  // The game rewrites the list and the settings in its mods folder, so it gets a folder of links and copies.
  const result = await inTemporaryFolder((folder) => {
    fillWithMods(folder, game.modsDir, seed);
    return execute(game.executable, [kind.flag, "--mod-directory", folder], env, limitMs);
  });
  // A dump of an earlier day may lie there, and would give a mod for other recipes.
  return { ...result, files: dumpedFiles(game, kind).filter((file) => stampOf(file) !== before.get(file)) };
}

export function dumpedFiles(game: Installation, { filesIn }: DumpKind): string[] {
  return outputFolders(game).filter(isFolder).flatMap(filesIn);
}

function outputFolders({ userData, modsDir }: Installation): string[] {
  return [...new Set([userData, dirname(modsDir)])].map((folder) => join(folder, OUTPUT_FOLDER));
}

function stampOf(file: string): string | undefined {
  const stats = existsSync(file) ? statSync(file, { bigint: true }) : undefined;
  return stats && `${stats.ino} ${stats.ctimeNs} ${stats.mtimeNs} ${stats.size}`;
}

export async function inTemporaryFolder<T>(use: (folder: string) => Promise<T>): Promise<T> {
  let folder: string | undefined;
  try {
    folder = mkdtempSync(join(tmpdir(), "randomize-mods-"));
    return await use(folder);
  } catch (error) {
    if (!(error instanceof Error && "syscall" in error)) throw error;
    throw unmet("unwritable-file", `the temporary files for the game could not be made: ${error.message}`);
  } finally {
    if (folder) rmSync(folder, { recursive: true, force: true });
  }
}

function fillWithMods(folder: string, modsDir: string, seed?: OutputFile): void {
  const [isSeed, list] = [seedTest(modsDir), modListIn(modsDir)];
  const mods = list.mods.filter(({ name }) => !isSeed(name));
  if (seed) {
    writeFileSync(join(folder, seed.fileName), seed.bytes);
    mods.push({ name: modNamed(folder, seed.fileName) as string, enabled: true });
  }
  writeFileSync(join(folder, MOD_LIST), modListText({ ...list, mods }));
  for (const entry of namesIn(modsDir)) {
    const [from, to] = [realPath(join(modsDir, entry)), join(folder, entry)];
    const mod = modNamed(modsDir, entry);
    if (entry === SETTINGS_FILE) cpSync(from, to);
    else if (mod !== undefined && !isSeed(mod)) linkOrCopy(from, to);
  }
}

/** Windows lets anyone link a folder, but not a file. */
function linkOrCopy(from: string, to: string): void {
  try {
    symlinkSync(from, to, isFolder(from) ? "junction" : "file");
  } catch {
    cpSync(from, to, { recursive: true });
  }
}

/** Whether the game itself said that something was wrong. */
export function hasComplained({ output }: Exit): boolean {
  return ERROR_LINE.test(output);
}

/** Undefined where the game wrote its dump. */
export function failureOf(game: Runnable, { status, timedOut, unstarted, output, files }: Dumped): Problem | undefined {
  const failure = (code: string, message: string, hint?: string): Problem => ({
    code,
    severity: "error",
    message,
    file: game.executable,
    hint,
  });
  if (status === 0 && files.length > 0) return undefined;
  if (unstarted) return failure("game-failed", `the game could not be started: ${unstarted}`);
  if (/exclusive lock|lock file|already running/i.test(output) && !timedOut) {
    return failure("game-running", "Factorio is already running", "Close it and try again.");
  }
  const lines = output.split("\n").flatMap((line) => line.trim() || []);
  const error = lines.findLastIndex((line) => ERROR_LINE.test(line));
  const said = error < 0 ? lines.slice(-SHOWN_LINES) : lines.slice(error, error + SHOWN_LINES);
  const hint = said.length > 0 ? ["The game said:", ...said].join("\n    ") : undefined;
  if (timedOut) return failure("game-failed", "the game did not finish its dump in time, and was ended", hint);
  if (status === 0) return failure("game-failed", `the game wrote no new dump in ${outputFolders(game)[0]}`, hint);
  const end = status === null ? "the game was ended by a signal" : `the game failed with status ${status}`;
  return failure("game-failed", end, hint);
}
