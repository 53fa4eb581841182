import { badInput } from "../model/errors.js";

export type Encoding = "utf-8" | "utf-16le" | "utf-16be";

const SAVE_AS_UTF8 = "Save the file as UTF-8.";
const ZIP_SIGNATURE = [0x50, 0x4b, 3, 4];

/** By the byte-order mark, or else by where the zero bytes of ASCII characters fall. */
export function encodingOf(bytes: Uint8Array): Encoding {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return "utf-16le";
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return "utf-16be";
  const zero = bytes.subarray(0, 64).indexOf(0);
  if (zero < 0) return "utf-8";
  return zero % 2 === 1 ? "utf-16le" : "utf-16be";
}

/** The text of a file in UTF-8 or UTF-16, with no byte-order mark and with `\n` for every kind of line end. */
export function decodeText(bytes: Uint8Array, file: string): string {
  if (ZIP_SIGNATURE.every((byte, i) => bytes[i] === byte)) throw zipped(file);
  const encoding = encodingOf(bytes);
  const text = decodeStrictly(bytes, encoding);
  if (text === undefined) throw undecodable(bytes, encoding, file);
  if (text.includes("\0")) throw notText(file);
  return tidy(text);
}

/** Text as Excel saves "CSV (comma delimited)" in western countries, or undefined for what is no such text. */
export function decodeAnsi(bytes: Uint8Array): string | undefined {
  if (bytes.includes(0)) return undefined;
  // Some releases of Node take this for Latin-1 unless it is streamed.
  return tidy(new TextDecoder("windows-1252").decode(bytes, { stream: true }));
}

function decodeStrictly(bytes: Uint8Array, encoding: Encoding): string | undefined {
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    return undefined;
  }
}

function tidy(text: string): string {
  return text
    .replace(/^\uFEFF+/, "")
    .replace(/\r+\n|\r+/g, (ends) => (ends.endsWith("\n") ? "\n" : "\n".repeat(ends.length)));
}

function zipped(file: string): Error {
  const hint = "A seed is read from the .json or .yaml table beside its zip, and other mods from a dump of the game.";
  return badInput("bad-encoding", "this is a zip archive, not text", { file, hint });
}

function notText(file: string): Error {
  return badInput("bad-encoding", "this is not text in UTF-8 or UTF-16", { file, hint: SAVE_AS_UTF8 });
}

/** Guessing a code page would silently change names, so the first byte in doubt is shown instead. */
function undecodable(bytes: Uint8Array, encoding: Encoding, file: string): Error {
  if (encoding !== "utf-8" || bytes.includes(0)) return notText(file);
  const text = tidy(new TextDecoder().decode(bytes));
  return badInput("bad-encoding", "this character is not UTF-8; the file may be in an older encoding, such as ANSI", {
    ...locator(text, file)(text.indexOf("\uFFFD")),
    hint: SAVE_AS_UTF8,
  });
}

/** Blanks the Markdown fence around text that was copied from a page, keeping its lines where they are. */
export function withoutFence(text: string): string {
  return text.trimStart().startsWith("```") ? text.replace(/^```\w* *$/gm, "") : text;
}

export interface Position {
  file: string;
  /** From 1. */
  line: number;
  column: number;
}

/** Gives a look-up from an offset in the text to its line and column. */
export function locator(text: string, file: string): (offset: number) => Position {
  const starts = [0];
  for (let end = text.indexOf("\n"); end >= 0; end = text.indexOf("\n", end + 1)) starts.push(end + 1);
  return (offset) => {
    let [low, high] = [0, starts.length - 1];
    while (low < high) {
      const middle = (low + high + 1) >> 1;
      if (starts[middle] <= offset) low = middle;
      else high = middle - 1;
    }
    return { file, line: low + 1, column: offset - starts[low] + 1 };
  };
}

/** A user's text as it appears inside a message: quoted, on one line, and short. */
export function quote(text: string): string {
  return JSON.stringify(text.length > 80 ? `${text.slice(0, 77)}...` : text);
}

export function isSheetFile(file: string): boolean {
  return /\.[ct]sv(\.gz)?$/i.test(file);
}

/** `sets/Bakery.YAML` and `C:\dumps\bakery.json.gz` both name a bakery. */
export function nameOfFile(file: string): string {
  const base = file.slice(Math.max(file.lastIndexOf("/"), file.lastIndexOf("\\")) + 1);
  return base.replace(/(\.(ya?ml|json|txt))?(\.gz)?$/i, "") || "recipes";
}
