import { encode } from "fast-png";

/** The size that the game and the portal show. */
const SIZE = 144;
/** Samples along each side of a pixel, for smooth edges. */
const SAMPLES = 3;
const TEETH = 8;

type Colour = [red: number, green: number, blue: number];

const GROUND: Colour = [36, 35, 36];
const GEAR: Colour = [255, 159, 28];
const DIE: Colour = [246, 240, 228];
const PIPS = [
  [0, 0],
  ...[-1, 1].flatMap((x) => [-1, 1].map((y) => [0.17 * x, 0.17 * y])),
];

/** A die in a gear, drawn here so that the mod holds none of the game's art. */
export function thumbnail(): Uint8Array {
  const sums = new Float64Array(3 * SIZE * SIZE);
  const side = SIZE * SAMPLES;
  for (let row = 0; row < side; row++) {
    for (let column = 0; column < side; column++) {
      const pixel = Math.floor(row / SAMPLES) * SIZE + Math.floor(column / SAMPLES);
      const colour = colourAt((2 * column + 1) / side - 1, (2 * row + 1) / side - 1);
      for (const [channel, value] of colour.entries()) sums[3 * pixel + channel] += value;
    }
  }
  const data = Uint8Array.from(sums, (sum) => Math.round(sum / (SAMPLES * SAMPLES)));
  return encode({ width: SIZE, height: SIZE, channels: 3, data });
}

/** The picture spans -1 to 1 both ways. */
function colourAt(x: number, y: number): Colour {
  // The die is tilted, as if thrown.
  const [across, down] = [0.96 * x + 0.28 * y, 0.96 * y - 0.28 * x];
  const pastCorner = Math.hypot(Math.max(0, Math.abs(across) - 0.24), Math.max(0, Math.abs(down) - 0.24));
  if (pastCorner < 0.09) return PIPS.some(([a, b]) => Math.hypot(across - a, down - b) < 0.06) ? GROUND : DIE;
  const tooth = Math.max(-1, Math.min(1, 2.2 * Math.cos(TEETH * Math.atan2(y, x))));
  const radius = Math.hypot(x, y);
  return radius > 0.52 && radius < 0.79 + 0.1 * tooth ? GEAR : GROUND;
}
