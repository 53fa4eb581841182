import seedrandom from "seedrandom";

/** Uniform on [0, 1). */
export type Random = () => number;

/**
 * A stream of its own for each purpose, so that one recipe's draws never shift another's.
 * JSON closes each part of the key, which keeps seeds such as 42 and 4242 apart.
 */
export function randomStream(seed: string, ...names: (string | number)[]): Random {
  return seedrandom.alea(JSON.stringify([seed, ...names]));
}

export function randomIndex(random: Random, length: number): number {
  return Math.floor(random() * length);
}

export function shuffle<T>(random: Random, list: T[]): T[] {
  for (let last = list.length - 1; last > 0; last--) {
    const other = randomIndex(random, last + 1);
    const moved = list[last];
    list[last] = list[other];
    list[other] = moved;
  }
  return list;
}
