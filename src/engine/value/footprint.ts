import type { Activity } from "./activities.js";

/**
 * The distinct recipes of a production chain, and the distinct goods that they take or yield.
 * It is a sparse bitset, as pairs of a word's number and its bits. Even bits are processes, and odd bits commodities.
 */
export type Footprint = Int32Array;

export const NO_FOOTPRINT: Footprint = new Int32Array(0);
const RECIPE_BITS = 0x55555555;

// Scratch space, kept because a run unites footprints a hundred thousand times.
let words = new Int32Array(64);
const touched: number[] = [];

export function unite(footprints: readonly Footprint[], activities: readonly Activity[] = []): Footprint {
  for (const footprint of footprints) {
    for (let at = 0; at < footprint.length; at += 2) include(footprint[at], footprint[at + 1]);
  }
  for (const { kind, processes, goods } of activities) {
    if (kind !== "recipe") continue;
    include(processes[0] >> 4, 1 << (2 * processes[0]));
    for (const good of goods) include(good >> 4, 2 << (2 * good));
  }
  const united = new Int32Array(2 * touched.length);
  for (let i = 0; i < touched.length; i++) {
    united[2 * i] = touched[i];
    united[2 * i + 1] = words[touched[i]];
    words[touched[i]] = 0;
  }
  touched.length = 0;
  return united;
}

function include(word: number, bits: number): void {
  if (word >= words.length) {
    const larger = new Int32Array(2 * word);
    larger.set(words);
    words = larger;
  }
  if (words[word] === 0) touched.push(word);
  words[word] |= bits;
}

export function recipeCount(footprint: Footprint): number {
  return countBits(footprint, RECIPE_BITS);
}

export function goodCount(footprint: Footprint): number {
  return countBits(footprint, ~RECIPE_BITS);
}

export function holdsGood(footprint: Footprint, commodity: number): boolean {
  for (let at = 0; at < footprint.length; at += 2) {
    if (footprint[at] === commodity >> 4) return (footprint[at + 1] & (2 << (2 * commodity))) !== 0;
  }
  return false;
}

export function holdsRecipe(footprint: Footprint, process: number): boolean {
  return !everyRecipe(footprint, (other) => other !== process);
}

/** Whether each of its recipes, by process, passes the test. */
export function everyRecipe(footprint: Footprint, test: (process: number) => boolean): boolean {
  for (let at = 0; at < footprint.length; at += 2) {
    for (let bits = footprint[at + 1] & RECIPE_BITS; bits !== 0; bits &= bits - 1) {
      if (!test(16 * footprint[at] + ((31 - Math.clz32(bits & -bits)) >> 1))) return false;
    }
  }
  return true;
}

function countBits(footprint: Footprint, mask: number): number {
  let count = 0;
  for (let at = 1; at < footprint.length; at += 2) {
    let bits = footprint[at] & mask;
    bits -= (bits >>> 1) & 0x55555555;
    bits = (bits & 0x33333333) + ((bits >>> 2) & 0x33333333);
    count += Math.imul((bits + (bits >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
  }
  return count;
}
