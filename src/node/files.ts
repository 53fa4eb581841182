import * as fs from "node:fs";
import { dirname, join, resolve } from "node:path";
import { badInput, type RandomizerError } from "../model/errors.js";

export interface FileToWrite {
  path: string;
  bytes: Uint8Array | string;
}

const MEGABYTE = 1024 * 1024;
export const SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;

const CAUSES: Record<string, string> = {
  ENOENT: "there is no such file or folder",
  EISDIR: "it is a folder",
  ENOTDIR: "part of its path is a file, not a folder",
  EEXIST: "part of its path is a file, not a folder",
  EACCES: "permission is denied",
  EPERM: "permission is denied",
  EBUSY: "another program has it open",
  EROFS: "the disk is read-only",
  ENOSPC: "the disk is full",
  ENAMETOOLONG: "its name is too long",
  ELOOP: "its links go round in a circle",
};

/** A whole file, refused once it is known to pass `limit` bytes. Pipes work too. */
export function readFile(path: string, limit: number): Uint8Array {
  const bytes = orUnreadable(path, () => readUpTo(path, limit));
  if (bytes) return bytes;
  throw badInput("too-large", `is larger than the limit of ${limit / MEGABYTE} MB`, { file: path });
}

/** Gives up without a word, for a search in places that may not be there or not ours to read. */
export function quietly<T>(look: () => T): T | undefined {
  try {
    return look();
  } catch {
    return undefined;
  }
}

export function namesIn(folder: string): string[] {
  return quietly(() => fs.readdirSync(folder).sort()) ?? [];
}

/** Of a file that may be in the way. Whatever keeps it from being read will keep it from being written, which says so. */
export function contentsAt(path: string): Buffer | undefined {
  return quietly(() => (fs.statSync(path).isFile() ? fs.readFileSync(path) : undefined));
}

export function orUnreadable<T>(file: string, read: () => T): T {
  try {
    return read();
  } catch (error) {
    throw fileError("unreadable-file", "cannot be read", file, error);
  }
}

function readUpTo(path: string, limit: number): Uint8Array | undefined {
  const descriptor = fs.openSync(path, "r");
  try {
    const { size } = fs.fstatSync(descriptor);
    if (size > limit) return undefined;
    // A pipe or a device states no size, so the limit also holds while reading.
    let buffer = Buffer.allocUnsafe(Math.max(size + 1, 65536));
    for (let length = 0; length <= limit; ) {
      if (length === buffer.length) buffer = Buffer.concat([buffer], Math.min(2 * length, limit + 1));
      const count = fs.readSync(descriptor, buffer, length, buffer.length - length, null);
      if (count === 0) return buffer.subarray(0, length);
      length += count;
    }
    return undefined;
  } finally {
    fs.closeSync(descriptor);
  }
}

/** Writes named files side by side, as `writeFiles` does, and gives their paths. */
export async function writeInto(
  folder: string,
  files: readonly { fileName: string; bytes: Uint8Array | string }[],
): Promise<string[]> {
  if (folder === "") throw badInput("usage", "--out is empty", { hint: "For the current folder, write a full stop." });
  const placed = files.map(({ fileName, bytes }) => ({ path: join(folder, fileName), bytes }));
  await writeFiles(placed);
  return placed.map(({ path }) => path);
}

/**
 * Writes all of the files or none, making folders as needed. After a failure every path holds what it held before.
 * Ctrl-C takes effect once the group is whole.
 */
export async function writeFiles(files: readonly FileToWrite[]): Promise<void> {
  let received: NodeJS.Signals | undefined;
  const hold = (signal: NodeJS.Signals): void => {
    received = signal;
  };
  for (const signal of SIGNALS) process.on(signal, hold);
  try {
    writeGroup(files);
  } finally {
    // Signals are delivered between turns of the event loop; two turns span a whole one.
    await new Promise((done) => setImmediate(() => setImmediate(done)));
    for (const signal of SIGNALS) process.off(signal, hold);
    if (received) process.kill(process.pid, received);
  }
}

interface Staged {
  path: string;
  target: string;
  draft: string;
  /** A copy of what the target held. */
  backup?: string;
}

type Undo = () => void;

function writeGroup(files: readonly FileToWrite[]): void {
  const undo: Undo[] = [];
  let current = "";
  try {
    const staged = files.map((file, index) => {
      current = file.path;
      return stage(file, index, undo);
    });
    for (const { path, target, draft, backup } of staged) {
      current = path;
      fs.renameSync(draft, target);
      undo.push(() => (backup ? fs.renameSync(backup, target) : fs.rmSync(target)));
    }
    for (const { backup } of staged) if (backup) quietly(() => fs.rmSync(backup));
  } catch (error) {
    // Tidying up must not hide why the write failed.
    for (const step of undo.reverse()) quietly(step);
    throw fileError("unwritable-file", "cannot be written", current, error);
  }
}

function stage({ path, bytes }: FileToWrite, index: number, undo: Undo[]): Staged {
  makeFolder(dirname(resolve(path)), undo);
  const existing = fs.statSync(path, { throwIfNoEntry: false });
  if (existing && !existing.isFile())
    throw new Error(existing.isDirectory() ? CAUSES.EISDIR : "it is not a plain file");
  const target = existing ? fs.realpathSync(path) : path;
  const scratch = (suffix: string): string => {
    const name = join(dirname(target), `.randomize-${process.pid}-${index}.${suffix}`);
    undo.push(() => fs.rmSync(name, { force: true }));
    return name;
  };
  const draft = scratch("new");
  fs.writeFileSync(draft, bytes, { mode: existing?.mode, flush: true });
  if (!existing) return { path, target, draft };
  const backup = scratch("old");
  fs.copyFileSync(target, backup);
  return { path, target, draft, backup };
}

function makeFolder(folder: string, undo: Undo[]): void {
  if (fs.existsSync(folder) || dirname(folder) === folder) return;
  makeFolder(dirname(folder), undo);
  try {
    fs.mkdirSync(folder);
    undo.push(() => fs.rmdirSync(folder));
  } catch (error) {
    // Another command may have made it just now.
    if (!fs.existsSync(folder)) throw error;
  }
}

function fileError(code: string, what: string, file: string, error: unknown): RandomizerError {
  const { code: cause = "", message } = error as NodeJS.ErrnoException;
  return badInput(code, `${what}: ${CAUSES[cause] ?? message}`, { file });
}
