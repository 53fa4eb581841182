import { encode } from "fast-png";

/** The size that the game and the portal show. */
const SIZE = 144;
/** Samples along each side of a pixel, for smooth edges. */
const SAMPLES = 3;

type Colour = [red: number, green: number, blue: number];

const GROUND: Colour = [27, 22, 17];
const GEAR: Colour = [245, 146, 30];
const PIP: Colour = [255, 243, 223];
const PIPS = [[0, 0], ...[-3.7, 3.7].flatMap((x) => [-3.7, 3.7].map((y) => [x, y]))];
/** From the middle to the edge, in the units of the logo, whose gear reaches 16. */
const REACH = 18.5;

/** The project's logo, a gear with the pips of a die. The mod holds none of the game's art. */
export function thumbnail(): Uint8Array {
  const sums = new Float64Array(3 * SIZE * SIZE);
  const side = SIZE * SAMPLES;
  for (let row = 0; row < side; row++) {
    for (let column = 0; column < side; column++) {
      const pixel = Math.floor(row / SAMPLES) * SIZE + Math.floor(column / SAMPLES);
      const colour = colourAt(REACH * ((2 * column + 1) / side - 1), REACH * ((2 * row + 1) / side - 1));
      for (const [channel, value] of colour.entries()) sums[3 * pixel + channel] += value;
    }
  }
  const data = Uint8Array.from(sums, (sum) => Math.round(sum / (SAMPLES * SAMPLES)));
  return encode({ width: SIZE, height: SIZE, channels: 3, data });
}

function colourAt(x: number, y: number): Colour {
  if (PIPS.some(([pipX, pipY]) => Math.hypot(x - pipX, y - pipY) < 1.6)) return PIP;
  if (isInBox(x, y, 7.5, 7.5, 3.5)) return GROUND;
  const [across, down] = [Math.SQRT1_2 * (x + y), Math.SQRT1_2 * (x - y)];
  const bars = [
    [x, y],
    [y, x],
    [across, down],
    [down, across],
  ];
  return Math.hypot(x, y) < 12 || bars.some(([a, b]) => isInBox(a, b, 3.5, 16, 1.5)) ? GEAR : GROUND;
}

/** A box with round corners about the middle. */
function isInBox(x: number, y: number, halfWidth: number, halfHeight: number, radius: number): boolean {
  const past = (at: number, half: number): number => Math.max(0, Math.abs(at) - half + radius);
  return Math.hypot(past(x, halfWidth), past(y, halfHeight)) < radius;
}
