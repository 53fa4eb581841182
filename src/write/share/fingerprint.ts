import { sha256 } from "@noble/hashes/sha2";
import { bytesToHex } from "@noble/hashes/utils";
import type { Game } from "../../model/game.js";

export const FINGERPRINT_BYTES = 6;

/** Lists whose order has a meaning. All others may follow the order of a file's keys. */
const ORDERED = new Set(["fluidInputs", "fluidOutputs"]);

const known = new WeakMap<Game, string>();

/** Tells sets apart by their contents alone: not by their name, their list of mods or the order of anything. */
export function fingerprint(game: Game): string {
  const result = known.get(game) ?? compute(game);
  known.set(game, result);
  return result;
}

/** Spares the work where it was done at build time. */
export function rememberFingerprint(game: Game, value: string): void {
  known.set(game, value);
}

function compute({ name: _, factorio, ...contents }: Game): string {
  const text = canonical({ ...contents, version: factorio?.version });
  return bytesToHex(sha256(new TextEncoder().encode(text)).subarray(0, FINGERPRINT_BYTES));
}

function canonical(value: unknown, ordered = false): string {
  if (typeof value !== "object" || value === null) return JSON.stringify(value);
  if (value instanceof Map) return canonical([...value.values()]);
  if (Array.isArray(value)) {
    const items = value.map((item) => canonical(item));
    return `[${ordered ? items : items.sort()}]`;
  }
  const fields = Object.entries(value).filter(([, field]) => field !== undefined);
  return `{${fields.map(([key, field]) => `${key}:${canonical(field, ORDERED.has(key))}`).sort()}}`;
}
