/** Settles what each zip of a collection is made from, and refuses all that can be refused before the long work. */

import { badInput } from "../../model/errors.js";
import type { FactorioTarget, FactorioVersion } from "../../model/game.js";
import type { PresetName } from "../../model/settings/presets.js";
import { type Layer, resolveSettings } from "../../model/settings/resolve.js";
import type { SettingKey } from "../../model/settings/settings.js";
import { fingerprint } from "../../table/fingerprint.js";
import { SEED_MOD_NAME } from "../../table/name.js";
import { type CollectedPreset, type Collection, MOST_SEEDS, PORTAL_NAME } from "../../write/collection/collection.js";
import { kindOf, optionsOf } from "../arguments.js";
import type { Platform } from "../platform.js";
import type { Listeners, OutputFile } from "../result.js";
import { layerOf, type SettingOptions } from "../roll/request.js";
import { DEFAULT_SET, impliedSet } from "../sets/built-in.js";
import {
  checkedSet,
  contentsOf,
  type FileContents,
  gameOf,
  namedBytesOf,
  type RecipeSet,
  readSet,
  setOf,
} from "../sets/sets.js";

export interface CollectionOptions extends SettingOptions {
  /** It holds the seeds 1 to this. */
  count: number;
  /** By default those of `update`, or else all the built-in sets of one version of the game. */
  sets?: readonly RecipeSet[];
  /** That version; 2.0 by default. */
  gameVersion?: FactorioVersion;
  /** Players choose among them, and the first is the default. Any other setting is laid over each. */
  presets?: readonly PresetName[];
  /** Of the mod. */
  name?: string;
  /** The zips of the last release. Their seeds, name and settings stay. */
  update?: readonly (FileContents | OutputFile)[];
}

/** What one zip is made from. */
export interface ZipOrder {
  presets: Omit<CollectedPreset, "seeds">[];
  overrides: SettingKey[];
  factorio: FactorioVersion;
  count: number;
  /** Absent where its seeds are to give it one. */
  name?: string;
  sets: RecipeSet[];
  earlier?: Collection;
}

/** One for each version of the game. */
export async function ordersOf(
  platform: Platform,
  options: CollectionOptions,
  listeners: Listeners,
): Promise<ZipOrder[]> {
  const { count, sets = [], gameVersion, name, update = [], ...rolling } = optionsOf(options, "collection");
  checkOptions({ count, sets, name, update, ...rolling });
  const earlier = await Promise.all(update.map(openCollection));
  const named = sets.length + earlier.length > 0 ? sets : await builtInSets(platform, gameVersion);
  const versions = new Set([...earlier.map(({ factorio }) => factorio), ...named.map((set) => targetOf(set).version)]);
  const orders: ZipOrder[] = [];
  for (const factorio of versions) {
    const [last, second] = earlier.filter((one) => one.factorio === factorio);
    if (second) throw badInput("bad-collection", `there are two collections to update for Factorio ${factorio}`);
    const own = named.filter((set) => targetOf(set).version === factorio);
    const order = await orderOf(platform, factorio, own, { ...rolling, count, name }, last);
    orders.push({ ...order, sets: await checkedSets(order, listeners) });
  }
  return orders;
}

function checkOptions({ count, sets, presets = [], name, update, ...rest }: CollectionOptions): void {
  if (!Number.isInteger(count) || count < 1 || count > MOST_SEEDS) {
    throw badInput("usage", `count must be a whole number from 1 to ${MOST_SEEDS}, not ${kindOf(count)}`);
  }
  if (![sets, presets, update].every(Array.isArray)) throw badInput("usage", "sets, presets and update must be lists");
  if ("seed" in rest || "code" in rest)
    throw badInput("usage", "a collection takes no seed or code: its seeds are 1 and on");
  if (name === undefined) return;
  if (typeof name !== "string" || !PORTAL_NAME.test(name)) {
    throw badInput("usage", "the mod portal takes a name of 4 to 49 letters, digits, hyphens and underscores");
  }
  if (SEED_MOD_NAME.test(name)) throw badInput("usage", `${name} would be taken for the name of a single seed`);
}

async function openCollection(given: FileContents | OutputFile): Promise<Collection> {
  const { readCollection } = await import("../../stored/collection.js");
  const { bytes, file } = namedBytesOf(optionsOf(given, "update"), "collection");
  return readCollection(bytes, file);
}

async function builtInSets(platform: Platform, version = DEFAULT_SET.slice(-3)): Promise<RecipeSet[]> {
  const all = platform.builtInSets().map(({ name }) => name);
  const names = all.filter((name) => name.endsWith(`-${version}`));
  if (names.length > 0) return Promise.all(names.map(async (name) => setOf(await readSet(platform, name))));
  throw badInput("unknown-set", `no built-in set is for Factorio ${version}`, { hint: `They are ${all.join(", ")}.` });
}

export function targetOf(set: RecipeSet): FactorioTarget {
  const { factorio } = gameOf(set);
  if (factorio) return factorio;
  throw badInput("no-mod", `a collection is a mod, and the set ${set.name} is not for Factorio`);
}

async function orderOf(
  platform: Platform,
  factorio: FactorioVersion,
  named: RecipeSet[],
  { count, name, ...rolling }: Pick<CollectionOptions, "count" | "name" | "presets"> & SettingOptions,
  earlier?: Collection,
): Promise<ZipOrder> {
  const order = { factorio, count, name, ...presetsOf(rolling, earlier) };
  const { length } = order.presets;
  if (count * length > MOST_SEEDS) {
    throw badInput("usage", `with ${length} presets, count can be ${Math.floor(MOST_SEEDS / length)} at most`);
  }
  if (!earlier) return { ...order, sets: named };
  if (count < earlier.count) throw notAnUpdate(earlier, `${earlier.count} already`);
  if (name !== undefined && name !== earlier.name) throw notAnUpdate(earlier, "its name");
  const sets: RecipeSet[] = [];
  for (const origin of earlier.sets) {
    const given = named.find((set) => set.name === origin.name);
    sets.push(given ?? setOf(await readSet(platform, impliedSet(origin, platform.builtInSets()))));
  }
  const added = named.filter((set) => !sets.includes(set));
  return { ...order, name: earlier.name, sets: [...sets, ...added], earlier };
}

/** The mod tells its sets apart by the enabled mods, and by nothing else. */
async function checkedSets({ sets, presets, earlier }: ZipOrder, { onWarning }: Listeners): Promise<RecipeSet[]> {
  const byMods = new Map<string, string>();
  const checked: RecipeSet[] = [];
  for (const [index, set] of sets.entries()) {
    const before = earlier?.sets[index];
    const mods = JSON.stringify((before ?? targetOf(set)).mods.toSorted());
    if (byMods.has(mods) || [...byMods.values()].includes(set.name)) {
      const message = `the mod could not tell ${set.name} from ${byMods.get(mods) ?? "the other set of that name"}`;
      throw badInput("bad-collection", message, { hint: "Each set needs a name and a list of mods of its own." });
    }
    byMods.set(mods, set.name);
    checked.push(await checkedSet(contentsOf(set), presets[0].settings));
    for (const warning of checked[index].warnings) onWarning?.(warning);
    if (before?.fingerprint && before.fingerprint !== fingerprint(gameOf(set))) {
      const message = `${set.name} has changed since seed ${earlier?.count} was rolled; the seeds up to that one stay as they are`;
      onWarning?.({ code: "other-set", severity: "warning", message });
    }
  }
  return checked;
}

/** An update keeps its presets as they were rolled, whatever the defaults are by now. Others may join them. */
function presetsOf(
  { presets = [], ...options }: SettingOptions & { presets?: readonly PresetName[] },
  earlier?: Collection,
): Pick<ZipOrder, "presets" | "overrides"> {
  const { preset, ...stated } = layerOf(options);
  const names = [...new Set([preset, ...presets.map((name) => layerOf({ preset: String(name) }).preset)])];
  const named = names.filter((name) => name !== undefined);
  const keys = Object.keys(stated) as SettingKey[];
  const laidOver = (all: PresetName[], layer: Layer): ZipOrder["presets"] =>
    all.map((name) => ({ name, settings: resolveSettings({ preset: name }, layer) }));
  if (!earlier) return { presets: laidOver(named.length > 0 ? named : ["balanced"], stated), overrides: keys };

  const { presets: held, overrides } = earlier;
  const wanted = resolveSettings(stated);
  const differs = ({ settings }: CollectedPreset): boolean =>
    keys.some((key) => JSON.stringify(wanted[key]) !== JSON.stringify(settings[key]));
  if (held.some(differs)) throw notAnUpdate(earlier, "other settings");
  const inherited = Object.fromEntries(overrides.map((key) => [key, held[0].settings[key]]));
  const joining = named.filter((name) => !held.some((one) => one.name === name));
  return {
    presets: [...held, ...laidOver(joining, { ...inherited, ...stated })],
    overrides: [...new Set([...overrides, ...keys])],
  };
}

/** `what` completes "the collection has". */
function notAnUpdate({ name }: Collection, what: string): Error {
  return badInput("bad-collection", `an update only adds seeds, and ${name} has ${what}`, {
    hint: "Anything else is a new collection, under another name.",
  });
}
