/** Text in rows and columns: technology tables and recipe sheets. */
import { badInput } from "../../model/errors.js";
import { LIMITS, refuseLarger } from "../limits.js";
import type { LoadedGame } from "../loaded.js";
import { isSheetFile } from "../text.js";
import { findHeader } from "./sheet/header.js";
import { readTechnologyTable } from "./technologies.js";
import { bareLayoutOf, headedLayoutOf } from "./technology-layout.js";

/** Undefined for text that is neither kind of table. */
export async function readTable(text: string, file: string): Promise<LoadedGame | undefined> {
  const headed = headedLayoutOf(text);
  if (headed) return readTechnologyTable(text, headed, file);
  const header = findHeader(text, file);
  if (header) {
    refuseLarger(text.length, LIMITS.textBytes, "a sheet", file);
    const { readSheet } = await import("./sheet/index.js");
    return readSheet(text, header, file);
  }
  const bare = bareLayoutOf(text);
  if (bare) return readTechnologyTable(text, bare, file);
  if (!isSheetFile(file) || !/[,;\t]/.test(text) || /^\s*\{|^[\w$]+:(\s|$)/m.test(text)) return undefined;
  throw badInput("bad-header", "no row of this sheet has headings that say what its columns are", {
    file,
    line: 1,
    column: 1,
    hint: "Recipes need headings such as recipe, ingredients and results. Technologies need id, cost and prerequisites.",
  });
}
