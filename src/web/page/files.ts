import type { Draft } from "./draft.js";
import type { Order } from "./order.js";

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

/** The order with its files as they are on the disk now. */
export async function withFilesAsNow(order: Order): Promise<Order> {
  const files = await Promise.all(order.files.map(asNow));
  return { ...order, files, set: files[order.files.indexOf(order.set as File)] ?? order.set };
}

/** Enough of a file to hold the keys at its top, or all of most sets. */
const HEAD_BYTES = 1_000_000;
const EXTENDS = /(?:^|[{,])[ \t]*["']?extends["']?[ \t]*:\s*(?:"([^"\n]*)"|'([^'\n]*)'|([^,}#\r\n]*))/m;

/** The bare name of the file that a set extends. It only picks a tile, so a glance does and the reader need not load. */
async function parentOf(file: File): Promise<string | undefined> {
  const head = await (await asNow(file))
    .slice(0, HEAD_BYTES)
    .text()
    .catch(() => "");
  const path = EXTENDS.exec(head)?.slice(1).find(Boolean);
  return path?.trim().split(/[\\/]/).at(-1);
}

/** New files replace earlier ones of their names. The first becomes the set, or else the set that extends it does. */
export async function withFiles(draft: Draft, added: File[]): Promise<Pick<Draft, "files" | "set">> {
  const files = [...draft.files.filter(({ name }) => !added.some((file) => file.name === name)), ...added];
  const parents = await Promise.all(files.map(parentOf));
  const chosen = typeof draft.set === "string" ? undefined : draft.set.name;
  // A set grows as it is walked, and a circle of files ends the walk.
  const line = new Set(added.slice(0, 1));
  for (const { name } of line) {
    const children = files.filter((_, index) => parents[index] === name);
    const child = children.find((file) => file.name === chosen) ?? children.at(-1);
    if (child) line.add(child);
  }
  return { files, set: [...line].at(-1) ?? draft.set };
}
