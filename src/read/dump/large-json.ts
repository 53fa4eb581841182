import { badInput } from "../../model/errors.js";
import { LIMITS, refuseLarger, refuseMore } from "../limits.js";
import type { Position } from "../text.js";
import { MOD_FOLDER, visitTexts } from "./values.js";

const [QUOTE, BACKSLASH, NEWLINE, OPEN_LIST, CLOSE_LIST, OPEN_OBJECT, CLOSE_OBJECT] = new TextEncoder().encode(
  '"\\\n[]{}',
);

/** A dump maps types to names to prototypes. */
const PROTOTYPE_DEPTH = 3;

type Container = Record<string, unknown>;

/**
 * Parses a dump one prototype at a time and drops its sprites and sounds on the way, so that neither its whole text
 * nor its whole tree is ever in memory.
 */
export function parseLargeJson(bytes: Uint8Array, file: string): unknown {
  const decoder = new TextDecoder();
  const parse = (text: string, at: number, what: string): unknown => {
    try {
      return JSON.parse(text);
    } catch (error) {
      const message = `${what} that starts here is not valid JSON: ${(error as Error).message}`;
      throw badInput("syntax", message, positionOf(bytes, at, file));
    }
  };
  // The outline is the text around the prototypes, with each one's number in brackets in its place.
  let outline = "";
  let done = 0;
  const prototypes: unknown[] = [];
  const stubs = new Map<string, Container>();
  forEachPrototype(bytes, file, (start, end) => {
    const prototype = parse(decoder.decode(bytes.subarray(start, end)), start, "the prototype") as Container;
    dropMedia(prototype, stubs);
    outline += `${decoder.decode(bytes.subarray(done, start))}[${prototypes.push(prototype) - 1}]`;
    done = end;
  });
  const root = parse(outline + decoder.decode(bytes.subarray(done)), 0, "the dump") as Container;
  for (const group of Object.values(root).filter(isContainer)) {
    for (const [name, entry] of Object.entries(group)) if (Array.isArray(entry)) group[name] = prototypes[entry[0]];
  }
  return root;
}

function forEachPrototype(bytes: Uint8Array, file: string, visit: (start: number, end: number) => void): void {
  let depth = 0;
  let start = 0;
  let found = 0;
  for (let at = 0; at < bytes.length; at++) {
    const byte = bytes[at];
    if (byte === QUOTE) {
      for (at++; at < bytes.length && bytes[at] !== QUOTE; at++) if (bytes[at] === BACKSLASH) at++;
    } else if (byte === OPEN_OBJECT || byte === OPEN_LIST) {
      if (++depth === PROTOTYPE_DEPTH) start = at;
      if (depth <= LIMITS.dumpNesting) continue;
      throw badInput("too-deep", `a dump may nest at most ${LIMITS.dumpNesting} deep`, positionOf(bytes, at, file));
    } else if ((byte === CLOSE_OBJECT || byte === CLOSE_LIST) && depth-- === PROTOTYPE_DEPTH) {
      refuseMore(++found, LIMITS.prototypes, "prototypes in a dump", file);
      refuseLarger(at - start, LIMITS.jsonBytes, "one prototype", file);
      visit(start, at + 1);
    }
  }
  if (depth <= 0) return;
  const hint = "It was cut off, or a bracket is not closed. Dump the game again.";
  throw badInput("cut-off", "the file ends in the middle of a value", {
    ...positionOf(bytes, bytes.length, file),
    hint,
  });
}

/** Of a sprite or a sound only the mods that its paths name are kept, as those tell which mods were on. */
function dropMedia(prototype: Container, stubs: Map<string, Container>): void {
  const pending = [prototype];
  for (let holder = pending.pop(); holder; holder = pending.pop()) {
    for (const key in holder) {
      const value = holder[key];
      if (!isContainer(value)) continue;
      if (value.filename ?? value.filenames ?? value.stripes) holder[key] = stubFor(value, stubs);
      else pending.push(value);
    }
  }
}

function stubFor(media: Container, stubs: Map<string, Container>): Container {
  const folders = new Set<string>();
  visitTexts(media, (text) => folders.add(MOD_FOLDER.exec(text)?.[0] ?? ""));
  const key = [...folders].join("");
  const stub = stubs.get(key) ?? { filenames: [...folders] };
  stubs.set(key, stub);
  return stub;
}

function isContainer(value: unknown): value is Container {
  return typeof value === "object" && value !== null;
}

function positionOf(bytes: Uint8Array, offset: number, file: string): Position {
  let [line, lineStart] = [1, 0];
  for (let at = 0; at < offset; at++) {
    if (bytes[at] !== NEWLINE) continue;
    line++;
    lineStart = at + 1;
  }
  return { file, line, column: offset - lineStart + 1 };
}
