import { convertIndexedToRgb, type DecodedPng, decode, encode, hasPngSignature } from "fast-png";
import { APPEARANCE_LIMITS } from "./files.js";

/** Where a PNG file states its width, which its height follows. */
const WIDTH_OFFSET = 16;
const RGBA = 4;

interface Pixels {
  width: number;
  height: number;
  data: Uint8Array;
}

/**
 * A PNG file drawn anew at no more than `side` pixels each way, in base 64. Only its pixels reach a report.
 * Throws where the file is not a picture within the limits.
 */
export function shrunkPicture(bytes: Uint8Array, side: number): string {
  if (!hasPngSignature(bytes)) throw new Error("it is not a PNG file");
  const header = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const { iconSide } = APPEARANCE_LIMITS;
  if ([0, 4].some((field) => header.getUint32(WIDTH_OFFSET + field) > iconSide)) {
    throw new Error(`it is more than ${iconSide} pixels across`);
  }
  const file = encode(shrink(pixelsOf(decode(bytes)), side), { zlib: { level: 6 } });
  return btoa(Array.from(file, (byte) => String.fromCharCode(byte)).join(""));
}

function pixelsOf(png: DecodedPng): Pixels {
  const { width, height, depth, palette } = png;
  const count = width * height;
  const samples = palette && png.channels === 1 ? convertIndexedToRgb(png) : png.data;
  const channels = samples.length / count;
  if (![1, 2, 3, 4].includes(channels) || (depth < 8 && !palette)) throw new Error("its pixels cannot be read");
  const shift = depth === 16 ? 8 : 0;
  const data = new Uint8Array(RGBA * count);
  for (let pixel = 0; pixel < count; pixel++) {
    const from = pixel * channels;
    for (let colour = 0; colour < 3; colour++) {
      data[RGBA * pixel + colour] = samples[from + (channels < 3 ? 0 : colour)] >> shift;
    }
    data[RGBA * pixel + 3] = channels % 2 === 0 ? samples[from + channels - 1] >> shift : 255;
  }
  return { width, height, data };
}

/** Each pixel is the mean of a square of them. Colours count by their opacity, so that clear ones leave no fringe. */
function shrink(source: Pixels, side: number): Pixels {
  const step = Math.ceil(Math.max(source.width, source.height) / side);
  const [width, height] = [Math.ceil(source.width / step), Math.ceil(source.height / step)];
  const sums = new Uint32Array(RGBA * width * height);
  for (let y = 0; y < source.height; y++) {
    for (let x = 0; x < source.width; x++) {
      const from = RGBA * (y * source.width + x);
      const to = RGBA * (Math.floor(y / step) * width + Math.floor(x / step));
      const opacity = source.data[from + 3];
      for (let colour = 0; colour < 3; colour++) sums[to + colour] += opacity * source.data[from + colour];
      sums[to + 3] += opacity;
    }
  }
  const data = new Uint8Array(sums.length);
  for (let at = 0; at < sums.length; at += RGBA) {
    for (let colour = 0; colour < 3; colour++) data[at + colour] = Math.round(sums[at + colour] / (sums[at + 3] || 1));
    data[at + 3] = Math.round(sums[at + 3] / (step * step));
  }
  return { width, height, data };
}
