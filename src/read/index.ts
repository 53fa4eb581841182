import { RandomizerError } from "../model/errors.js";
import { loadExtended } from "./extends.js";
import { gunzip, isGzip } from "./gzip.js";
import { LIMITS, refuseLarger } from "./limits.js";
import type { LoadedGame, NamedBytes, Resolver } from "./loaded.js";
import { layoutOf } from "./table-rows.js";
import { readTechnologyTable } from "./technology-table.js";
import { decodeText, encodingOf, withoutFence } from "./text.js";

export type { LoadedGame, NamedBytes, Resolver } from "./loaded.js";

const OBJECT_START = /^\s*\{\s*(?:"([^"]*)"|$)/;
/** No prototype type is a plural or one of these words. */
const SET_KEY = /^(\$schema|format|name|factorio|start|remove|rocketLift|[a-zA-Z]+(es|ds))$/;

/**
 * Reads a recipe set, a dump or a technology table, gzipped or not, telling them apart by their content.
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
  const dump = await readIfDump(unpacked, file);
  if (dump) return dump;
  refuseLarger(unpacked.length, LIMITS.jsonBytes, "a file that is not a dump", file);
  const text = withoutFence(decodeText(unpacked, file));
  const layout = layoutOf(text);
  if (layout) return readTechnologyTable(text, layout, file);

  // Only a recipe set pays for loading its parser and validator.
  const { parseSet, completeSet } = await import("./set/index.js");
  const parsed = parseSet(text, file);
  const chain = [...before, file];
  return completeSet(parsed, await loadExtended(parsed, resolver, chain, (next) => read(next, resolver, chain)));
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
