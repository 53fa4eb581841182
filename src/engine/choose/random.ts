// The package's main module would also load five other generators and Node's crypto.
import alea from "seedrandom/lib/alea.js";

/** Uniform on [0, 1). */
export type Random = () => number;

/**
 * A stream of its own for each purpose, so that one recipe's draws never shift another's.
 * JSON closes each part of the key, which keeps seeds such as 42 and 4242 apart.
 */
export function randomStream(seed: string, ...names: (string | number)[]): Random {
  return alea(JSON.stringify([seed, ...names]));
}

export function randomIndex(random: Random, length: number): number {
  return Math.floor(random() * length);
}

/** Up to `size` members, each as likely as any other, in no particular order. */
export function sample<T>(random: Random, list: readonly T[], size: number): readonly T[] {
  if (list.length <= size) return list;
  const rest = [...list];
  for (let taken = 0; taken < size; taken++) {
    const other = taken + randomIndex(random, rest.length - taken);
    const moved = rest[taken];
    rest[taken] = rest[other];
    rest[other] = moved;
  }
  return rest.slice(0, size);
}
