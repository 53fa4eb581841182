import { badInput } from "../../model/errors.js";
import { readCode } from "../../stored/code.js";
import { type StoredSeed, seedOfTable } from "../../stored/seed.js";
import { jsonOf } from "../../write/text.js";
import { kindOf } from "../arguments.js";
import type { Platform } from "../platform.js";
import { detailsOf, editsOf, isResult, type OutputFile, type Randomized } from "../result.js";
import { type FileContents, namedBytesOf } from "../sets/sets.js";

export type { StoredSeed };

/** With `seed`, the file is a collection. `set` names one of its sets, where no set is at hand to decide. */
type SeedFile = (FileContents | OutputFile) & { seed?: string | number; set?: string; preset?: string };

/** A result; a share code, a link or a seed's text; a file with a table, a zip or one of those; or all of `files()`. */
export type TableSource = Randomized | string | SeedFile | readonly OutputFile[] | StoredSeed;

/** Shells read a seed first, to learn which set it needs, and then pass it on as it is. */
export async function readSeedFrom(platform: Platform, source: TableSource): Promise<StoredSeed> {
  if (typeof source === "string") {
    return /RRT\d+:/.test(source)
      ? readFile(platform, { content: source }, "text")
      : readCode(source, platform.generators);
  }
  if (isResult(source)) return seedOfResult(platform, source);
  const file: unknown = Array.isArray(source) ? tableAmong(source) : source;
  if (typeof file !== "object" || file === null) {
    throw badInput("usage", `a table must be a result, a code or a file, not ${kindOf(file)}`);
  }
  return "tableIn" in file ? (file as StoredSeed) : readFile(platform, file, "table");
}

/** The parsers and the validator load only now. */
async function readFile(platform: Platform, given: Partial<SeedFile>, unnamed: string): Promise<StoredSeed> {
  const { bytes, file } = namedBytesOf(given, unnamed);
  const { readStored } = await import("../../stored/index.js");
  return readStored(bytes, file, platform.generators, { seed: given.seed, set: given.set, preset: given.preset });
}

/** The table's name is the shortest of a seed's files in JSON. */
function tableAmong(files: readonly OutputFile[]): OutputFile {
  const named = (pattern: RegExp): OutputFile[] => files.filter((file) => pattern.test(file?.fileName));
  const [table] = [/\.json$/, /\.yaml$/, /\.zip$/].flatMap((pattern) =>
    named(pattern).sort((a, b) => a.fileName.length - b.fileName.length),
  );
  if (table) return table;
  throw badInput("not-a-table", "none of the files is a table in JSON or YAML, or a zip");
}

/** Edits go through the reader of tables, so that a slip in them gets the message that it would in a file. */
async function seedOfResult(platform: Platform, result: Randomized): Promise<StoredSeed> {
  const [{ table }, edits] = [detailsOf(result), editsOf(result)];
  if (edits === undefined) return seedOfTable(table);
  return readFile(platform, { content: jsonOf({ ...table, ...JSON.parse(edits) }) }, "recipes");
}
