import * as z from "zod";
import { badInput, type RandomizerError } from "../model/errors.js";
import type { Game } from "../model/game.js";
import { readStoredLayer, recordedSettings } from "../model/settings/resolve.js";
import { SETTINGS } from "../model/settings/settings.js";
import { fingerprint } from "../table/fingerprint.js";
import { isModVersion } from "../table/version.js";
import {
  COLLECTION_FORMAT,
  type CollectedSet,
  type Collection,
  MOST_SEEDS,
  PORTAL_NAME,
  seedPath,
} from "../write/collection/collection.js";
import { COLLECTION_FILE } from "../write/mod/contents.js";
import { releasedOrigin } from "./released/sets.js";
import { releasedPreset } from "./released/settings.js";
import type { StoredSeed } from "./seed.js";
import { contentsOf, readText } from "./text.js";
import { isZip, ModZip } from "./zip.js";

const MOST_SETS = 100;

const seedCount = z.int().min(1).max(MOST_SEEDS);
const set = z.object({
  name: z.string(),
  mods: z.array(z.string()),
  fingerprint: z.string(),
  builtIn: z.boolean().optional(),
});
// The name goes into paths and locale keys.
const preset = z.object({ name: z.string().regex(/^[a-z][a-z-]{0,39}$/), settings: z.record(z.string(), z.unknown()) });

const shared = {
  name: z.string().regex(PORTAL_NAME),
  factorio: z.enum(["1.1", "2.0", "2.1"]),
  releases: z.array(z.object({ version: z.string().refine(isModVersion), changes: z.array(z.string()) })).min(1),
};

const record = z.discriminatedUnion("format", [
  z
    .object({
      ...shared,
      format: z.literal(COLLECTION_FORMAT),
      count: seedCount,
      sets: z.array(set).min(1).max(MOST_SETS),
      presets: z.array(preset).min(1),
      overrides: z.array(z.string()),
    })
    .refine(({ count, presets }) => count * presets.length <= MOST_SEEDS)
    .refine(({ presets }) => new Set(presets.map(({ name }) => name)).size === presets.length),
  z.object({
    ...shared,
    format: z.literal(1),
    sets: z
      .array(set.extend({ seeds: seedCount }))
      .min(1)
      .max(MOST_SETS),
    generator: z.int().min(1),
    settings: z.array(z.string()),
  }),
]);

/** Reads a collection back from its zip. Its seeds stay the texts that they are. */
export function readCollection(bytes: Uint8Array, file: string): Collection {
  const zip = isZip(bytes) ? new ModZip(bytes, file) : undefined;
  if (zip?.has(COLLECTION_FILE)) return collectionIn(zip);
  throw badInput("bad-collection", "this is not the zip of a collection", { file });
}

export function collectionIn(zip: ModZip): Collection {
  const stored = zip.read(COLLECTION_FILE, (text) => {
    const data = JSON.parse(text);
    if (!(data.format > COLLECTION_FORMAT)) return record.parse(data);
    const message = `this release reads collections up to format ${COLLECTION_FORMAT}`;
    throw badInput("unknown-format", message, { file: zip.file });
  });
  const { name, factorio, releases } = stored;
  const count = stored.format === 1 ? stored.sets[0].seeds : stored.count;
  const textIn = (lua: string): string => z.string().parse(/^return "(RRT\d+:[A-Za-z0-9+/]+)"\s*$/.exec(lua)?.[1]);
  const seedsAt = (pathOf: (setIndex: number, seedIndex: number) => string): string[][] =>
    stored.sets.map((_, set) => Array.from({ length: count }, (_, seed) => zip.read(pathOf(set, seed), textIn)));
  if (stored.format === 1) {
    const sets = stored.sets.map(({ name, mods, fingerprint }) => ({ mods, ...releasedOrigin(name, fingerprint) }));
    const { overrides, ...only } = releasedPreset(stored.generator, stored.settings, zip.file);
    const seeds = seedsAt((set, seed) => `seeds/${set + 1}-${seed + 1}.lua`);
    return { name, factorio, count, sets, presets: [{ ...only, seeds }], overrides, releases };
  }
  const presets = stored.presets.map((preset) => ({
    name: preset.name,
    settings: recordedSettings(readStoredLayer(Object.entries(preset.settings), () => ({ file: zip.file }))),
    seeds: seedsAt((set, seed) => seedPath(preset.name, set, seed)),
  }));
  const overrides = SETTINGS.map(({ key }) => key).filter((key) => stored.overrides.includes(key));
  return { name, factorio, count, sets: stored.sets, presets, overrides, releases };
}

/** Which seed of a collection is meant. Without a set's name, the set at hand decides, or else the first. */
export interface CollectionSeed {
  seed?: string | number;
  set?: string;
  /** The first by default, as in the game. */
  preset?: string;
}

export function seedInCollection(collection: Collection, wanted: CollectionSeed, file: string): StoredSeed {
  const { count, sets, presets } = collection;
  const number = /^\d+$/.test(String(wanted.seed)) ? Number(wanted.seed) : 0;
  const preset = presets.find(({ name }) => name === String(wanted.preset ?? name).toLowerCase());
  if (number < 1 || number > count || !preset) throw seedNeeded(collection, file);
  const seedOf = (set: CollectedSet): StoredSeed => {
    const { name, fingerprint, builtIn } = set;
    const collected = { set: { name, fingerprint, builtIn }, settings: preset.settings };
    return readText(preset.seeds[sets.indexOf(set)][number - 1], file, collected);
  };
  const named = sets.find(({ name }) => name === wanted.set);
  if (named) return seedOf(named);
  const fitting = (game: Game): CollectedSet | undefined => {
    const alike = sets.filter((one) => one.fingerprint === fingerprint(game));
    return (alike.length > 0 ? alike : sets).find(({ name }) => name === game.name) ?? alike[0];
  };
  return { ...seedOf(sets[0]), tableIn: (atHand) => seedOf(fitting(atHand.game) ?? sets[0]).tableIn(atHand) };
}

function seedNeeded({ count, ...collection }: Collection, file: string): RandomizerError {
  const [sets, presets] = [collection.sets, collection.presets].map((all) => all.map(({ name }) => name));
  const under = `under the ${presets.length > 1 ? "presets" : "preset"} ${presets.join(" and ")}`;
  const message = `this is a collection of the seeds 1 to ${count} of ${sets.join(" and ")}, ${under}`;
  const hint = "Say which with --seed. Name any set but the first with --recipes, and any such preset with --preset.";
  return badInput("seed-needed", message, { file, hint, choice: { count, sets, presets } });
}

/** Whether each number of another collection has the same recipes in this one, also with the default preset. */
export function holdsSeedsOf({ sets, presets }: Collection, other: Collection): boolean {
  const gameOf = (text: string): string => {
    const { entries, prerequisites } = contentsOf(text);
    return JSON.stringify([entries, [...prerequisites]]);
  };
  return other.presets.every((preset, position) =>
    other.sets.every((set, setIndex) => {
      const ownPreset = position === 0 ? presets[0] : presets.find(({ name }) => name === preset.name);
      const own = ownPreset?.seeds[sets.findIndex(({ name }) => name === set.name)] ?? [];
      return preset.seeds[setIndex].every(
        (text, index) => text === own[index] || (index < own.length && gameOf(text) === gameOf(own[index])),
      );
    }),
  );
}
