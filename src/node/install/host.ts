import { readdirSync, readFileSync, realpathSync, statSync } from "node:fs";
import { homedir } from "node:os";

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

// A search looks in many places that are not there or not ours to read, so these give up quietly.

export function quietly<T>(look: () => T): T | undefined {
  try {
    return look();
  } catch {
    return undefined;
  }
}

export function textIn(path: string): string | undefined {
  return isFile(path) ? quietly(() => readFileSync(path, "utf8").replace(/^\ufeff/, "")) : undefined;
}

export function namesIn(folder: string): string[] {
  return quietly(() => readdirSync(folder).sort()) ?? [];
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
