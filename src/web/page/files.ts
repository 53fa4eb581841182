import { badInput } from "../../model/errors.js";
import { LIMITS, refuseLarger } from "../../read/limits.js";
import type { NamedBytes } from "../../read/loaded.js";
import type { ChosenSet, Task } from "../generator/tasks.js";

/** A browser's `File` is one moment of a file. For one that was dropped, its entry gives the next. */
const entries = new WeakMap<File, FileSystemFileEntry>();

/** Call it during the event. */
export function droppedFiles({ items }: DataTransfer): File[] {
  return [...items].flatMap((item) => {
    const [file, entry] = [item.getAsFile(), item.webkitGetAsEntry()];
    if (file && entry?.isFile) entries.set(file, entry as FileSystemFileEntry);
    return file ?? [];
  });
}

function asNow(file: File): Promise<File> {
  const entry = entries.get(file);
  return new Promise((done) => (entry ? entry.file(done, () => done(file)) : done(file)));
}

/** The task with its files as they are on the disk now. */
export async function withFilesAsNow(task: Task): Promise<Task> {
  const files = await Promise.all(task.files.map(asNow));
  return { ...task, files, set: files[task.files.indexOf(task.set as File)] ?? task.set };
}

export async function bytesOf(file: File): Promise<NamedBytes> {
  refuseLarger(file.size, LIMITS.fileBytes, "a file", file.name);
  try {
    return { file: file.name, bytes: new Uint8Array(await file.arrayBuffer()) };
  } catch {
    const hint = "Choose the file again.";
    throw badInput("unreadable-file", "has changed since it was chosen, or cannot be read", { file: file.name, hint });
  }
}

/** Enough of a file to hold the keys at its top, or all of most sets. */
const HEAD_BYTES = 1_000_000;
const EXTENDS = /(?:^|[{,])[ \t]*["']?extends["']?[ \t]*:\s*(?:"([^"\n]*)"|'([^'\n]*)'|([^,}#\r\n]*))/m;
/** `seed` as a key at the top, which no recipe set has: in JSON before anything nested, and in YAML at the margin. */
const TABLE = /^\W*\{(?:\s*"\w+"\s*:\s*(?:"[^"]*"|\d+)\s*,)*\s*"seed"\s*:|(?:^|\n)seed *:/;
const CODE_OR_TEXT = /^\W*(?:RRT\d+:|R\d[0-9A-Za-z]{20}|https?:\S*[#&]code=)/;

/** A glance only sorts the files, so that the reader need not load. The reader has the last word. */
async function headOf(file: File): Promise<string> {
  const head = (await asNow(file)).slice(0, HEAD_BYTES);
  return head.text().catch(() => "");
}

/** Whether a file holds a seed, and not a game. */
export async function isTable(file: File): Promise<boolean> {
  const head = await headOf(file);
  return /\.zip$/i.test(file.name) || TABLE.test(head) || CODE_OR_TEXT.test(head);
}

/** The bare name of the file that a set extends. */
async function parentOf(file: File): Promise<string | undefined> {
  const [, ...quoted] = EXTENDS.exec(await headOf(file)) ?? [];
  return quoted.join("").trim().split(/[\\/]/).at(-1);
}

/** New files replace earlier ones of their names. The first becomes the set, or else the set that extends it does. */
export async function withFiles(earlier: ChosenSet, added: File[]): Promise<ChosenSet> {
  const files = [...earlier.files.filter(({ name }) => !added.some((file) => file.name === name)), ...added];
  const parents = await Promise.all(files.map(parentOf));
  const chosen = typeof earlier.set === "string" ? undefined : earlier.set.name;
  // A set grows as it is walked, and a circle of files ends the walk.
  const line = new Set(added.slice(0, 1));
  for (const { name } of line) {
    const children = files.filter((_, index) => parents[index] === name);
    const child = children.find((file) => file.name === chosen) ?? children.at(-1);
    if (child) line.add(child);
  }
  return { files, set: [...line].at(-1) ?? earlier.set };
}
