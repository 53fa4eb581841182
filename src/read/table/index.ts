/** Text in rows and columns: technology tables and recipe sheets. */
import { badInput } from "../../model/errors.js";
import { LIMITS, refuseLarger } from "../limits.js";
import type { LoadedGame, Reading } from "../loaded.js";
import { isSheetFile } from "../text.js";
import { findHeader } from "./sheet/header.js";
import { sayHint } from "./sheet/headings.js";
import { bareLayoutOf, headedLayoutOf, readTechnologyTable } from "./technologies.js";

/** Undefined for text that is neither kind of table. */
export async function readTable(text: string, file: string, reading: Reading): Promise<LoadedGame | undefined> {
  const headed = headedLayoutOf(text);
  if (headed) return readTechnologyTable(text, headed, file);
  const header = findHeader(text, file, reading.options.columns);
  if (header) {
    refuseLarger(text.length, LIMITS.textBytes, "a sheet", file);
    const { readSheet } = await import("./sheet/index.js");
    return readSheet(text, header, file, reading);
  }
  const bare = bareLayoutOf(text);
  if (bare) return readTechnologyTable(text, bare, file);
  if (!isSheetFile(file) || !/[,;\t]/.test(text) || /^\s*\{|^[\w$]+:(\s|$)/m.test(text)) return undefined;
  throw badInput("bad-header", "no row of this sheet has headings that say what its columns are", {
    file,
    line: 1,
    column: 1,
    hint: `Technologies need the headings id, cost and prerequisites. For recipes: ${sayHint("A", "recipe")}`,
  });
}
