/**
 * A seed as one line of text, for the startup setting of a collection. It names its own recipes and goods, so it
 * serves any set. docs/formats.md gives the layout, and `src/lua/collection` reads it in the game. Texts in circulation
 * must keep their meaning: another layout needs another prefix.
 */
import { concatBytes } from "@noble/hashes/utils";
import { deflateSync } from "fflate";
import { incompatibleMods } from "../model/factorio.js";
import { compareText } from "../model/queries.js";
import { packHeader } from "../table/code/header.js";
import { type FullTable, inOrder } from "../table/table.js";
import { shown } from "./mod/contents.js";
import { type Entry, entriesOf, linksOf, type ModTable, modTableOf, type Stack } from "./mod/entries.js";

export const TEXT_PREFIX = "RRT2:";
/** A name repeats at most this many bytes of the one before it. */
const MOST_SHARED = 127;
const SHOWN_LENGTH = 80;
const LONGEST_HASH = 400;

/** The bits of an entry's shape. */
export const SHAPE = { recycling: 1, changed: 2, ingredients: 4, batch: 8, time: 16 } as const;

/** Undefined for a game that is not Factorio. `file` names the table in errors. */
export function pasteTextOf(given: FullTable, file?: string): string | undefined {
  const table = modTableOf(given, file);
  if (!table) return undefined;
  // Each column is packed by itself, since each has its own common values.
  const columns = columnsOf(table).map((column) => deflateSync(Uint8Array.from(column), { level: 9 }));
  const packed = concatBytes(...columns, packHeader(table, table));
  // With whole groups of three bytes, no character of the text has spare bits that the checksum would miss.
  const body = concatBytes(packed, new Uint8Array((3 - ((packed.length + 4) % 3)) % 3));
  return TEXT_PREFIX + btoa(Array.from(concatBytes(body, adler32(body)), (byte) => String.fromCharCode(byte)).join(""));
}

/** Whole numbers, seven bits to a byte, and texts. */
class ColumnWriter {
  readonly bytes: number[] = [];

  whole(value: number): void {
    let rest = value;
    for (; rest >= 128; rest = Math.floor(rest / 128)) this.bytes.push(128 + (rest % 128));
    this.bytes.push(rest);
  }

  /** Each as the number of bytes that it shares with the one before, the rest of it, and a zero. */
  texts(texts: string[]): void {
    const encoder = new TextEncoder();
    let last = new Uint8Array();
    this.whole(texts.length);
    for (const text of texts) {
      const bytes = encoder.encode(text.replaceAll("\0", " "));
      let shared = 0;
      while (shared < Math.min(MOST_SHARED, bytes.length) && bytes[shared] === last[shared]) shared++;
      this.bytes.push(shared, ...bytes.subarray(shared), 0);
      last = bytes;
    }
  }
}

function columnsOf(table: ModTable): number[][] {
  const { factorio } = table;
  const [entries, weights] = [entriesOf(table), inOrder(factorio.weights)];
  const stacks = entries.flatMap(({ name, ...entry }) =>
    listsOf(entry)
      .flat()
      .map((stack) => ({ name, stack })),
  );
  const keys = commonestFirst(stacks.flatMap(({ name, stack: [key] }) => (key === `item/${name}` ? [] : [key])));
  const numbers = commonestFirst([
    ...stacks.map(({ stack: [, amount] }) => amount),
    ...entries.flatMap(timesOf),
    ...weights.map(([, grams]) => grams),
  ]);
  const mentioned = [...entries.map(({ name }) => name), ...[...keys.keys()].map(nameIn), ...factorio.weights.keys()];
  const names = positionsOf([...new Set(mentioned)].sort(compareText));

  const [words, shapes, goods, amounts] = [
    new ColumnWriter(),
    new ColumnWriter(),
    new ColumnWriter(),
    new ColumnWriter(),
  ];
  const labels = [table.seed, table.set.name].map((label) => shown(label, SHOWN_LENGTH));
  const hash = table.hash.length > LONGEST_HASH ? "..." : table.hash;
  words.texts([factorio.version, factorio.patch ?? "", ...labels, hash]);
  words.texts(factorio.mods);
  words.texts(incompatibleMods(factorio));
  words.texts([...names.keys()]);
  words.texts([...numbers.keys()].map(String));
  words.texts(linksOf(table).flat());
  shapes.whole(keys.size);
  for (const key of keys.keys()) goods.whole(2 * at(names, nameIn(key)) + (key.startsWith("fluid/") ? 1 : 0));

  /** Writes things in the order of their names, each name as the step from the last. */
  const each = <T>(things: [string, T][], write: (thing: T) => void): void => {
    let last = -1;
    shapes.whole(things.length);
    for (const [name, thing] of things) {
      shapes.whole(at(names, name) - last - 1);
      last = at(names, name);
      write(thing);
    }
  };
  const writeEntry = (entry: Entry): void => {
    shapes.whole(shapeOf(entry));
    if (entry.now?.batch) shapes.whole(entry.now.batch);
    for (const time of timesOf(entry)) amounts.whole(at(numbers, time));
    for (const list of listsOf(entry)) {
      shapes.whole(list.length);
      for (const [key, amount] of list) {
        goods.whole(key === `item/${entry.name}` ? 0 : at(keys, key) + 1);
        amounts.whole(at(numbers, amount));
      }
    }
  };
  each(
    entries.map((entry) => [entry.name, entry]),
    writeEntry,
  );
  each(weights, (grams) => amounts.whole(at(numbers, grams)));
  return [words, shapes, goods, amounts].map(({ bytes }) => bytes);
}

function shapeOf(entry: Entry): number {
  const { returns, now } = entry;
  const has = {
    recycling: returns,
    changed: now,
    ingredients: now?.ingredients,
    batch: now?.batch,
    time: hasOwnTime(entry),
  };
  return (Object.keys(SHAPE) as (keyof typeof SHAPE)[]).reduce((shape, bit) => shape + (has[bit] ? SHAPE[bit] : 0), 0);
}

/** Most new times are exactly the old one times the batch, and are left out. */
function hasOwnTime({ was, now }: Entry): boolean {
  return now !== undefined && (was === undefined || now.time !== was.time * (now.batch ?? 1));
}

function timesOf(entry: Entry): number[] {
  return [entry.was?.time, hasOwnTime(entry) ? entry.now?.time : undefined].filter((time) => time !== undefined);
}

function listsOf({ was, returns, now }: Omit<Entry, "name">): Stack[][] {
  return [was?.ingredients, was?.results, returns, now?.ingredients].filter((list) => list !== undefined);
}

function nameIn(key: string): string {
  return key.slice(key.indexOf("/") + 1);
}

function commonestFirst<T>(values: T[]): Map<T, number> {
  const counts = new Map<T, number>();
  for (const value of values) counts.set(value, (counts.get(value) ?? 0) + 1);
  return positionsOf([...counts].sort(([, a], [, b]) => b - a).map(([value]) => value));
}

function positionsOf<T>(values: T[]): Map<T, number> {
  return new Map(values.map((value, index) => [value, index]));
}

function at<T>(positions: Map<T, number>, value: T): number {
  return positions.get(value) as number;
}

export function adler32(bytes: Uint8Array): Uint8Array {
  let [low, high] = [1, 0];
  for (const byte of bytes) {
    low = (low + byte) % 65521;
    high = (high + low) % 65521;
  }
  return Uint8Array.of(high >> 8, high & 255, low >> 8, low & 255);
}
