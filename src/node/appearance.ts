import { readdirSync, readFileSync, statSync } from "node:fs";
import { basename, join, resolve } from "node:path";
import { type Problem, RandomizerError } from "../model/errors.js";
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
import { orUnreadable } from "./files.js";
import { haveGameWrite } from "./install/dump.js";
import type { GameOptions } from "./install/locate.js";

const NAMES = { what: "names", flag: "--dump-prototype-locale", writes: localeKindOf };
const ICONS = { what: "icons", flag: "--dump-icon-sprites", writes: iconKeyOf };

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
function dumpedPathsAt(path: string): string[] {
  const paths = orUnreadable(path, () => pathsUnder(resolve(path)));
  refuseMore(paths.length, APPEARANCE_LIMITS.files, "files of names and icons", path);
  return paths;
}

function dumpedFile(path: string): DumpedFile {
  return { path, read: async (limit) => orUnreadable(path, () => readUpTo(path, limit)) };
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

/**
 * Has the player's own game dump its names and icons. A mod needs neither, and a server cannot draw icons, so whatever
 * fails here is only a warning.
 */
export async function appearanceFromGame(
  game: Game,
  options: GameOptions & { icons?: boolean },
): Promise<Partial<LoadedAppearance> & { warnings: Problem[] }> {
  const warnings: Problem[] = [];
  async function attempt<T>(what: string, work: Promise<T>): Promise<T | undefined> {
    try {
      return await work;
    } catch (error) {
      if (!(error instanceof RandomizerError)) throw error;
      const [cause] = error.problems;
      const message = `the report goes without the game's ${what}: ${cause.message}`;
      warnings.push({ ...cause, code: "names-left-out", severity: "warning", message });
      return undefined;
    }
  }
  const paths: string[][] = [];
  for (const { what, flag, writes } of options.icons === false ? [NAMES] : [NAMES, ICONS]) {
    const filesIn = (folder: string): string[] => dumpedPathsAt(folder).filter(writes);
    paths.push((await attempt(what, haveGameWrite({ flag, filesIn }, options)))?.files ?? []);
  }
  const files = paths.flat().map(dumpedFile);
  const loaded = files.length > 0 ? await attempt("names and icons", readAppearance(game, files)) : undefined;
  return { appearance: loaded?.appearance, warnings: [...warnings, ...(loaded?.warnings ?? [])] };
}
