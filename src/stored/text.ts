/** Reads the text that is pasted into a collection. docs/formats.md gives its layout. */
import { Inflate } from "pako";
import { badInput } from "../model/errors.js";
import { appendTo } from "../model/queries.js";
import type { Settings } from "../model/settings/settings.js";
import { applyTable, labelled } from "../table/apply.js";
import { type Header, unpackHeader } from "../table/code/header.js";
import { coveredRows } from "../table/fingerprint.js";
import { raceHash, tableOfRows } from "../table/seal.js";
import { isNamedRecycling, type Origin, type Rows, rowsOf } from "../table/table.js";
import type { Entry, Stack } from "../write/mod/entries.js";
import { adler32, SHAPE, TEXT_PREFIX } from "../write/paste-text.js";
import { withoutWrapping } from "./code.js";
import { entryReader } from "./mod.js";
import { releasedOrigin } from "./released/sets.js";
import { settingsOverDefaults } from "./released/settings.js";
import { requireSet, type StoredSeed } from "./seed.js";

/** The mod has the same limits. */
const LONGEST_TEXT = 1_000_000;
const MOST_COLUMN_BYTES = 1_000_000;
const MOST_THINGS = 100_000;

/** What a collection knows of its seeds. A text of the first layout does not say it. */
interface Collected {
  set: Origin;
  settings: Settings;
}

export function isText(text: string): boolean {
  return /^RRT\d+:/.test(withoutWrapping(text.slice(0, 200)));
}

export function readText(pasted: string, file?: string, collected?: Collected): StoredSeed {
  const { header, hash: shown, entries, prerequisites } = contentsOf(pasted, file, collected);
  const { seed, set, mods, patch, settings, name, version } = header;
  return {
    file,
    origin: set,
    tableIn({ game }) {
      const [reader, today] = [entryReader((good) => game.goods.has(good)), rowsOf(game)];
      // The first layout has no fingerprint, but it lists every recipe that players see.
      const listed = new Set(entries.map((entry) => entry.name));
      const isWhole = coveredRows(today).every(([recipe]) => listed.has(recipe) || game.recipes.get(recipe)?.hidden);
      if (name !== undefined || !isWhole) requireSet("the text", set, game, file);
      const [recipes, original]: Rows[] = [new Map(today), new Map()];
      for (const entry of entries) {
        const before = (isNamedRecycling(entry.name) ? undefined : reader.was(entry)) ?? today.get(entry.name);
        if (!before) continue;
        recipes.set(entry.name, reader.now(entry, before));
        original.set(entry.name, before);
      }
      // It throws where the set has other recipes than the text expects.
      const played = applyTable(game, { recipes, original, prerequisites }, file);
      const hash = shown.endsWith("...") ? raceHash({ original: game, game: played }) : shown;
      const rows = { seed, settings, hash, recipes, prerequisites, builtIn: set.builtIn };
      return tableOfRows(labelled(game, set.name, { mods, patch }), rows, { name, version });
    },
  };
}

interface TextContents {
  header: Header;
  hash: string;
  entries: Entry[];
  prerequisites: Map<string, string[]>;
}

export function contentsOf(pasted: string, file?: string, collected?: Collected): TextContents {
  const damaged = (reason: string): Error =>
    badInput("damaged-code", `the text is damaged: ${reason}`, { file, hint: "Copy it again, whole." });
  if (pasted.length > 2 * LONGEST_TEXT) throw damaged(`it is longer than ${LONGEST_TEXT} characters`);
  const [, prefix, digits] = /^(RRT\d+:)(.*)$/s.exec(withoutWrapping(pasted)) ?? [];
  if (prefix !== TEXT_PREFIX && prefix !== "RRT1:") {
    throw badInput("newer-code", "the text is from a later release than this one", {
      file,
      hint: "Update the randomizer.",
    });
  }
  if (digits.length % 4 !== 0 || /[^A-Za-z0-9+/]/.test(digits)) throw damaged("characters are missing or wrong");
  const bytes = Uint8Array.from(atob(digits), (mark) => mark.charCodeAt(0));
  const body = bytes.subarray(0, -4);
  if (String(adler32(body)) !== String(bytes.subarray(-4))) throw damaged("its checksum does not match");
  try {
    return unpacked(body, prefix === TEXT_PREFIX, collected);
  } catch {
    throw damaged("its contents make no sense");
  }
}

function unpacked(body: Uint8Array, hasHeader: boolean, collected?: Collected): TextContents {
  let rest = body;
  const [words, shapes, goods, amounts] = Array.from({ length: 4 }, () => {
    const { bytes, used } = inflated(rest);
    rest = rest.subarray(used);
    return new StreamReader(bytes);
  });
  const [[, patch, seed, set, hash], mods, , names, numbers] = Array.from({ length: 5 }, () => words.texts());
  const linked = hasHeader ? words.texts() : [];
  const prerequisites = new Map<string, string[]>();
  for (let at = 1; at < linked.length; at += 2) appendTo(prerequisites, linked[at - 1], linked[at]);
  const keys = shapes.list(() => {
    const value = goods.whole();
    return `${value % 2 === 1 ? "fluid" : "item"}/${sound(names[value >> 1])}`;
  });
  const number = (): number => Number(sound(numbers[amounts.whole()]));
  let position = -1;
  const entries = shapes.list((): Entry => {
    position += shapes.whole() + 1;
    const [name, shape] = [sound(names[position]), shapes.whole()];
    const has = (bit: keyof typeof SHAPE): boolean => (shape & SHAPE[bit]) !== 0;
    const stacks = (): Stack[] =>
      shapes.list(() => {
        const key = goods.whole();
        return [key === 0 ? `item/${name}` : sound(keys[key - 1]), number()];
      });
    const batch = has("batch") ? shapes.whole() : undefined;
    const oldTime = has("recycling") ? 0 : number();
    const time = has("time") ? number() : oldTime * (batch ?? 1);
    const found = has("recycling")
      ? { returns: stacks() }
      : { was: { ingredients: stacks(), results: stacks(), time: oldTime } };
    const ingredients = has("ingredients") ? stacks() : undefined;
    return { name, ...found, now: has("changed") ? { ingredients, batch, time } : undefined };
  });
  // The first layout has no header, so its own words and its collection say what they can.
  const stated = { seed, mods, patch: patch || undefined, set: releasedOrigin(set), settings: settingsOverDefaults(2) };
  const header = hasHeader ? unpackHeader(rest) : { ...stated, ...collected };
  return { header, hash: sound(hash), entries, prerequisites };
}

/** The DEFLATE stream that the bytes start with, and how many of them it took. */
function inflated(packed: Uint8Array): { bytes: Uint8Array; used: number } {
  const inflate = new Inflate({ raw: true });
  const keep = inflate.onData.bind(inflate);
  let stream = { total_in: 0, total_out: 0 };
  inflate.onStart = (started) => {
    stream = started;
  };
  inflate.onData = (chunk) => keep(sound(stream.total_out <= MOST_COLUMN_BYTES ? chunk : undefined));
  const bytes = sound(inflate.push(packed, true) ? inflate.result : undefined);
  return { bytes, used: stream.total_in };
}

class StreamReader {
  private readonly bytes: Uint8Array;
  private position = 0;

  constructor(bytes: Uint8Array) {
    this.bytes = bytes;
  }

  whole(): number {
    const byte = this.byte();
    return byte < 128 ? byte : byte - 128 + 128 * this.whole();
  }

  list<T>(each: () => T): T[] {
    const length = this.whole();
    return Array.from({ length: sound(length <= MOST_THINGS ? length : undefined) }, each);
  }

  texts(): string[] {
    let last: number[] = [];
    return this.list(() => {
      last = last.slice(0, this.byte());
      for (let byte = this.byte(); byte !== 0; byte = this.byte()) last.push(byte);
      return new TextDecoder().decode(Uint8Array.from(last));
    });
  }

  private byte(): number {
    return sound(this.bytes[this.position++]);
  }
}

function sound<T>(value: T | undefined): T {
  if (value === undefined) throw new RangeError("not a seed");
  return value;
}
