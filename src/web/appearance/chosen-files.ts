import {
  APPEARANCE_LIMITS,
  type DumpedFile,
  iconKeyOf,
  isPrototypeKind,
  localeKindOf,
  OUTPUT_FOLDER,
} from "../../read/appearance/files.js";
import { refuseMore } from "../../read/limits.js";

function dumpedFile(path: string, open: () => Promise<File> | File): DumpedFile {
  async function read(limit: number): Promise<Uint8Array | undefined> {
    const file = await open();
    return file.size > limit ? undefined : new Uint8Array(await file.arrayBuffer());
  }
  return { path, read };
}

function withinLimit(files: DumpedFile[]): DumpedFile[] {
  const wanted = files.filter(({ path }) => localeKindOf(path) ?? iconKeyOf(path));
  refuseMore(wanted.length, APPEARANCE_LIMITS.files, "files of names and icons", "the folder");
  return wanted;
}

/** From a field that takes a folder. */
export function filesChosen(files: Iterable<File>): DumpedFile[] {
  return withinLimit([...files].map((file) => dumpedFile(file.webkitRelativePath || file.name, () => file)));
}

/** Nothing where the drop is only of other files, such as a recipe set. Call it during the event. */
export function filesDropped({ items }: DataTransfer): Promise<DumpedFile[]> | undefined {
  const found = [...items].flatMap((item) => {
    const [entry, file] = [item.webkitGetAsEntry(), item.getAsFile()];
    if (entry?.isDirectory) return [filesUnder(entry, 0)];
    return file && localeKindOf(file.name) ? [Promise.resolve(filesChosen([file]))] : [];
  });
  return found.length > 0 ? Promise.all(found).then((lists) => withinLimit(lists.flat())) : undefined;
}

/** It enters only the game's own folders, so dropping all of the user data costs no more. */
async function filesUnder(entry: FileSystemEntry, depth: number): Promise<DumpedFile[]> {
  if (entry.isFile) {
    const open = (): Promise<File> => new Promise((done, fail) => (entry as FileSystemFileEntry).file(done, fail));
    return [dumpedFile(entry.fullPath.slice(1), open)];
  }
  const isWanted = depth === 0 || (depth === 1 && entry.name === OUTPUT_FOLDER) || isPrototypeKind(entry.name);
  if (!isWanted || depth > 2) return [];
  const reader = (entry as FileSystemDirectoryEntry).createReader();
  const lists: DumpedFile[][] = [];
  // A browser hands a folder over in batches, and ends with an empty one.
  for (;;) {
    const batch = await new Promise<FileSystemEntry[]>((done, fail) => reader.readEntries(done, fail));
    if (batch.length === 0) return lists.flat();
    for (const inner of batch) lists.push(await filesUnder(inner, depth + 1));
  }
}
