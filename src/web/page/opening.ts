import { sha256 } from "@noble/hashes/sha2";
import type { StoredSeed } from "../../api/open/source.js";
import type { SeedOptions } from "../../api/roll/request.js";
import { prepareRoll } from "../../api/roll/request.js";
import { type LoadedSet, type RecipeSet, readSet, readSetOf } from "../../api/sets/sets.js";
import type { NamedBytes } from "../../read/loaded.js";
import { columnsFrom, type SheetOptions } from "../../read/sheet-options.js";
import { keptAppearance } from "../appearance/kept.js";
import { bytesOf, pagePlatform } from "./load.js";
import type { Chosen, RollOrder, SheetFields } from "./order.js";
import { withOwnNames } from "./shown-names.js";

interface Opened {
  set: RecipeSet;
  options: SeedOptions;
}

/** Kept, so that another seed of the same game and settings costs only its roll. */
let last: (Opened & { key: string; digests: Map<string, string> }) | undefined;

/** The set and the options of an order. */
export async function open(order: RollOrder): Promise<Opened> {
  const key = JSON.stringify({ ...order, seed: undefined, sheets: [...(order.sheets ?? [])] }, (_, value) =>
    value instanceof File ? value.name : value,
  );
  if (last?.key !== key || !(await areUnchanged(order.files, last.digests))) {
    last = undefined;
    last = { key, ...(await load(order)) };
  }
  return { set: last.set, options: { ...last.options, seed: order.seed } };
}

async function load(order: RollOrder): Promise<Opened & { digests: Map<string, string> }> {
  const loaded = await readChosen(order);
  const shown = { ...loaded.game, appearance: await keptAppearance(loaded.game.name) };
  const options = withOwnNames(order.settings, shown);
  const read = loaded.source.filter((part) => typeof part !== "string");
  const digests = new Map(read.map((part) => [part.file, digestOf(part)]));
  return { set: (await prepareRoll(options, async () => loaded)).set, options, digests };
}

export async function readChosen({ set, files, sheets }: Chosen, stored?: StoredSeed): Promise<LoadedSet> {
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
