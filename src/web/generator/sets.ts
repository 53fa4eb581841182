/** How the worker comes by a set: from the site, or from the player's files. */
import { sha256 } from "@noble/hashes/sha2";
import type { StoredSeed } from "../../api/open/source.js";
import type { Platform } from "../../api/platform.js";
import { importGenerators } from "../../api/platform.js";
import { prepareRoll, type SeedOptions } from "../../api/roll/request.js";
import { builtInFor, setNeeded } from "../../api/sets/built-in.js";
import { type LoadedSet, type RecipeSet, readSet, readSetOf } from "../../api/sets/sets.js";
import { badInput, RandomizerError } from "../../model/errors.js";
import { gameFromJson } from "../../read/game-json.js";
import type { NamedBytes } from "../../read/loaded.js";
import { columnsFrom, type SheetOptions } from "../../read/loaded.js";
import { TEMPLATE_FILE } from "../../read/report-data.js";
import type { Origin } from "../../table/table.js";
import { OFFLINE } from "../background/failure.js";
import { titlesOf } from "../catalog/words.js";
import { BUILT_IN_SETS } from "../page/built.js";
import { bytesOf } from "../page/files.js";
import { keptAppearance } from "../state/database.js";
import { withOwnNames } from "./shown-names.js";
import type { ChosenSet, RollTask, SheetFields } from "./tasks.js";

/** The page in one file has the site's files written into its worker. */
declare const SITE_FILES: Record<string, string> | undefined;

/** So that a seed which is open can be rerolled after the connection is lost. */
const fetched = new Map<string, string>();

/** One of the site's own files. Nothing else is ever fetched, and nothing is sent. */
async function siteFile(path: string): Promise<string> {
  if (typeof SITE_FILES !== "undefined") return SITE_FILES[path];
  const text =
    fetched.get(path) ??
    (await fetch(path)
      .then((got) => (got.ok ? got.text() : undefined))
      .catch(() => undefined));
  if (text === undefined) throw new RandomizerError("input", [OFFLINE]);
  fetched.set(path, text);
  return text;
}

/** A browser sees no folders, so what a set extends is looked for by its bare name among the chosen files. */
export function pagePlatform(files: File[]): Platform {
  return {
    builtInSets: () => BUILT_IN_SETS,
    generators: importGenerators,
    builtIn: async (name) => gameFromJson(await siteFile(`sets/${name}.json`)),
    file(path) {
      const found = files.find(({ name }) => name === path.split(/[\\/]/).at(-1));
      if (!found) throw badInput("unreadable-file", "is not among the chosen files; add it too");
      return bytesOf(found);
    },
    reportTemplate: () => siteFile(TEMPLATE_FILE),
  };
}

/**
 * The set that a stored seed was made from: the built-in one that it is known to be; or else the player's file; or else
 * one that has its name. A table that names none takes what the form has.
 */
export function setFor(origin: Origin | undefined, { set, files }: ChosenSet): ChosenSet["set"] {
  if (!origin) return set;
  const builtIn = builtInFor(origin, BUILT_IN_SETS);
  const file = typeof set === "string" ? files.at(-1) : set;
  const found = origin.builtIn ? (builtIn ?? file) : (file ?? builtIn);
  if (found !== undefined) return found;
  throw setNeeded(origin, "Choose its file below, and the seed opens.");
}

interface OpenedSet {
  set: RecipeSet;
  options: SeedOptions;
}

/** Kept, so that another seed of the same game and settings costs only its roll. */
let last: (OpenedSet & { key: string; digests: Map<string, string> }) | undefined;

/** The set and the options of a task. */
export async function open(task: RollTask): Promise<OpenedSet> {
  const key = JSON.stringify({ ...task, seed: undefined, sheets: [...(task.sheets ?? [])] }, (_, value) =>
    value instanceof File ? value.name : value,
  );
  if (last?.key !== key || !(await areUnchanged(task.files, last.digests))) {
    last = undefined;
    last = { key, ...(await load(task)) };
  }
  return { set: last.set, options: { ...last.options, seed: task.seed } };
}

async function load(task: RollTask): Promise<OpenedSet & { digests: Map<string, string> }> {
  const loaded = await readChosen(task);
  const { game } = loaded;
  const options = withOwnNames(task.settings, game, titlesOf(game, await keptAppearance(game.name)));
  const read = loaded.source.filter((part) => typeof part !== "string");
  const digests = new Map(read.map((part) => [part.file, digestOf(part)]));
  return { set: (await prepareRoll(options, async () => loaded)).set, options, digests };
}

export async function readChosen({ set, files, sheets }: ChosenSet, stored?: StoredSeed): Promise<LoadedSet> {
  const platform = pagePlatform(files);
  // Fetched first, so that a lost connection shows before the long work and not after it.
  await platform.reportTemplate();
  if (typeof set === "string") return readSet(platform, set);
  return readSetOf(stored, platform, await bytesOf(set), sheetOptionsOf(sheets?.get(set.name)));
}

function sheetOptionsOf({ version, mods = "", columns = "" }: Partial<SheetFields> = {}): SheetOptions {
  const listed = (text: string): string[] => text.split(",").flatMap((entry) => entry.trim() || []);
  return { columns: columnsFrom(listed(columns)), ...(version && { factorioVersion: version, mods: listed(mods) }) };
}

/** A file's size and date stay as they were when it was chosen, so only its bytes can tell. */
async function areUnchanged(files: File[], digests: Map<string, string>): Promise<boolean> {
  for (const file of files) {
    if (digests.has(file.name) && digests.get(file.name) !== digestOf(await bytesOf(file))) return false;
  }
  return true;
}

function digestOf({ bytes }: NamedBytes): string {
  return sha256(bytes).join();
}
