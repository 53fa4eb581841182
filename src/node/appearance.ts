import { readdirSync, readFileSync, statSync } from "node:fs";
import { basename, join, resolve } from "node:path";
import { badInput } from "../model/errors.js";
import type { Game } from "../model/game.js";
import {
  APPEARANCE_LIMITS,
  type DumpedFile,
  iconKeyOf,
  isPrototypeKind,
  localeKindOf,
  OUTPUT_FOLDER,
} from "../read/appearance/files.js";
import { type LoadedAppearance, readAppearance } from "../read/appearance/index.js";
import { refuseMore } from "../read/limits.js";

/** Reads the names and icons that the game has dumped. Where several paths hold one, the last counts. */
export async function appearanceAt(
  game: Game,
  paths: readonly string[],
  { icons = true }: { icons?: boolean } = {},
): Promise<LoadedAppearance> {
  const wanted = paths.flatMap(dumpedPathsAt).filter((path) => icons || localeKindOf(path));
  return readAppearance(game, wanted.map(dumpedFile));
}

/** The game's names and icons at a path: script-output, the folder above it, or one file or folder within it. */
export function dumpedPathsAt(path: string): string[] {
  const paths = orRefuse(path, () => pathsUnder(resolve(path)));
  refuseMore(paths.length, APPEARANCE_LIMITS.files, "files of names and icons", path);
  return paths;
}

export function dumpedFile(path: string): DumpedFile {
  return { path, read: async (limit) => orRefuse(path, () => readUpTo(path, limit)) };
}

function pathsUnder(path: string, depth = 0): string[] {
  if (!statSync(path).isDirectory()) return (localeKindOf(path) ?? iconKeyOf(path)) ? [path] : [];
  const names = readdirSync(path).sort();
  if (isPrototypeKind(basename(path))) return names.map((name) => join(path, name)).filter(iconKeyOf);
  return names
    .filter((name) => localeKindOf(name) || isPrototypeKind(name) || (depth === 0 && name === OUTPUT_FOLDER))
    .flatMap((name) => pathsUnder(join(path, name), depth + 1));
}

function readUpTo(file: string, limit: number): Uint8Array | undefined {
  const stats = statSync(file);
  if (!stats.isFile()) throw new Error("it is not a plain file");
  return stats.size > limit ? undefined : readFileSync(file);
}

function orRefuse<T>(file: string, read: () => T): T {
  try {
    return read();
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    const cause = code === "ENOENT" ? "there is no such file or folder" : message;
    throw badInput("unreadable-file", `cannot be read: ${cause}`, { file });
  }
}
