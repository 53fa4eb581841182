/** Judges the files that lie where a command is about to write, by what they hold. */
import { RandomizerError } from "../../model/errors.js";
import { sameGame } from "../../table/compare.js";
import { hexDigest, isEdited } from "../../table/name.js";
import type { Table } from "../../table/table.js";
import { FIRST_VERSION, isModVersion } from "../../table/version.js";
import { jsonOf, yamlOf } from "../../write/text.js";
import type { Platform } from "../platform.js";
import type { OutputFile } from "../result.js";
import { readSeedFrom } from "./source.js";

/** The table in a file; undefined where it holds none that can be read. */
export function tableInFile(platform: Platform, file: OutputFile): Promise<Table | undefined> {
  return unlessDamaged(async () => (await readSeedFrom(platform, file)).table);
}

/** What tells whether a seed's files have been edited since they were written: its table in JSON, beside them. */
interface Written {
  /** Undefined where nothing tells. */
  isEdited(file: OutputFile): Promise<boolean | undefined>;
  /** As the table states it. */
  version: string;
}

export async function writtenWith(platform: Platform, json: OutputFile | undefined): Promise<Written> {
  const textOf = ({ bytes }: OutputFile): string => new TextDecoder("utf-8", { ignoreBOM: true }).decode(bytes);
  const data = json && (await unlessDamaged(async () => JSON.parse(textOf(json))));
  const holdsEdits = async (file: OutputFile): Promise<boolean> => {
    const table = await tableInFile(platform, file);
    return !table || isEdited(table);
  };
  const isTableEdited = !json || (await holdsEdits(json));
  return {
    version: isModVersion(String(data?.version)) ? data.version : FIRST_VERSION,
    async isEdited(file) {
      const ending = file.fileName.slice(file.fileName.indexOf(".") + 1);
      // The reader has its own order of keys and fills in later settings, so the texts come from the plain data.
      const write = ending === "json" ? jsonOf : ending === "yaml" ? yamlOf : undefined;
      // The first two releases had other layouts and no checksums, so only an edit to a table's recipes shows.
      if (data?.generator) return (write && (await holdsEdits(file))) || undefined;
      return write
        ? isTableEdited || textOf(file) !== write(data)
        : hexDigest(textOf(file)) !== data?.checksums?.[ending];
    },
  };
}

/** Whether a zip may take the place of another: it holds the same seed, or every seed of the same collection. */
export async function holdsAllOf(platform: Platform, zip: OutputFile, old: OutputFile): Promise<boolean> {
  const [now, before] = await Promise.all([zip, old].map((file) => tableInFile(platform, file)));
  if (now) return before !== undefined && sameGame(now, before);
  const { readCollection, holdsSeedsOf } = await import("../../stored/collection.js");
  const read = ({ bytes, fileName }: OutputFile): ReturnType<typeof readCollection> => readCollection(bytes, fileName);
  return (await unlessDamaged(async () => holdsSeedsOf(read(zip), read(old)))) ?? false;
}

async function unlessDamaged<T>(read: () => Promise<T>): Promise<T | undefined> {
  try {
    return await read();
  } catch (error) {
    if (error instanceof RandomizerError || error instanceof SyntaxError) return undefined;
    throw error;
  }
}
