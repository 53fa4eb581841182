/** Bytes into text. The library tells the encoding; it is large, so import this only where a file is read. */
import { chardet } from "jschardet";
import { badInput } from "../model/errors.js";
import { locator, type Position } from "./text.js";

/** The library's names, and TextDecoder's. Given more code pages, it mistakes one for another in a short file. */
const ENCODINGS = new Map([
  ["utf-8", "utf-8"],
  ["utf-8-sig", "utf-8"],
  ["ascii", "utf-8"],
  ["utf-16", "utf-16le"],
  ["utf-16-le", "utf-16le"],
  ["utf-16-be", "utf-16be"],
  ["cp1252", "windows-1252"],
]);
const SAVE_AS_UTF8 = "Save the file as UTF-8.";

interface DecodedText {
  /** With no byte-order mark, and with `\n` for every kind of line end. */
  text: string;
  /** Of the first character that is not Unicode, where the file was read as Windows-1252. */
  guessed?: Position;
}

export function encodingOf(bytes: Uint8Array): string {
  const options = { includeEncodings: [...ENCODINGS.keys()], maxBytes: bytes.length + 1, compatNames: false };
  const { encoding } = chardet.detect(bytes, options);
  // It has one name for both byte-order marks.
  return encoding === "utf-16" && bytes[0] === 0xfe ? "utf-16be" : (ENCODINGS.get(encoding ?? "") ?? "utf-8");
}

export function decode(bytes: Uint8Array, file: string): DecodedText {
  const encoding = encodingOf(bytes);
  const notText = (): Error =>
    badInput("bad-encoding", "this is not text in UTF-8 or UTF-16", { file, hint: SAVE_AS_UTF8 });
  let text: string;
  try {
    // Some releases of Node take Windows-1252 for Latin-1 unless it is streamed.
    const decoder = new TextDecoder(encoding, { fatal: true });
    text = decoder.decode(bytes, { stream: true }) + decoder.decode();
  } catch {
    throw notText();
  }
  if (text.includes("\0")) throw notText();
  text = text
    .replace(/^\uFEFF+/, "")
    .replace(/\r+\n|\r+/g, (ends) => (ends.endsWith("\n") ? "\n" : "\n".repeat(ends.length)));
  return encoding === "windows-1252" ? { text, guessed: locator(text, file)(text.search(/\P{ASCII}/u)) } : { text };
}

/** The text of a file that must be in Unicode, since a wrong guess at a code page would change its names. */
export function decodeText(bytes: Uint8Array, file: string): string {
  const { text, guessed } = decode(bytes, file);
  if (guessed) throw notUnicode(guessed);
  return text;
}

export function notUnicode(position: Position): Error {
  const message = "this character is not UTF-8; the file may be in an older encoding, such as ANSI";
  return badInput("bad-encoding", message, { ...position, hint: SAVE_AS_UTF8 });
}
