import { existsSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, isAbsolute, join } from "node:path";
import type { Generators } from "../../migrations/generators.js";
import type { BuiltInSet, Platform } from "../api/platform.js";
import { badInput } from "../model/errors.js";
import type { Game } from "../model/game.js";
import { didYouMean } from "../model/suggest.js";
import { gameFromJson } from "../read/game-json.js";
import { LIMITS } from "../read/limits.js";
import type { NamedBytes } from "../read/loaded.js";
import { TEMPLATE_FILE } from "../read/report-data.js";
import { readFile } from "./files.js";

/** This module lies two folders below the package's root, both as source and when bundled. */
const FOLDER = new URL("../../dist/sets/", import.meta.url);
export const NODE: Platform = { builtInSets, builtIn, file, reportTemplate, generators };
export const SITE = new URL("../../dist/web/", import.meta.url);

function builtInSets(): BuiltInSet[] {
  return JSON.parse(readFileSync(new URL("index.json", FOLDER), "utf8"));
}

function builtIn(name: string): Game {
  return gameFromJson(readFileSync(new URL(`${name}.json`, FOLDER), "utf8"));
}

/** As CommonJS, which loads without waiting. */
function generators(): Generators {
  return createRequire(FOLDER)("../node/generators.cjs");
}

function file(path: string, from?: string): NamedBytes {
  if (from === undefined && !existsSync(path)) {
    const names = builtInSets().map(({ name }) => name);
    const hint = didYouMean(path, names) ?? `The built-in sets are ${names.join(", ")}.`;
    throw badInput("unknown-set", "there is no such file, and no built-in set of that name", { file: path, hint });
  }
  const file = from === undefined || isAbsolute(path) ? path : join(dirname(from), path);
  return { file, bytes: readFile(file, LIMITS.fileBytes) };
}

function reportTemplate(): string {
  return readFileSync(new URL(TEMPLATE_FILE, SITE), "utf8");
}
