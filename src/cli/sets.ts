import { existsSync, readFileSync } from "node:fs";
import { dirname, isAbsolute, join } from "node:path";
import { badInput } from "../model/errors.js";
import type { Game } from "../model/game.js";
import { didYouMean } from "../model/suggest.js";
import { readFile } from "../node/files.js";
import { gameFromJson } from "../read/game-json.js";
import { LIMITS } from "../read/limits.js";
import type { LoadedGame, Resolver } from "../read/loaded.js";
import { rememberFingerprint } from "../write/share/fingerprint.js";

export const DEFAULT_SET = "base-2.0";

/** This module lies two folders below the package's root, both as source and when bundled. */
const FOLDER = new URL("../../dist/sets/", import.meta.url);

/** The name and fingerprint of each built-in set. */
function builtInSets(): Map<string, string> {
  return new Map(JSON.parse(readFileSync(new URL("index.json", FOLDER), "utf8")));
}

export function builtInNames(): string[] {
  return [...builtInSets().keys()];
}

/** The help of an option or argument that takes a SET. */
export function setHelp(): string {
  return `${builtInNames().join(", ")}, or a file: a recipe set, a data.raw dump or a technology table`;
}

/** Loads a SET: a built-in name, or else a file. The readers load only for a file. */
export async function loadSet(set: string): Promise<LoadedGame> {
  const names = builtInNames();
  if (names.includes(set)) return { game: loadBuiltIn(set), warnings: [] };
  if (!existsSync(set)) {
    const hint = didYouMean(set, names) ?? `The built-in sets are ${names.join(", ")}.`;
    throw badInput("unknown-set", "there is no such file, and no built-in set of that name", { file: set, hint });
  }
  return readSet(readFile(set, LIMITS.fileBytes), set);
}

/** Reads a set from its bytes. What it `extends` is a built-in set, or a path from the folder of `file`. */
export async function readSet(bytes: Uint8Array, file: string): Promise<LoadedGame> {
  const { readGame } = await import("../read/index.js");
  const resolver: Resolver = {
    builtInNames: builtInNames(),
    builtIn: loadBuiltIn,
    file(path, from) {
      const file = isAbsolute(path) ? path : join(dirname(from), path);
      return { file, bytes: readFile(file, LIMITS.fileBytes) };
    },
  };
  return readGame(bytes, file, resolver);
}

/** Loads the set that a code or a table was made from: the one that the user names, or else a built-in one. */
export async function loadSetFor(made: { set: string; fingerprint: string }, named?: string): Promise<LoadedGame> {
  const sets = builtInSets();
  const alike = [...sets.keys()].find((name) => sets.get(name) === made.fingerprint);
  const set = named ?? alike ?? (sets.has(made.set) ? made.set : undefined);
  if (set !== undefined) return loadSet(set);
  throw badInput("set-needed", `this was made from the set ${made.set}, which is not built in`, {
    hint: "Name its file with --recipes.",
  });
}

function loadBuiltIn(name: string): Game {
  const game = gameFromJson(readFileSync(new URL(`${name}.json`, FOLDER), "utf8"));
  const fingerprint = builtInSets().get(name);
  if (fingerprint) rememberFingerprint(game, fingerprint);
  return game;
}
