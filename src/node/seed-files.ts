/** A seed's files in a folder. Writing them loses nothing that could not be made again. */
import { existsSync } from "node:fs";
import { join } from "node:path";
import { holdsAllOf, tableInFile, writtenWith } from "../api/open/written.js";
import { type PlayerState, playerStateIn } from "../api/report.js";
import type { OutputFile } from "../api/result.js";
import { type Problem, unmet } from "../model/errors.js";
import { sameGame } from "../table/compare.js";
import type { FullTable } from "../table/table.js";
import { versionOf } from "../table/version.js";
import { contentsAt, namesIn, writeInto } from "./files.js";
import { NODE } from "./platform.js";

/** What people open in an editor. The report and the text are always made afresh. */
const EDITABLE = /\.(json|ya?ml|[ct]sv)$/;

/** Two rerolls of one zip have the same name and version, and a save or a published collection may need either. */
export async function refuseReplacing(folder: string, files: readonly OutputFile[]): Promise<void> {
  for (const [file, old] of inTheWay(folder, files, /\.zip$/)) {
    if (await holdsAllOf(NODE, file, old)) continue;
    throw unmet("zip-exists", "holds other recipes under the same name and version, so nothing was written", {
      file: join(folder, file.fileName),
      hint: "Move it elsewhere, or delete it if no game needs it, and run the command again.",
    });
  }
}

/** Writes files of which only zips can be in the way, and gives their paths. */
export async function writeMods(folder: string, files: readonly OutputFile[]): Promise<string[]> {
  await refuseReplacing(folder, files);
  return writeInto(folder, files);
}

/**
 * Gives the paths. A file in the way that was edited is kept as `NAME.edited.json`, with a warning. One that may have
 * been, and a table that no zip holds, is kept under its version.
 */
export async function writeSeedFiles(
  folder: string,
  files: readonly OutputFile[],
  table: FullTable,
  warn: (...warnings: Problem[]) => void,
): Promise<string[]> {
  await refuseReplacing(folder, files);
  const differing = inTheWay(folder, files, EDITABLE).map(([, old]) => old);
  const json = differing.length > 0 ? fileIn(folder, `${table.name}.json`) : undefined;
  const { isEdited, version } = await writtenWith(NODE, json);
  const [copies, warnings]: [OutputFile[], Problem[]] = [[], []];
  for (const file of differing) {
    const [edited, { fileName }] = [await isEdited(file), file];
    if (edited) {
      const copy = renamed(folder, file, fileName.lastIndexOf("."), ".edited");
      const message = `held edits; it is kept as ${copy.fileName}`;
      copies.push(copy);
      warnings.push({ code: "edits-kept", severity: "warning", file: join(folder, fileName), message });
    } else if (edited === undefined || (fileName === json?.fileName && (await isOnlyCopy(json, folder, table)))) {
      copies.push(renamed(folder, file, table.name.length, `_${version}`));
    }
  }
  const paths = await writeInto(folder, [...files, ...copies]);
  warn(...warnings);
  return paths.slice(0, files.length);
}

/** Whether neither its successor nor a zip beside it has the recipes of a table. */
async function isOnlyCopy(json: OutputFile, folder: string, successor: FullTable): Promise<boolean> {
  const earlier = await tableInFile(NODE, json);
  if (!earlier || sameGame(earlier, successor)) return false;
  const zip = fileIn(folder, `${successor.name}_${versionOf(earlier)}.zip`);
  return !(zip && (await holdsAllOf(NODE, zip, json)));
}

/** Each file of a kind with the one that has its path and other bytes. */
function inTheWay(folder: string, files: readonly OutputFile[], kind: RegExp): [file: OutputFile, old: OutputFile][] {
  return files.flatMap((file): [OutputFile, OutputFile][] => {
    const old = kind.test(file.fileName) ? fileIn(folder, file.fileName) : undefined;
    return old && Buffer.compare(old.bytes, file.bytes) !== 0 ? [[file, old]] : [];
  });
}

function fileIn(folder: string, fileName: string): OutputFile | undefined {
  const bytes = contentsAt(join(folder, fileName));
  return bytes && { fileName, bytes };
}

/** The first name that is free, or that holds these very bytes already. */
function renamed(folder: string, { fileName, bytes }: OutputFile, at: number, mark: string): OutputFile {
  for (let number = 1; ; number++) {
    const name = `${fileName.slice(0, at)}${mark}${number > 1 ? `-${number}` : ""}${fileName.slice(at)}`;
    const path = join(folder, name);
    if (!existsSync(path) || contentsAt(path)?.equals(bytes)) return { fileName: name, bytes };
  }
}

/** What a seed's last saved report says of its player. A browser may have numbered the file, as in `NAME (1).html`. */
export function playerStateOf(names: readonly string[], folders: readonly string[]): PlayerState {
  const isReport = (entry: string): boolean => entry.endsWith(".html") && names.some((name) => entry.startsWith(name));
  const files = folders.flatMap((folder) =>
    namesIn(folder).flatMap((name) => (isReport(name) ? join(folder, name) : [])),
  );
  const states = files.map((file) => playerStateIn(contentsAt(file) ?? new Uint8Array()));
  const marked = states.filter(({ spoilers, ticks }) => spoilers ?? ticks);
  return marked.toSorted((a, b) => Number(b.saved ?? 0) - Number(a.saved ?? 0))[0] ?? {};
}
