import { accessSync, constants, existsSync, mkdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { OutputFile } from "../../api/result.js";
import { badInput, type Problem, unmet } from "../../model/errors.js";
import type { FactorioTarget } from "../../model/game.js";
import { compareVersions } from "../../table/version.js";
import { type FileToWrite, namesIn, writeFiles } from "../files.js";
import { refuseReplacing } from "../seed-files.js";
import { type Host, thisHost } from "./host.js";
import { type GameOptions, type Installation, locateGame } from "./locate.js";
import { mismatchOf, strangersWarning } from "./match.js";
import {
  enabledMods,
  isEnabled,
  MOD_LIST,
  type ModEntry,
  type ModList,
  modListIn,
  modListText,
  modNamed,
  modsIn,
  modVersion,
  seedTest,
} from "./mods.js";
import { checkNotRunning } from "./running.js";

const LOCK = ".randomize.lock";
/** A turn takes milliseconds, and one that was killed expires after 10 seconds. */
const RETRIES = { retries: 300, minTimeout: 100, maxTimeout: 100 };

export interface Destination {
  game: Installation;
  host: Host;
  warnings: Problem[];
}

export interface Installed {
  /** The zip in the mods folder. */
  file: string;
  /** Seeds that were on and are now off. */
  disabled: string[];
  /** The mod list as it was, where it changed. */
  backup?: string;
}

/** Finds the mods folder, and refuses a set that is not for that game. It writes nothing, so call it before the work. */
export function findDestination(
  target: FactorioTarget | undefined,
  options: GameOptions,
  host: Host = thisHost(),
): Destination {
  if (!target) throw badInput("not-factorio", "the set is not for Factorio, so there is no mod to install");
  const game = locateGame(options, host, ({ version }) => version === target.version);
  const { modsDir, version } = game;
  const enabled = enabledMods(game, modListIn(modsDir));
  const mismatch = mismatchOf(target, version, enabled);
  if (mismatch) throw unmet("wrong-game", mismatch.message, { file: modsDir, hint: mismatch.hint });
  const warnings = strangersWarning(target, enabled);
  if (version === undefined) {
    const message = `the game's version could not be found, and the mod loads only in ${target.version}`;
    warnings.push({ code: "unknown-version", severity: "warning", message, file: modsDir });
  }
  return { game, host, warnings: [...warnings, ...checkNotRunning(modsDir, host)] };
}

/** Copies the zip and makes it the only seed that is enabled: all of that, or nothing. */
export async function installMod({ game: { modsDir }, host }: Destination, mod: OutputFile): Promise<Installed> {
  const release = await takeTurn(modsDir);
  try {
    // The game may have been started during a long roll.
    checkNotRunning(modsDir, host);
    return await copyAndEnable(modsDir, mod);
  } finally {
    await release();
  }
}

/** Installations into one folder take turns, so that neither loses the other's entry. Gives the end of the turn. */
async function takeTurn(modsDir: string): Promise<() => Promise<void>> {
  // Loading it hooks the signals, which must stay ours while the game runs.
  const { default: lockfile } = await import("proper-lockfile");
  const file = join(modsDir, LOCK);
  try {
    mkdirSync(modsDir, { recursive: true });
    accessSync(modsDir, constants.W_OK);
    return await lockfile.lock(modsDir, { lockfilePath: file, retries: RETRIES });
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    if (code === "ELOCKED") throw unmet("unwritable-file", "another installation is using the mods folder", { file });
    throw badInput("unwritable-file", `the mods folder cannot be written: ${message}`, { file: modsDir });
  }
}

async function copyAndEnable(modsDir: string, mod: OutputFile): Promise<Installed> {
  await refuseReplacing(modsDir, [mod]);
  const name = modNamed(modsDir, mod.fileName) ?? mod.fileName;
  const [file, listFile] = [join(modsDir, mod.fileName), join(modsDir, MOD_LIST)];
  const before = modListIn(modsDir);
  const { after, disabled } = withOnlySeed(before, { name, version: pinFor(modsDir, name, mod) }, modsDir);
  const files: FileToWrite[] = [{ path: file, bytes: mod.bytes }];
  // Installing again must not replace the backup with a copy of our own work.
  const changes = modListText(after) !== modListText(before);
  const backup = changes && existsSync(listFile) ? `${listFile}.bak` : undefined;
  if (backup) files.push({ path: backup, bytes: readFileSync(listFile) });
  if (changes) files.push({ path: listFile, bytes: modListText(after) });
  await writeFiles(files);
  return { file, disabled, ...(backup && { backup }) };
}

/** The game loads a mod's highest version unless the list names one, which only a step back needs. */
function pinFor(modsDir: string, name: string, { fileName }: OutputFile): string | undefined {
  const own = modVersion(modsDir, fileName);
  const present = namesIn(modsDir).filter((entry) => modNamed(modsDir, entry) === name);
  const isHigher = (entry: string): boolean => compareVersions(modVersion(modsDir, entry) ?? "", own ?? "") > 0;
  return present.some(isHigher) ? own : undefined;
}

function withOnlySeed(list: ModList, chosen: ModEntry, modsDir: string): { after: ModList; disabled: string[] } {
  const isSeed = seedTest(modsDir);
  const { name: seed, version } = chosen;
  // The game would turn on a seed that the list does not mention.
  const unlisted = [...new Set([...modsIn(modsDir).filter(isSeed), seed])].filter(
    (mod) => !list.mods.some(({ name }) => name === mod),
  );
  const entries: ModEntry[] = [...list.mods, ...unlisted.map((name) => ({ name }))];
  const mods = entries.map((entry) => {
    if (entry.name === seed) return { ...entry, enabled: true, version };
    return isSeed(entry.name) ? { ...entry, enabled: false } : entry;
  });
  const disabled = entries.filter((entry) => isSeed(entry.name) && entry.name !== seed && isEnabled(entry));
  return { after: { ...list, mods }, disabled: disabled.map(({ name }) => name) };
}
