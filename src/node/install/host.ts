/** The player's computer, and where each system keeps the game and their data. */

import { realpathSync, statSync } from "node:fs";
import { homedir } from "node:os";
import { delimiter, join } from "node:path";
import { contentsAt, quietly } from "../files.js";

/** The machine to search. Tests describe one of each kind inside a folder. */
export interface Host {
  platform: NodeJS.Platform;
  home: string;
  /** What paths such as /Applications are under. */
  root: string;
  env: Readonly<Record<string, string | undefined>>;
}

export function thisHost(): Host {
  return { platform: process.platform, home: homedir(), root: "/", env: process.env };
}

export function textIn(path: string): string | undefined {
  return contentsAt(path)
    ?.toString()
    .replace(/^\ufeff/, "");
}

export function isFile(path: string): boolean {
  return quietly(() => statSync(path).isFile()) ?? false;
}

export function isFolder(path: string): boolean {
  return quietly(() => statSync(path).isDirectory()) ?? false;
}

export function realPath(path: string): string {
  return quietly(() => realpathSync(path)) ?? path;
}

/** A text field of a JSON file. */
export function fieldIn(path: string, key: string): string | undefined {
  const value: unknown = quietly(() => JSON.parse(textIn(path) ?? "")[key]);
  return typeof value === "string" ? value : undefined;
}

/** A home folder with the places where a game that sees it may be installed. A sandbox has a home of its own. */
export interface UserFolders {
  home: string;
  userData: string;
  /** Folders or executables. */
  games: string[];
}

export function usersOn(host: Host): UserFolders[] {
  const { platform, home, root, env } = host;
  const onPath = (env.PATH ?? env.Path ?? "")
    .split(delimiter)
    .filter(Boolean)
    .map((folder) => join(folder, platform === "win32" ? "factorio.exe" : "factorio"));
  if (platform === "win32") {
    const programs = [env["ProgramFiles(x86)"], env.ProgramFiles].filter((folder) => folder !== undefined);
    const games = programs.flatMap((folder) => [...steamGames(join(folder, "Steam")), join(folder, "Factorio")]);
    const userData = join(env.APPDATA ?? join(home, "AppData", "Roaming"), "Factorio");
    return [{ home, userData, games: [...games, join(home, "Factorio"), ...onPath] }];
  }
  if (platform === "darwin") {
    const support = join(home, "Library", "Application Support");
    const apps = [root, home].map((folder) => join(folder, "Applications", "factorio.app"));
    return [
      { home, userData: join(support, "factorio"), games: [...steamGames(join(support, "Steam")), ...apps, ...onPath] },
    ];
  }
  const standalone = [join(home, ".factorio"), join(home, "factorio"), join(root, "opt", "factorio")];
  return [
    linuxAccount(home, [...standalone, ...onPath]),
    linuxAccount(join(home, ".var", "app", "com.valvesoftware.Steam"), []),
    linuxAccount(join(home, "snap", "steam", "common"), []),
  ];
}

function linuxAccount(home: string, standalone: string[]): UserFolders {
  const steams = [join(home, ".steam", "steam"), join(home, ".local", "share", "Steam")];
  return { home, userData: join(home, ".factorio"), games: [...steams.flatMap(steamGames), ...standalone] };
}

/** Steam keeps games in its own folder and in libraries on other drives. */
function steamGames(steam: string): string[] {
  const listing = textIn(join(steam, "steamapps", "libraryfolders.vdf")) ?? "";
  const libraries = [...listing.matchAll(/"path"\s+"((?:[^"\\]|\\.)*)"/g)].map(([, path]) =>
    path.replace(/\\(.)/g, "$1"),
  );
  return [steam, ...libraries].map((library) => join(library, "steamapps", "common", "Factorio"));
}
