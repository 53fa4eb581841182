import { sha256 } from "@noble/hashes/sha2";
import { bytesToHex } from "@noble/hashes/utils";
import { compareText } from "../model/queries.js";
import type { Row, Table } from "./table.js";

const PREFIX = "random-recipes";
// With these the longest name has 49 characters, the most that the mod portal takes.
const SET_LENGTH = 14;
const SEED_LENGTH = 10;
const DIGEST_BYTES = 4;

export const SEED_MOD_NAME = /^random-recipes-[a-z0-9-]*[0-9a-f]{8}$/;

/** Names a mod and its files. Whatever makes two mods differ is in the digest; the rest is there to be recognised. */
export function nameOf({ seed, code, hash, set, recipes, original, factorio }: Omit<Table, "format">): string {
  const facts = factorio && [
    factorio.version,
    factorio.mods,
    factorio.fluids,
    factorio.recycling,
    inOrder(factorio.weights),
  ];
  const contents = JSON.stringify([seed, code, hash, set?.name, flat(recipes), original && flat(original), facts]);
  const digest = bytesToHex(sha256(new TextEncoder().encode(contents)).subarray(0, DIGEST_BYTES));
  return [PREFIX, slug(set?.name ?? "", SET_LENGTH), slug(seed, SEED_LENGTH), digest].filter(Boolean).join("-");
}

export function inOrder<T>(entries: Map<string, T>): [string, T][] {
  return [...entries].sort(([a], [b]) => compareText(a, b));
}

function flat(rows: Map<string, Row>): unknown[] {
  return inOrder(rows).map(([name, { ingredients, results, time }]) => [
    name,
    inOrder(ingredients),
    inOrder(results),
    time,
  ]);
}

function slug(text: string, length: number): string {
  const words = text.match(/[A-Za-z0-9]+/g) ?? [];
  return words.join("-").toLowerCase().slice(0, length).replace(/-$/, "");
}
