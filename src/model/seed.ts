import { badInput } from "./errors.js";

const LONGEST_SEED = 10000;

/** Keyboards differ in how they compose accents; the seed must not. */
export function readSeed(text: string): string {
  if (text === "") throw badInput("bad-seed", "the seed is empty", { hint: "Leave it out for a fresh one." });
  if (text.length > LONGEST_SEED) throw badInput("bad-seed", `the seed is longer than ${LONGEST_SEED} characters`);
  return text.normalize("NFC");
}

/** Up to nine digits: easy to read out. */
export function freshSeed(): string {
  return String(Math.floor(Math.random() * 1e9));
}

/** `42, 43, 44`, or `race, race-2, race-3`. */
export function seedSeries(first: string, count: number): string[] {
  const isNumber = /^(0|[1-9]\d*)$/.test(first);
  const next = (i: number): string => (isNumber ? String(BigInt(first) + BigInt(i)) : `${first}-${i + 1}`);
  return Array.from({ length: count }, (_, i) => (i === 0 ? first : next(i)));
}
