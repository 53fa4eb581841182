import type { Game } from "../model/game.js";
import type { Roll } from "../model/roll.js";
import { type Labels, packSeed, SEED_SLOT } from "../read/report-data.js";
import { applyTable } from "../table/apply.js";
import { hexDigest, isEdited } from "../table/name.js";
import type { FullTable } from "../table/table.js";
import { modOf } from "./mod/index.js";
import { pasteTextOf } from "./paste-text.js";
import { writeSet } from "./set.js";
import { csvOf, sheetOf } from "./spreadsheets.js";
import { jsonOf, yamlOf } from "./text.js";

export interface OutputFile {
  fileName: string;
  bytes: Uint8Array;
}

export interface Outputs {
  roll: Roll;
  /** Still an edited one where the verifier refused its edits. It then has no code, no mod and no text. */
  table: FullTable;
  /** Absent where the set is not for Factorio. */
  mod: OutputFile | undefined;
}

/** The one step from a table to bytes. The command line, the library and the web page all take it, so they agree. */
export function outputsOf(roll: Roll, table: FullTable): Outputs {
  // From the table, so that a seed shows and writes alike whether it was rolled or opened.
  const game = applyTable(roll.original, table);
  return { roll: { ...roll, game }, table, mod: isEdited(table) ? undefined : modOf(table) };
}

/** Every file of a seed, the mod first. All the others show the recipes. */
export function filesOf(outputs: Outputs, reportTemplate: string): OutputFile[] {
  const { roll, table, mod } = outputs;
  const shown = [...dataFiles(table, roll.game), reportOf(roll, labelsOf(outputs), reportTemplate)];
  return mod ? [mod, ...shown, textFile(`${table.name}.txt`, `${pasteTextOf(table)}\n`)] : shown;
}

export function labelsOf({ table }: Outputs): Labels {
  const { name, version, code, hash } = table;
  return { name, version, code: isEdited(table) ? "" : code, hash };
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

/** The report is the template that the build made, with the seed in it as text. Nothing is drawn here. */
export function reportOf(roll: Roll, labels: Labels, template: string): OutputFile {
  const slot = template.lastIndexOf(SEED_SLOT);
  // With no "<" in it, nothing in a name can end the element.
  const seed = packSeed(roll, labels).replaceAll("<", "\\u003c");
  return textFile(`${labels.name}.html`, template.slice(0, slot) + seed + template.slice(slot + SEED_SLOT.length));
}
