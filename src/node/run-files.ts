import { existsSync, readFileSync, statSync } from "node:fs";
import { extname, join } from "node:path";
import { type Problem, RandomizerError } from "../model/errors.js";
import { isEdited, type OutputFile, readTable, type Table, tableFiles, versionOf } from "../write/index.js";
import { jsonOf, yamlOf } from "../write/text.js";
import { writeInto } from "./files.js";

/** What people open in an editor. The zip and the report are always made afresh. */
const EDITABLE = /\.(json|ya?ml|[ct]sv)$/;
/** The files of one run are written closer together than this. */
const SAME_RUN_MS = 5000;

/**
 * Writes a run's files, and gives their paths. Nothing that could not be made again is lost by it: a table of the same
 * name that was edited, or is of another version of the seed, is kept under another name.
 */
export async function writeRun(
  folder: string,
  files: readonly OutputFile[],
  table: Table,
  warn: (warnings: Problem[]) => void,
): Promise<string[]> {
  const differing = files.flatMap(({ fileName, bytes }) => {
    const old = EDITABLE.test(fileName) ? contentsOf(join(folder, fileName)) : undefined;
    return old && !old.equals(bytes) ? [{ fileName, bytes: old }] : [];
  });
  const { edited, superseded } = await sortOut(folder, differing, table);
  const copies = [
    ...edited.map((file) => renamed(folder, file, ".edited")),
    ...superseded.map(({ file, version }) => renamed(folder, file, `_${version}`)),
  ];
  const paths = await writeInto(folder, [...files, ...copies]);
  warn(
    edited.map(({ fileName }, position) => ({
      code: "edits-kept",
      severity: "warning",
      file: join(folder, fileName),
      message: `held edits, or was written by another release; it is kept as ${copies[position].fileName}`,
    })),
  );
  return paths.slice(0, files.length);
}

/** The files of another version are as they were written if its table in JSON still gives them. */
async function sortOut(
  folder: string,
  differing: OutputFile[],
  table: Table,
): Promise<{ edited: OutputFile[]; superseded: { file: OutputFile; version: string }[] }> {
  const json = differing.find(({ fileName }) => fileName === `${table.name}.json`);
  const earlier = json && (await uneditedTable(json));
  if (!json || !earlier || versionOf(earlier) === versionOf(table)) return { edited: differing, superseded: [] };
  // The reader fills in newer settings and has its own order of keys, so the texts come from the plain data.
  const data = JSON.parse(new TextDecoder().decode(json.bytes));
  const asWritten = new Map<string, Uint8Array>([
    ...tableFiles(earlier).map(({ fileName, bytes }): [string, Uint8Array] => [fileName, bytes]),
    [json.fileName, Buffer.from(jsonOf(data))],
    [`${table.name}.yaml`, Buffer.from(yamlOf(data))],
  ]);
  const timeOf = (fileName: string): number => statSync(join(folder, fileName)).mtimeMs;
  const edited = differing.filter(({ fileName, bytes }) => {
    const expected = asWritten.get(fileName);
    // What a table alone does not give can be judged only by its date.
    return expected ? Buffer.compare(expected, bytes) !== 0 : timeOf(fileName) > timeOf(json.fileName) + SAME_RUN_MS;
  });
  const version = versionOf(earlier);
  // A zip holds its table.
  const isHeld = edited.includes(json) || existsSync(join(folder, `${table.name}_${version}.zip`));
  return { edited, superseded: isHeld ? [] : [{ file: json, version }] };
}

async function uneditedTable({ bytes, fileName }: OutputFile): Promise<Table | undefined> {
  try {
    JSON.parse(new TextDecoder().decode(bytes));
    const table = await readTable(bytes, fileName);
    return isEdited(table) ? undefined : table;
  } catch (error) {
    if (error instanceof RandomizerError || error instanceof SyntaxError) return undefined;
    throw error;
  }
}

/** The first name that is free, or that holds these very bytes already. */
function renamed(folder: string, { fileName, bytes }: OutputFile, mark: string): OutputFile {
  const extension = extname(fileName);
  for (let number = 1; ; number++) {
    const name = `${fileName.slice(0, -extension.length)}${mark}${number > 1 ? `-${number}` : ""}${extension}`;
    const path = join(folder, name);
    if (!existsSync(path) || contentsOf(path)?.equals(bytes)) return { fileName: name, bytes };
  }
}

/** Whatever stands in the way of reading it will stand in the way of writing, which reports it. */
function contentsOf(path: string): Buffer | undefined {
  try {
    return statSync(path).isFile() ? readFileSync(path) : undefined;
  } catch {
    return undefined;
  }
}
