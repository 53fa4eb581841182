import type { Activity } from "./activities.js";
import { withRoom } from "./simplex/sparse.js";

/**
 * The distinct recipes of a production chain, and the distinct goods that they take or yield.
 * It is a sparse bitset, in which even bits are processes and odd bits commodities. Each entry holds a word in its low
 * 32 bits, and the word's number above them. A typed array would cost far more to make and to collect.
 */
export type Chain = readonly number[];

export const NO_CHAIN: Chain = [];
const WORD = 0x100000000;
const RECIPE_BITS = 0x55555555;

// Scratch space, kept because a roll unites chains a hundred thousand times.
let words = new Int32Array(64);
let touched = new Int32Array(64);
let touchedCount = 0;
const entries: number[] = [];

export function unite(chains: readonly Chain[], activities: readonly Activity[] = []): Chain {
  for (const chain of chains) {
    for (let at = 0; at < chain.length; at++) include(numberOf(chain[at]), chain[at] | 0);
  }
  for (const { kind, processes, goods } of activities) {
    if (kind !== "recipe") continue;
    include(processes[0] >> 4, 1 << (2 * processes[0]));
    for (let at = 0; at < goods.length; at++) include(goods[at] >> 4, 2 << (2 * goods[at]));
  }
  const count = touchedCount;
  for (let i = 0; i < count; i++) {
    entries[i] = WORD * touched[i] + (words[touched[i]] >>> 0);
    words[touched[i]] = 0;
  }
  touchedCount = 0;
  return entries.slice(0, count);
}

function numberOf(entry: number): number {
  return (entry / WORD) | 0;
}

function include(word: number, bits: number): void {
  if (word >= words.length) {
    words = withRoom(words, word + 1);
    touched = withRoom(touched, word + 1);
  }
  if (words[word] === 0) touched[touchedCount++] = word;
  words[word] |= bits;
}

export function recipeCount(chain: Chain): number {
  return countBits(chain, RECIPE_BITS);
}

export function goodCount(chain: Chain): number {
  return countBits(chain, ~RECIPE_BITS);
}

/** Its goods, as commodities. */
export function goodsIn(chain: Chain): number[] {
  const goods: number[] = [];
  for (const entry of chain) {
    for (let bits = entry & ~RECIPE_BITS; bits !== 0; bits &= bits - 1)
      goods.push(16 * numberOf(entry) + ((31 - Math.clz32(bits & -bits)) >> 1));
  }
  return goods;
}

/** Gives a way to count how many of these goods a chain holds. */
export function goodCounter(goods: readonly number[]): (chain: Chain) => number {
  const masks: number[] = [];
  for (const good of goods) masks[good >> 4] |= 2 << (2 * good);
  return (chain) => chain.reduce((count, entry) => count + onesIn(entry & masks[numberOf(entry)]), 0);
}

export function holdsGood(chain: Chain, commodity: number): boolean {
  return holdsBit(chain, 2 * commodity + 1);
}

export function holdsRecipe(chain: Chain, process: number): boolean {
  return holdsBit(chain, 2 * process);
}

/** Whether each of its recipes, by process, passes the test. */
export function everyRecipe(chain: Chain, test: (process: number) => boolean): boolean {
  for (let at = 0; at < chain.length; at++) {
    for (let bits = chain[at] & RECIPE_BITS; bits !== 0; bits &= bits - 1) {
      if (!test(16 * numberOf(chain[at]) + ((31 - Math.clz32(bits & -bits)) >> 1))) return false;
    }
  }
  return true;
}

function holdsBit(chain: Chain, bit: number): boolean {
  return chain.some((entry) => numberOf(entry) === bit >> 5 && (entry & (1 << bit)) !== 0);
}

function countBits(chain: Chain, mask: number): number {
  let count = 0;
  for (let at = 0; at < chain.length; at++) count += onesIn(chain[at] & mask);
  return count;
}

function onesIn(word: number): number {
  const pairs = word - ((word >>> 1) & 0x55555555);
  const fours = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333);
  return Math.imul((fours + (fours >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}
