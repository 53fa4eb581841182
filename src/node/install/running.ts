/** A running game writes its own mod list when it exits, which would undo an installation. */
import { execFileSync } from "node:child_process";
import { closeSync, openSync, statSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { type Problem, unmet } from "../../model/errors.js";
import { namesIn, quietly } from "../files.js";
import { type Host, isFile, textIn } from "./host.js";

/** The game holds this file beside its mods folder while it runs, and leaves it behind if it crashes. */
const LOCK = ".lock";
const PROGRAM = /^factorio(\.exe)?$/i;
const LISTING_LIMIT_MS = 5000;

/**
 * Throws where the lock is held, or is there while the game's program runs. Either sign alone is a warning: the
 * lock may be left over, and the program may be a server with data of its own.
 */
export function checkNotRunning(modsDir: string, host: Host): Problem[] {
  const lock = join(dirname(modsDir), LOCK);
  const [isLocked, isRunning] = [isFile(lock), programsOn(host).some((name) => PROGRAM.test(name))];
  if (isLocked && (isRunning || isHeld(lock, host))) {
    const message = "Factorio is running, and would undo the change to its mod list when it exits";
    throw unmet("game-running", message, { file: modsDir, hint: "Close the game, or stop the server, and try again." });
  }
  if (!isLocked && !isRunning) return [];
  const sign = isLocked ? `its ${LOCK} file is there, as also after a crash` : "a program of that name is";
  const hint = "If it uses this mods folder, close it and install again: it rewrites the mod list when it exits.";
  return [
    { code: "game-running", severity: "warning", message: `Factorio may be running: ${sign}`, file: modsDir, hint },
  ];
}

function programsOn({ platform, root }: Host): string[] {
  if (platform === "linux") {
    const processes = namesIn(join(root, "proc")).filter((entry) => /^\d+$/.test(entry));
    return processes.map((id) => textIn(join(root, "proc", id, "comm"))?.trim() ?? "");
  }
  // A machine that is only described has no programs to ask.
  if (root !== "/") return [];
  const [program, ...args] = platform === "win32" ? ["tasklist", "/fo", "csv", "/nh"] : ["ps", "-A", "-o", "comm="];
  const options = { encoding: "utf8", timeout: LISTING_LIMIT_MS, windowsHide: true, stdio: "pipe" } as const;
  const lines = quietly(() => execFileSync(program, args, options))?.split(/\r?\n/) ?? [];
  return lines.map((line) => /^"([^"]*)"/.exec(line)?.[1] ?? basename(line.trim()));
}

/** Linux lists the files that are locked, by inode. Windows refuses to open one. */
function isHeld(lock: string, { root }: Host): boolean {
  try {
    closeSync(openSync(lock, "r+"));
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === "EBUSY") return true;
  }
  const inode = quietly(() => statSync(lock, { bigint: true }).ino);
  return new RegExp(` [0-9a-f]+:[0-9a-f]+:${inode} `).test(textIn(join(root, "proc", "locks")) ?? "");
}
