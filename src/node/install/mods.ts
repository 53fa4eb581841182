/** What lies in a mods folder, and what its list enables. */
import { closeSync, existsSync, fstatSync, openSync, readSync } from "node:fs";
import { join } from "node:path";
import { badInput } from "../../model/errors.js";
import { MOD_NAME, OFFICIAL_MODS } from "../../model/factorio.js";
import { decodeText } from "../../read/decode.js";
import { quote } from "../../read/text.js";
import { SEED_MOD_NAME } from "../../table/name.js";
import { namesIn, quietly, readFile } from "../files.js";
import { fieldIn, isFolder } from "./host.js";
import type { Installation } from "./locate.js";

const ZIPPED_MOD = /^(.+)_(\d+\.\d+\.\d+)\.zip$/i;
/** For a collection that the list mentions and that is not in the folder. */
const USUAL_COLLECTION_NAME = /^random-recipes-(generator|collection)-/;
/** No other mod has both. */
const COLLECTION_FILES = ["collection.json", "this-mod.lua"];
/** A zip ends in a record of this size and perhaps a comment, which say where its list of files is. */
const END_BYTES = 22 + 65535;
export const MOD_LIST = "mod-list.json";
/** Old versions of the game wrote the flag as text. */
const FLAGS: unknown[] = [true, false, "true", "false", undefined];
const MOST_BYTES = 4 * 1024 * 1024;

/** The mod that a zip or a folder in the mods folder holds, going by its name as the game requires. */
export function modNamed(modsDir: string, entry: string): string | undefined {
  return ZIPPED_MOD.exec(entry)?.[1] ?? fieldIn(join(modsDir, entry, "info.json"), "name");
}

export function modVersion(modsDir: string, entry: string): string | undefined {
  return ZIPPED_MOD.exec(entry)?.[2] ?? fieldIn(join(modsDir, entry, "info.json"), "version");
}

export function modsIn(modsDir: string): string[] {
  return [...new Set(namesIn(modsDir).flatMap((entry) => modNamed(modsDir, entry) ?? []))];
}

/** Tells the mods that apply a seed. A collection may have any name, so it is known by its files. */
export function seedTest(modsDir: string): (mod: string) => boolean {
  const entries = namesIn(modsDir).filter((entry) => isCollection(join(modsDir, entry)));
  const collections = new Set(entries.map((entry) => modNamed(modsDir, entry)));
  return (mod) => SEED_MOD_NAME.test(mod) || USUAL_COLLECTION_NAME.test(mod) || collections.has(mod);
}

function isCollection(path: string): boolean {
  if (isFolder(path)) return COLLECTION_FILES.every((file) => namesIn(path).includes(file));
  const list = ZIPPED_MOD.test(path) ? quietly(() => listOfZip(path)) : undefined;
  return COLLECTION_FILES.every((file) => list?.includes(`/${file}`));
}

/** Only the list is read, since a mod's graphics run to hundreds of megabytes. */
function listOfZip(path: string): Buffer {
  const descriptor = openSync(path, "r");
  try {
    const { size } = fstatSync(descriptor);
    const last = (length: number): Buffer => {
      const bytes = Buffer.alloc(Math.min(length, size));
      readSync(descriptor, bytes, 0, bytes.length, size - bytes.length);
      return bytes;
    };
    const end = last(END_BYTES);
    const record = end.lastIndexOf("PK\x05\x06");
    return record < 0 ? end : last(end.length - record + end.readUInt32LE(record + 12));
  } finally {
    closeSync(descriptor);
  }
}

/** The game's own file. Keys that we do not know are kept. */
export interface ModList {
  mods: ModEntry[];
}

export interface ModEntry {
  name: string;
  enabled?: unknown;
  version?: unknown;
}

export function readModList(file: string): ModList {
  const text = decodeText(readFile(file, MOST_BYTES), file);
  const hint = 'The game writes it as { "mods": [{ "name": "base", "enabled": true }] }.';
  let list: { mods?: unknown } | null;
  try {
    list = JSON.parse(text);
  } catch (error) {
    throw badInput("bad-mod-list", `this is not JSON: ${(error as Error).message}`, { file, hint });
  }
  const mods = list?.mods;
  if (!Array.isArray(mods) || !mods.every((entry) => typeof entry?.name === "string")) {
    throw badInput("bad-mod-list", "this is not a list of mods with names", { file, hint });
  }
  const misnamed: ModEntry | undefined = mods.find(({ name }) => !MOD_NAME.test(name));
  if (misnamed) throw badInput("bad-mod-list", `${quote(misnamed.name)} cannot be the name of a mod`, { file });
  const unclear: ModEntry | undefined = mods.find(({ enabled }) => !FLAGS.includes(enabled));
  if (unclear) throw badInput("bad-mod-list", `enabled must be true or false for ${unclear.name}`, { file, hint });
  return { ...list, mods };
}

/** A folder that the game has never started with has no list. */
export function modListIn(modsDir: string): ModList {
  const file = join(modsDir, MOD_LIST);
  return existsSync(file) ? readModList(file) : { mods: [{ name: "base", enabled: true }] };
}

export function modListText(list: ModList): string {
  return `${JSON.stringify(list, null, 2)}\n`;
}

export function isEnabled({ enabled = true }: ModEntry): boolean {
  return enabled === true || enabled === "true";
}

/** The mods that the list turns on, less `base` and our seeds. */
export function enabledIn(list: ModList, modsDir: string): string[] {
  const isSeed = seedTest(modsDir);
  const names = list.mods.filter(isEnabled).map(({ name }) => name);
  return [...new Set(names)].filter((name) => name !== "base" && !isSeed(name)).sort();
}

/** What the game will load. It turns on a mod that it finds and that the list does not mention. */
export function enabledMods({ modsDir, data }: Installation, list: ModList): string[] {
  const shipped = OFFICIAL_MODS.filter((mod) => data !== undefined && isFolder(join(data, mod)));
  const unlisted = [...shipped, ...modsIn(modsDir)].filter((mod) => !list.mods.some(({ name }) => name === mod));
  return enabledIn({ mods: [...list.mods, ...unlisted.map((name) => ({ name }))] }, modsDir);
}
