import type { FactorioVersion } from "../../model/game.js";
import type { SettingKey, Settings } from "../../model/settings/settings.js";
import { hexDigest, NAME_PREFIX } from "../../table/name.js";

export const COLLECTION_FORMAT = 2;
/** For each set, over all presets. The game loads every one at each start. */
export const MOST_SEEDS = 1000;
/** What the mod portal takes. */
export const PORTAL_NAME = /^[\w-]{4,49}$/;

/** One mod that holds the seeds 1 and on of some sets under some presets, all for one version of the game. */
export interface Collection {
  name: string;
  factorio: FactorioVersion;
  /** How many seeds each preset has of each set. */
  count: number;
  sets: CollectedSet[];
  /** The first is the default. */
  presets: CollectedPreset[];
  /** The settings that were laid over every preset. A preset that joins gets them too. */
  overrides: SettingKey[];
  /** The newest first. Never empty. */
  releases: Release[];
}

export interface CollectedSet {
  name: string;
  mods: string[];
  /** Of the set that its last seeds were rolled from. */
  fingerprint: string;
  builtIn?: boolean;
}

export interface CollectedPreset {
  name: string;
  /** An update rolls with these, whatever the preset has become. */
  settings: Settings;
  /** For each set in turn, its seeds as the texts that could also be pasted. */
  seeds: string[][];
}

interface Release {
  version: string;
  changes: string[];
}

/**
 * A number has other recipes under other settings, in other sets and in other releases. Its first seeds show all of
 * that, so two such mods are never taken for one.
 */
export function collectionName(presets: CollectedPreset[]): string {
  const firsts = presets.flatMap(({ seeds }) => seeds.map(([first]) => first));
  return `${NAME_PREFIX}-collection-${hexDigest(String(firsts), 3)}`;
}

/**
 * The game's version, then the number of seeds. The portal wants another version for each release of a name, whichever
 * game it is for, and a collection with more seeds is an update even if it was made afresh.
 */
export function nextRelease(made: Omit<Collection, "releases">, earlier?: Collection): Release[] {
  const { factorio, count, sets, presets } = made;
  const changes = presets.flatMap((preset, presetIndex) =>
    sets.flatMap((set, setIndex) => {
      const first = (earlier?.presets[presetIndex]?.seeds[setIndex]?.length ?? 0) + 1;
      const seeds = first === count ? `seed ${first}` : `seeds ${first} to ${count}`;
      return first > count ? [] : [`Added ${seeds} of ${set.name}${presets.length > 1 ? ` (${preset.name})` : ""}.`];
    }),
  );
  const releases = earlier?.releases ?? [];
  const last = Number(releases[0]?.version.split(".")[2] ?? 0);
  const version = `${factorio}.${Math.max(last + 1, count)}`;
  return [{ version, changes: changes.length > 0 ? changes : ["Rebuilt with the same seeds."] }, ...releases];
}

/** Inside the mod. Sets are only ever added, so their positions last. */
export function seedPath(preset: string, setIndex: number, seedIndex: number): string {
  return `seeds/${preset}/${setIndex + 1}-${seedIndex + 1}.lua`;
}
