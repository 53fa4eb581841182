import { RandomizerError } from "../model/errors.js";
import { loadExtended } from "./extends.js";
import { gunzip, isGzip } from "./gzip.js";
import { LIMITS, refuseLarger } from "./limits.js";
import type { LoadedGame, NamedBytes, Resolver } from "./loaded.js";
import { refuseOtherFiles } from "./other-files.js";
import { decodeAnsi, decodeText, encodingOf, isSheetFile, withoutFence } from "./text.js";

export type { LoadedGame, NamedBytes, Resolver } from "./loaded.js";

const OBJECT_START = /^\s*\{\s*(?:"([^"]*)"|$)/;
/** No prototype type is a plural or one of these words. */
const SET_KEY = /^(\$schema|format|name|factorio|start|remove|rocketLift|[a-zA-Z]+(es|ds))$/;

const FIRST_CONTENT = /^[^\S\n]{0,200}[^\s#].*/m;
/** Anything else may be the title above a table. */
const SET_START = /^\s*([{[]|\/[/*]|---\s*$|%YAML|"?[$a-z][a-zA-Z]*"?:(\s|$))/;

/**
 * Reads a recipe set, a dump, a sheet of recipes or a technology table, gzipped or not, telling them apart by their content.
 * Throws a RandomizerError with every problem found.
 */
export async function readGame(bytes: Uint8Array, file: string, resolver?: Resolver): Promise<LoadedGame> {
  return { ...(await read({ bytes, file }, resolver, [])), file };
}

async function read(
  { bytes, file }: NamedBytes,
  resolver: Resolver | undefined,
  before: string[],
): Promise<LoadedGame> {
  refuseLarger(bytes.length, LIMITS.fileBytes, "a file", file);
  const unpacked = isGzip(bytes) ? gunzip(bytes, file) : bytes;
  refuseOtherFiles(unpacked, file);
  const dump = await readIfDump(unpacked, file);
  if (dump) return dump;
  refuseLarger(unpacked.length, LIMITS.jsonBytes, "a file that is not a dump", file);
  let text: string;
  try {
    text = withoutFence(decodeText(unpacked, file));
  } catch (error) {
    return readAnsiTable(unpacked, file, error);
  }
  const table = await readIfTable(text, file);
  if (table) return table;

  // Only a recipe set pays for loading its parser and validator.
  const { parseSet, completeSet } = await import("./set/index.js");
  const parsed = parseSet(text, file);
  const chain = [...before, file];
  return completeSet(parsed, await loadExtended(parsed, resolver, chain, (next) => read(next, resolver, chain)));
}

async function readIfTable(text: string, file: string): Promise<LoadedGame | undefined> {
  if (SET_START.test(FIRST_CONTENT.exec(text)?.[0] ?? "") && !isSheetFile(file)) return undefined;
  return (await import("./table/index.js")).readTable(text, file);
}

/** Excel's plain CSV is in the system's code page, so a table is read as the commonest, with a warning. */
async function readAnsiTable(bytes: Uint8Array, file: string, notUnicode: unknown): Promise<LoadedGame> {
  const text = decodeAnsi(bytes);
  const table = text === undefined ? undefined : await readIfTable(text, file);
  if (text === undefined || !table || !(notUnicode instanceof RandomizerError)) throw notUnicode;
  const [{ line = 1, column = 1 }] = notUnicode.problems;
  const character = text.split("\n", line)[line - 1]?.[column - 1];
  const message = `the file is not UTF-8, so it is read as Windows-1252, in which this character is ${character}`;
  const hint = 'If names look wrong, save it as "CSV UTF-8".';
  const warning = { code: "guessed-encoding", severity: "warning", message, hint, file, line, column } as const;
  return { ...table, warnings: [warning, ...table.warnings] };
}

async function readIfDump(bytes: Uint8Array, file: string): Promise<LoadedGame | undefined> {
  const encoding = encodingOf(bytes);
  const start = OBJECT_START.exec(new TextDecoder(encoding).decode(bytes.subarray(0, 4096)));
  if (!start || SET_KEY.test(start[1] ?? "")) return undefined;
  const [{ isDump, readDump }, { parseLargeJson }] = await Promise.all([
    import("./dump/index.js"),
    import("./large-json.js"),
  ]);
  let json: unknown;
  try {
    json = parseLargeJson(encoding === "utf-8" ? bytes : new TextEncoder().encode(decodeText(bytes, file)), file);
  } catch (error) {
    // A small file may be a set after all, and that parser is the more exact about where a fault is.
    if (error instanceof RandomizerError && bytes.length <= LIMITS.textBytes) return undefined;
    throw error;
  }
  return isDump(json) ? readDump(json, file) : undefined;
}
