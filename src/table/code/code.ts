/** A share code: a seed's header and all that it changed, as letters and digits. docs/formats.md gives the layout. */
import { sha256 } from "@noble/hashes/sha2";
import { concatBytes } from "@noble/hashes/utils";
import { badInput, RandomizerError } from "../../model/errors.js";
import type { Game } from "../../model/game.js";
import type { AddedPrerequisites } from "../../model/prerequisites.js";
import { hexDigest, modName } from "../name.js";
import { type FullTable, factsOf, rowsOf } from "../table.js";
import { fromBase62, toBase62 } from "./base62.js";
import { type Changes, ChangesLayout } from "./changes.js";
import { Reader, Writer } from "./coder.js";
import { type Header, packHeader, unpackHeader } from "./header.js";
import { codePrerequisites } from "./prerequisites.js";

/** `R` and the version of the layout. */
const CODE_PREFIX = "R2";
const LONGEST_CODE = 1_000_000;
const CHECKSUM_BYTES = 4;
const LENGTH_BYTES = 3;

/** What a code is made from. */
export type Contents = Omit<FullTable, "format" | "name" | "version" | "digest" | "code">;

export function encodeCode(contents: Contents, mod: Pick<Header, "name" | "version">, technologies: string[]): string {
  const writer = new Writer();
  new ChangesLayout(writer, contents.original, contents.factorio?.fluids ?? []).code(contents);
  codePrerequisites(writer, technologies, contents.prerequisites);
  const header = packHeader(contents, mod);
  const length = Uint8Array.from({ length: LENGTH_BYTES }, (_, byte) => header.length >>> (8 * byte));
  const body = concatBytes(length, header, writer.end());
  return CODE_PREFIX + toBase62(concatBytes(body, checksum(body)));
}

/** The name of a seed's mod, where its code states none. */
export function nameOfCode(code: string, { set, seed }: Pick<Contents, "set" | "seed">): string {
  return modName(set.name, seed, hexDigest(code));
}

interface DecodedCode extends Header {
  /** The set must have the header's fingerprint. */
  changesIn(set: Game): Changes & { prerequisites: AddedPrerequisites };
}

/** Throws where the code is damaged or from a later release. */
export function decodeCode(code: string): DecodedCode {
  const body = checkedBody(code);
  const end = LENGTH_BYTES + body.subarray(0, LENGTH_BYTES).reduceRight((sum, byte) => sum * 256 + byte, 0);
  const changesIn: DecodedCode["changesIn"] = (set) =>
    sensible(() => {
      const reader = new Reader(body.subarray(end));
      const changes = new ChangesLayout(reader, rowsOf(set), factsOf(set)?.fluids ?? []).code();
      return { ...changes, prerequisites: codePrerequisites(reader, [...set.technologies.keys()]) };
    });
  return { ...sensible(() => unpackHeader(body.subarray(LENGTH_BYTES, end))), changesIn };
}

function checkedBody(code: string): Uint8Array {
  if (code.length > LONGEST_CODE) throw damagedCode(`it is longer than ${LONGEST_CODE} characters`);
  if (/^R[3-9]/.test(code)) {
    const hint = "Update the randomizer, or copy the code again if it is from this release.";
    throw badInput("newer-code", "the code is from a later release than this one", { hint });
  }
  if (!code.startsWith(CODE_PREFIX)) throw damagedCode(`a share code begins with ${CODE_PREFIX}`);
  const bytes = fromBase62(code.slice(CODE_PREFIX.length));
  if (!bytes || bytes.length <= CHECKSUM_BYTES) throw damagedCode("characters are missing or wrong");
  const body = bytes.subarray(0, -CHECKSUM_BYTES);
  if (String(checksum(body)) !== String(bytes.subarray(body.length))) throw damagedCode("its checksum does not match");
  return body;
}

function sensible<T>(read: () => T): T {
  try {
    return read();
  } catch (error) {
    throw error instanceof RandomizerError ? error : damagedCode("its contents make no sense");
  }
}

function checksum(body: Uint8Array): Uint8Array {
  return sha256(body).subarray(0, CHECKSUM_BYTES);
}

function damagedCode(reason: string): RandomizerError {
  const hint = "Copy it again, whole; capital and small letters differ.";
  return badInput("damaged-code", `the code is damaged: ${reason}`, { hint });
}
