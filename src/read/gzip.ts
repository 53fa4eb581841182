import { Gunzip } from "fflate";
import { badInput, RandomizerError } from "../model/errors.js";
import { LIMITS, refuseLarger } from "./limits.js";

/** Deflate packs up to a thousand to one, so this bounds what one step can unpack. */
const STEP_BYTES = 32 * 1024;
const MOST_PACKED = 1100;

export function isGzip(bytes: Uint8Array): boolean {
  return bytes[0] === 0x1f && bytes[1] === 0x8b;
}

/** Unpacks into one buffer of the size that the file states, and stops as soon as that proves false. */
export function gunzip(bytes: Uint8Array, file: string): Uint8Array {
  const damaged = (): Error =>
    badInput("bad-gzip", "this gzip file is cut off or damaged", { file, hint: "Copy or pack it again." });
  if (bytes.length < 18) throw damaged();
  const size = new DataView(bytes.buffer, bytes.byteOffset).getUint32(bytes.length - 4, true);
  if (size > bytes.length * MOST_PACKED) throw damaged();
  // The last bytes of a cut-off file are no size, so a large one is taken on trust only this far.
  refuseLarger(size, LIMITS.fileBytes, "what a gzip file unpacks to", file, "If it is not that large, it was cut off.");
  const unpacked = new Uint8Array(size);
  let length = 0;
  const stream = new Gunzip((chunk) => {
    if (length + chunk.length > size) throw damaged();
    unpacked.set(chunk, length);
    length += chunk.length;
  });
  try {
    for (let at = 0; at < bytes.length; at += STEP_BYTES) {
      stream.push(bytes.subarray(at, at + STEP_BYTES), at + STEP_BYTES >= bytes.length);
    }
  } catch (error) {
    throw error instanceof RandomizerError ? error : damaged();
  }
  if (length !== size) throw damaged();
  return unpacked;
}
