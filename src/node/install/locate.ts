import { dirname, join, resolve } from "node:path";
import { badInput, unmet } from "../../model/errors.js";
import { isModVersion } from "../../table/version.js";
import { fieldIn, type Host, isFile, isFolder, realPath, textIn, type UserFolders, usersOn } from "./host.js";

export interface GameOptions {
  /** The mods folder, where it is not the game's own. */
  modsDir?: string;
  /** The game's folder or executable. */
  factorio?: string;
}

/** One copy of the game, or the data of one whose program was not found. */
export interface Installation {
  modsDir: string;
  userData: string;
  /** The home folder that the game sees. */
  home: string;
  executable?: string;
  /** The folder with `base` and the other official mods. */
  data?: string;
  /** Such as `2.0`. */
  version?: string;
  /** Such as `2.0.77`, where the program's own data tells it. */
  patch?: string;
}

const EXECUTABLES = ["bin/x64/factorio", "bin/x64/factorio.exe", "bin/arm64/factorio", "MacOS/factorio"];

/** The one installation that the options describe. `fits` settles between several. */
export function locateGame(options: GameOptions, host: Host, fits: (found: Installation) => boolean): Installation {
  const users = usersOn(host);
  const modsDir = options.modsDir === undefined ? undefined : resolve(options.modsDir);
  if (modsDir !== undefined && !isFolder(modsDir))
    throw badInput("no-mods-folder", "there is no such folder", { file: options.modsDir });
  if (options.factorio !== undefined) return { ...named(options.factorio, users), ...(modsDir && { modsDir }) };
  const found = users.flatMap(installationsOf);
  if (modsDir !== undefined) return around(modsDir, found, users[0]);
  if (found.length === 0) {
    const hint = "Name the game's folder with --factorio, or its mods folder with --mods-dir.";
    throw unmet("game-not-found", "Factorio is in none of its usual places", { hint });
  }
  const best = preferring(preferring(found, fits), ({ executable }) => executable !== undefined);
  const folders = [...new Set(best.map((installation) => realPath(installation.modsDir)))];
  if (folders.length === 1) return best[0];
  throw unmet("several-games", `there are several copies of Factorio, with mods in ${folders.join(" and ")}`, {
    hint: "Choose one with --mods-dir or --factorio.",
  });
}

function preferring<T>(all: T[], test: (one: T) => boolean): T[] {
  return all.some(test) ? all.filter(test) : all;
}

function named(path: string, users: UserFolders[]): Installation {
  const user = users.findLast(({ home }) => resolve(path).startsWith(join(home, "/"))) ?? users[0];
  const found = installationAt(resolve(path), user);
  if (found) return found;
  const hint = "Name the folder that holds bin and data, or factorio.app, or the executable itself.";
  throw badInput("game-not-found", "Factorio is not there", { file: path, hint });
}

/** The game that owns a mods folder. Any other copy may run with it, but says nothing about its version. */
function around(modsDir: string, found: Installation[], user: UserFolders): Installation {
  const owner = found.find((installation) => realPath(installation.modsDir) === realPath(modsDir));
  const portable = installationAt(dirname(modsDir), user);
  const stranger = found.find(({ executable }) => executable !== undefined);
  const bare = dataOnly({ ...user, userData: dirname(modsDir) });
  return {
    ...(owner ?? portable ?? (stranger ? { ...stranger, data: undefined, version: bare.version } : bare)),
    modsDir,
  };
}

function installationsOf(user: UserFolders): Installation[] {
  const games = user.games.flatMap((path) => installationAt(path, user) ?? []);
  const claimed = games.some(({ userData }) => realPath(userData) === realPath(user.userData));
  return claimed || !isFolder(join(user.userData, "mods")) ? games : [...games, dataOnly(user)];
}

/** The game's last log tells the version where the program is out of sight. */
function dataOnly({ home, userData: usual }: UserFolders): Installation {
  const userData = writeData(join(usual, "config", "config.ini"), { "system-write-data": usual }) ?? usual;
  const version = /; Factorio (\d+\.\d+)\.\d+ /.exec(textIn(join(userData, "factorio-current.log")) ?? "")?.[1];
  return { modsDir: join(userData, "mods"), userData, home, version };
}

function installationAt(path: string, user: UserFolders): Installation | undefined {
  const program = isFile(path) ? realPath(path) : undefined;
  // The program is in bin/x64 or the like, but on macOS one folder less deep.
  const roots = program
    ? [join(program, "../.."), join(program, "../../..")]
    : [path, join(path, "Contents"), join(path, "factorio.app", "Contents")];
  const programIn = (root: string): string | undefined => EXECUTABLES.map((name) => join(root, name)).find(isFile);
  const root = roots.find((root) => isFile(join(root, "data", "base", "info.json")) || programIn(root));
  // A launcher script lies outside the game's folder.
  if (root === undefined) return program === undefined ? undefined : { ...dataOnly(user), executable: program };
  const executable = program ?? programIn(root);
  const userData = userDataOf(root, dirname(executable ?? join(root, EXECUTABLES[0])), user);
  const data = join(root, "data");
  const stated = fieldIn(join(data, "base", "info.json"), "version") ?? "";
  const [version, patch] = [/^\d+\.\d+/.exec(stated)?.[0], isModVersion(stated) ? stated : undefined];
  return { modsDir: join(userData, "mods"), userData, home: user.home, executable, data, version, patch };
}

/** `config-path.cfg` says whether the copy is portable and where `config.ini` is, which has the last word. */
function userDataOf(root: string, programFolder: string, user: UserFolders): string {
  const places = { executable: programFolder, "system-write-data": user.userData };
  const pointer = join(root, "config-path.cfg");
  const system = settingIn(pointer, "use-system-read-write-data-directories");
  const portable = system === undefined ? isFolder(join(root, "mods")) : system === "false";
  const usual = portable ? root : user.userData;
  const config = expand(settingIn(pointer, "config-path"), places) ?? join(usual, "config");
  return writeData(join(config, "config.ini"), places) ?? usual;
}

function writeData(configFile: string, places: Record<string, string>): string | undefined {
  return expand(settingIn(configFile, "write-data"), places);
}

function settingIn(file: string, key: string): string | undefined {
  return new RegExp(`^[ \\t]*${key}[ \\t]*=(.*)$`, "m").exec(textIn(file) ?? "")?.[1].trim() || undefined;
}

/** A path of the game's, which may start with a place such as `__PATH__executable__`. */
function expand(path: string | undefined, places: Record<string, string>): string | undefined {
  if (path === undefined) return undefined;
  const [, place, rest] = /^__PATH__([a-z-]+)__(.*)$/.exec(path) ?? [];
  if (place === undefined) return resolve(path);
  return Object.hasOwn(places, place) ? join(places[place], rest.replaceAll("\\", "/")) : undefined;
}
