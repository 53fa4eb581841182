import type { Game } from "../model/game.js";
import { hexDigest } from "../table/name.js";
import type { FullTable } from "../table/table.js";
import { csvOf } from "./csv.js";
import { writeSet } from "./set.js";
import { sheetOf } from "./sheet.js";
import { jsonOf, yamlOf } from "./text.js";

export interface OutputFile {
  fileName: string;
  bytes: Uint8Array;
}

/**
 * The table, and the randomized game for other programs. No extension of the game's files is the table's, since scripts
 * find the table by that. The table holds the checksums of the others, which show a later edit to them.
 */
export function dataFiles(table: FullTable, game: Game): OutputFile[] {
  const others = { csv: csvOf(table), "set.yml": setOf(game, table.name), "sheet.tsv": sheetOf(game) };
  const checksums = Object.fromEntries(Object.entries(others).map(([ending, text]) => [ending, hexDigest(text)]));
  const texts = { json: jsonOf({ ...table, checksums }), yaml: yamlOf({ ...table, checksums }), ...others };
  return Object.entries(texts).map(([ending, text]) => textFile(`${table.name}.${ending}`, text));
}

/** The seed's own mod is among those that supply these recipes. */
function setOf(game: Game, name: string): string {
  const factorio = game.factorio && { factorio: { ...game.factorio, mods: [...game.factorio.mods, name].sort() } };
  return writeSet({ ...game, name, ...factorio });
}

export function textFile(fileName: string, text: string): OutputFile {
  return { fileName, bytes: new TextEncoder().encode(text) };
}
