import { loadExtended } from "./extends.js";
import { gunzip, isGzip } from "./gzip.js";
import { LIMITS, refuseLarger } from "./limits.js";
import type { LoadedGame, NamedBytes, Resolver } from "./loaded.js";
import { isTechnologyTable, readTechnologyTable } from "./technology-table.js";
import { decodeText } from "./text.js";

export type { LoadedGame, NamedBytes, Resolver } from "./loaded.js";

/**
 * Reads a recipe set, a dump or a technology table, gzipped or not, telling them apart by their content.
 * Throws a RandomizerError with every problem found.
 */
export function readGame(bytes: Uint8Array, file: string, resolver?: Resolver): Promise<LoadedGame> {
  return read({ bytes, file }, resolver, []);
}

async function read(
  { bytes, file }: NamedBytes,
  resolver: Resolver | undefined,
  before: string[],
): Promise<LoadedGame> {
  refuseLarger(bytes.length, LIMITS.fileBytes, "a file", file);
  const unpacked = isGzip(bytes) ? gunzip(bytes, file) : bytes;
  const text = decodeText(unpacked, file);
  if (isTechnologyTable(text)) return readTechnologyTable(text, file);

  // Only a recipe set pays for loading its parser and validator.
  const { parseSet, completeSet } = await import("./set/index.js");
  const parsed = parseSet(text, file);
  const chain = [...before, file];
  return completeSet(parsed, await loadExtended(parsed, resolver, chain, (next) => read(next, resolver, chain)));
}
