import type { Problem } from "../model/errors.js";
import { LIMITS, refuseLarger } from "./limits.js";
import {
  type LoadedGame,
  type NamedBytes,
  type Reading,
  type Resolver,
  refuseSheetOptions,
  type SheetOptions,
} from "./loaded.js";
import { refuseOtherFiles } from "./other-files.js";
import { isSheetFile, type Position, withoutFence } from "./text.js";

const HEAD_BYTES = 4096;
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
export async function readGame(
  bytes: Uint8Array,
  file: string,
  resolver?: Resolver,
  options: SheetOptions = {},
): Promise<LoadedGame> {
  const loaded = await read({ bytes, file }, { resolver, options }, []);
  if (!loaded.fromSheet) refuseSheetOptions(options, file);
  return { ...loaded, file };
}

async function read({ bytes, file }: NamedBytes, reading: Reading, before: string[]): Promise<LoadedGame> {
  refuseLarger(bytes.length, LIMITS.fileBytes, "a file", file);
  const isGzip = bytes[0] === 0x1f && bytes[1] === 0x8b;
  const unpacked = isGzip ? (await import("./gzip.js")).gunzip(bytes, file) : bytes;
  refuseOtherFiles(unpacked, file);
  const dump = await readIfDump(unpacked, file);
  if (dump) return dump;
  // The game writes its dumps in UTF-8, so only what people save pays for telling encodings apart.
  const { decode, encodingOf, notUnicode } = await import("./decode.js");
  if (encodingOf(unpacked.subarray(0, HEAD_BYTES)).startsWith("utf-16")) {
    const resaved = await readIfDump(new TextEncoder().encode(decode(unpacked, file).text), file);
    if (resaved) return resaved;
  }
  refuseLarger(unpacked.length, LIMITS.jsonBytes, "a file that is not a dump", file);
  const { text: fenced, guessed } = decode(unpacked, file);
  const text = withoutFence(fenced);
  const table = await readIfTable(text, file, reading);
  if (table) return guessed ? { ...table, warnings: [guessedEncoding(text, guessed), ...table.warnings] } : table;
  if (guessed) throw notUnicode(guessed);

  // Only a recipe set pays for loading its parser and validator.
  const { readSet } = await import("./set/index.js");
  const chain = [...before, file];
  return readSet(text, chain, reading.resolver, (next) => read(next, reading, chain));
}

async function readIfTable(text: string, file: string, reading: Reading): Promise<LoadedGame | undefined> {
  if (SET_START.test(FIRST_CONTENT.exec(text)?.[0] ?? "") && !isSheetFile(file)) return undefined;
  return (await import("./table/index.js")).readTable(text, file, reading);
}

/** Excel's plain CSV is in the system's code page, so a table may be in the commonest. */
function guessedEncoding(text: string, position: Position): Problem {
  const character = text.split("\n", position.line)[position.line - 1][position.column - 1];
  const message = `the file is not UTF-8, so it is read as Windows-1252, in which this character is ${character}`;
  const hint = 'If names look wrong, save it as "CSV UTF-8".';
  return { code: "guessed-encoding", severity: "warning", message, hint, ...position };
}

async function readIfDump(bytes: Uint8Array, file: string): Promise<LoadedGame | undefined> {
  const start = OBJECT_START.exec(new TextDecoder().decode(bytes.subarray(0, HEAD_BYTES)));
  if (!start || SET_KEY.test(start[1] ?? "")) return undefined;
  return (await import("./dump/index.js")).readDumpFile(bytes, file);
}
