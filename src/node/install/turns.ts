import { mkdirSync, rmSync, statSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { setTimeout as pause } from "node:timers/promises";
import { badInput, unmet } from "../../model/errors.js";
import { quietly } from "./host.js";

const TURN_FILE = ".randomize-turn";
/** A turn takes milliseconds, so one this old was left by a process that was killed. */
const ABANDONED_MS = 10_000;
const PATIENCE_MS = 60_000;
const RETRY_MS = 25;

/** Runs the work while no other installation into the folder does, so that neither loses the other's entry. */
export async function inTurn<T>(folder: string, work: () => Promise<T>): Promise<T> {
  const file = join(folder, TURN_FILE);
  for (const start = Date.now(); !claim(file); await pause(RETRY_MS)) {
    if (isAbandoned(file)) clear(file);
    if (Date.now() - start > PATIENCE_MS) {
      const hint = "If no other installation is under way, delete that file.";
      throw unmet("unwritable-file", "another installation is using the mods folder", { file, hint });
    }
  }
  try {
    return await work();
  } finally {
    rmSync(file, { force: true });
  }
}

/** Making a file that must not exist yet succeeds for one process alone. */
function claim(file: string): boolean {
  try {
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(file, "", { flag: "wx" });
    return true;
  } catch (error) {
    const { code, syscall, message } = error as NodeJS.ErrnoException;
    if (code === "EEXIST" && syscall === "open") return false;
    throw badInput("unwritable-file", `the mods folder cannot be written: ${message}`, { file });
  }
}

function isAbandoned(file: string): boolean {
  const changed = quietly(() => statSync(file).mtimeMs);
  return changed !== undefined && Math.abs(Date.now() - changed) > ABANDONED_MS;
}

/** Clearing takes a turn of its own, or the slower of two would clear the claim that the faster has just made. */
function clear(file: string): void {
  const clearing = `${file}-clearing`;
  if (isAbandoned(clearing)) rmSync(clearing, { force: true });
  if (!claim(clearing)) return;
  if (isAbandoned(file)) rmSync(file, { force: true });
  rmSync(clearing, { force: true });
}
