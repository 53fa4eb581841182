import { Gunzip } from "fflate";
import { badInput, RandomizerError } from "../model/errors.js";
import { LIMITS, refuseLarger } from "./limits.js";

/** Deflate packs up to a thousand to one, so this bounds what one step can unpack. */
const STEP_BYTES = 32 * 1024;
const MOST_PACKED = 1100;
const SMALLEST_MEMBER = 18;

export function isGzip(bytes: Uint8Array): boolean {
  return bytes[0] === 0x1f && bytes[1] === 0x8b;
}

/** A file is one member, or several joined. Each ends with its size, and the sizes must add up to what came out. */
export function gunzip(bytes: Uint8Array, file: string): Uint8Array {
  const damaged = (): Error =>
    badInput("bad-gzip", "this gzip file is cut off or damaged", { file, hint: "Copy or pack it again." });
  const refuseSize = (size: number, hint?: string): void =>
    refuseLarger(size, LIMITS.fileBytes, "what a gzip file unpacks to", file, hint);
  if (bytes.length < SMALLEST_MEMBER) throw damaged();
  const sizeBefore = (end: number): number => new DataView(bytes.buffer, bytes.byteOffset).getUint32(end - 4, true);
  let stated = sizeBefore(bytes.length);
  if (stated > bytes.length * MOST_PACKED) throw damaged();
  // The last bytes of a cut-off file are no size, so a large one is taken on trust only this far.
  refuseSize(stated, "If it is not that large, it was cut off.");
  let unpacked = new Uint8Array(stated);
  let length = 0;
  const stream = new Gunzip((chunk) => {
    const needed = length + chunk.length;
    if (needed > unpacked.length) {
      refuseSize(needed);
      const earlier = unpacked.subarray(0, length);
      unpacked = new Uint8Array(Math.min(2 * needed, LIMITS.fileBytes));
      unpacked.set(earlier);
    }
    unpacked.set(chunk, length);
    length = needed;
  });
  stream.onmember = (start) => {
    stated += sizeBefore(start);
  };
  try {
    for (let at = 0; at < bytes.length; at += STEP_BYTES) {
      stream.push(bytes.subarray(at, at + STEP_BYTES), at + STEP_BYTES >= bytes.length);
    }
  } catch (error) {
    throw error instanceof RandomizerError ? error : damaged();
  }
  if (length !== stated) throw damaged();
  return unpacked.subarray(0, length);
}
