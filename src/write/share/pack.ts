import { deflateSync, inflateSync } from "fflate";
import { COMMON_VALUES } from "./format.js";

/**
 * JSON values as few bytes. Each begins with a tag: below `SHORT` it is a position in the common values; below `REST`
 * it gives the length of the JSON that follows; `REST` is followed by all remaining values as one deflated array.
 */
const SHORT = 128;
const REST = 255;

/** Bounds what a hostile code can unpack to. */
export const MOST_UNPACKED_BYTES = 1024 * 1024;

const COMMON_JSON = COMMON_VALUES.map((value) => JSON.stringify(value));

export function pack(values: unknown[]): Uint8Array {
  const encoder = new TextEncoder();
  const bytes: number[] = [];
  for (const [index, value] of values.entries()) {
    const json = JSON.stringify(value);
    const common = COMMON_JSON.indexOf(json);
    const encoded = encoder.encode(json);
    if (common >= 0) bytes.push(common);
    else if (SHORT + encoded.length < REST) bytes.push(SHORT + encoded.length, ...encoded);
    else return Uint8Array.from([...bytes, REST, ...deflateSync(encoder.encode(JSON.stringify(values.slice(index))))]);
  }
  return Uint8Array.from(bytes);
}

/** Throws on bytes that `pack` cannot have written. A common value from a later release comes out `undefined`. */
export function unpack(bytes: Uint8Array): unknown[] {
  const parse = (json: Uint8Array): unknown => JSON.parse(new TextDecoder("utf-8", { fatal: true }).decode(json));
  const values: unknown[] = [];
  for (let at = 0; at < bytes.length; ) {
    const tag = bytes[at++];
    if (tag === REST) {
      // Output past the buffer is dropped, which leaves JSON that does not parse.
      return values.concat(parse(inflateSync(bytes.subarray(at), { out: new Uint8Array(MOST_UNPACKED_BYTES) })));
    }
    const length = Math.max(0, tag - SHORT);
    values.push(tag < SHORT ? COMMON_VALUES[tag] : parse(bytes.subarray(at, at + length)));
    at += length;
  }
  return values;
}
