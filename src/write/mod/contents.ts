import { zipSync } from "fflate";
import type { OutputFile } from "../outputs.js";

/** In a seed's zip: its table, so that the zip is all that a player has to keep. */
export const TABLE_FILE = "table.json";
/** In a collection's zip: what an update needs to know. */
export const COLLECTION_FILE = "collection.json";
export const AUTHOR = "factorio-recipe-randomizer";

interface ModContents {
  name: string;
  version: string;
  /** By their paths inside the mod's folder. */
  files: Map<string, string | Uint8Array>;
}

/** At level 0 the files are stored, and the bytes do not depend on a compressor's version. */
export function zipOf({ name, version, files }: ModContents, level: 0 | 6 = 0): OutputFile {
  const folder = `${name}_${version}`;
  const encoder = new TextEncoder();
  const placed = [...files].map(([path, data]) => [
    `${folder}/${path}`,
    typeof data === "string" ? encoder.encode(data) : data,
  ]);
  // A zip records local time, so this date is the same in every zone.
  const bytes = zipSync(Object.fromEntries(placed), { level, mtime: new Date(2020, 0, 1, 12) });
  return { fileName: `${folder}.zip`, bytes };
}

/** One short line in which the game finds no rich-text tag. */
export function shown(text: string, length: number): string {
  const marks = [
    ...text
      .replace(/[^ -~\u00a0-\u2027\u202a-\uffff]/g, " ")
      .replaceAll("[", "(")
      .replaceAll("]", ")"),
  ];
  return marks.length > length ? `${marks.slice(0, length).join("")}...` : marks.join("");
}
