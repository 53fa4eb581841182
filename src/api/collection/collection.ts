import { RandomizerError } from "../../model/errors.js";
import type { FactorioVersion } from "../../model/game.js";
import { fingerprint } from "../../table/fingerprint.js";
import {
  type CollectedPreset,
  type Collection,
  collectionName,
  nextRelease,
} from "../../write/collection/collection.js";
import { textOf } from "../open/rebuild.js";
import type { Platform } from "../platform.js";
import type { Listeners, OutputFile } from "../result.js";
import type { randomizeInTurn } from "../roll/series.js";
import { contentsOf, gameOf } from "../sets/sets.js";
import { type CollectionOptions, ordersOf, targetOf, type ZipOrder } from "./orders.js";

export { MOST_SEEDS } from "../../write/collection/collection.js";

/** The mod for one version of the game. */
export interface CollectionMod extends OutputFile {
  name: string;
  version: string;
  gameVersion: FactorioVersion;
  sets: string[];
  presets: string[];
}

/** The library's `collection`. */
export async function collectionOn(
  platform: Platform,
  rollMany: typeof randomizeInTurn,
  options: CollectionOptions,
  listeners: Listeners = {},
): Promise<CollectionMod[]> {
  const orders = await ordersOf(platform, options, listeners);
  const { collectionMod } = await import("../../write/collection/mod.js");
  const mods: CollectionMod[] = [];
  // The zips for several versions of the game are releases of one mod.
  let fresh: string | undefined;
  const tally = { done: 0, total: orders.reduce((sum, order) => sum + seedsToRoll(order), 0) };
  for (const order of orders) {
    const made = await collect({ ...order, name: order.name ?? fresh }, rollMany, listeners, tally);
    const { name, factorio, releases } = made;
    if (order.name === undefined) fresh = name;
    const about = { name, version: releases[0].version, gameVersion: factorio };
    const [sets, presets] = [made.sets, made.presets].map((all) => all.map((one) => one.name));
    mods.push({ ...collectionMod(made), ...about, sets, presets });
  }
  return mods;
}

function seedsToRoll({ count, presets, sets, earlier }: ZipOrder): number {
  return count * presets.length * sets.length - (earlier?.presets.flatMap(({ seeds }) => seeds.flat()).length ?? 0);
}

/** `tally` counts the seeds of all the zips. */
async function collect(
  order: ZipOrder,
  rollMany: typeof randomizeInTurn,
  listeners: Listeners,
  tally: { done: number; total: number },
): Promise<Collection> {
  const { factorio, count, overrides, earlier } = order;
  const presets: CollectedPreset[] = [];
  for (const [presetIndex, preset] of order.presets.entries()) {
    const seeds = order.sets.map((_, setIndex) => [...(earlier?.presets[presetIndex]?.seeds[setIndex] ?? [])]);
    for (const [setIndex, set] of order.sets.entries()) {
      const [texts, what] = [seeds[setIndex], `${set.name}${order.presets.length > 1 ? ` (${preset.name})` : ""}`];
      const numbers = Array.from({ length: count - texts.length }, (_, step) => texts.length + step + 1);
      const onProgress: Listeners["onProgress"] = (_, done) =>
        listeners.onProgress?.(`Rolling ${what}`, tally.done + done, tally.total);
      try {
        for await (const result of rollMany(set, numbers, preset.settings, { ...listeners, onProgress })) {
          texts.push(textOf(result) as string);
        }
      } catch (error) {
        throw withSeed(error, `seed ${texts.length + 1} of ${what}`);
      }
      tally.done += numbers.length;
    }
    presets.push({ ...preset, seeds });
  }
  const sets = order.sets.map((set, index) => ({
    name: set.name,
    mods: earlier?.sets[index]?.mods ?? targetOf(set).mods,
    fingerprint: fingerprint(gameOf(set)),
    builtIn: contentsOf(set).builtIn,
  }));
  const made = { name: order.name ?? collectionName(presets), factorio, count, sets, presets, overrides };
  return { ...made, releases: nextRelease(made, earlier) };
}

function withSeed(error: unknown, seed: string): unknown {
  if (!(error instanceof RandomizerError)) return error;
  const message = `${seed} could not be rolled, so no collection was made`;
  return new RandomizerError(error.kind, [...error.problems, { code: "rejected", severity: "error", message }]);
}
