import { badInput } from "../../model/errors.js";
import type { Game } from "../../model/game.js";
import { freshSeed, readSeed } from "../../model/seed.js";
import type { PresetName } from "../../model/settings/presets.js";
import { type Layer, readLayer, resolveSettings } from "../../model/settings/resolve.js";
import { withColonsPlaced } from "../../model/settings/selection.js";
import type { Settings, StatedSettings } from "../../model/settings/settings.js";
import { kindOf, optionsOf } from "../arguments.js";
import { checkedSet, type LoadedSet, type RecipeSet } from "../sets/sets.js";

/** A preset, and any settings over it. */
export interface SettingOptions extends StatedSettings {
  preset?: PresetName;
}

export interface SeedOptions extends SettingOptions {
  seed?: string | number | bigint;
  code?: undefined;
}

/** A seed, a preset and any settings over it; or a share code, alone. */
export type RandomizeOptions = SeedOptions | { code: string };

/** What to roll, however it was asked for. */
interface Request {
  seed: string;
  settings: Settings;
}

/** The one place where options become a request. `game` settles names with colons. */
export function requestOf(options: SeedOptions, game?: Game): Request {
  const { seed, ...stated } = optionsOf(options, "randomize");
  return { seed: seedOf(seed), settings: resolveSettings(layerOf(stated, game)) };
}

/** The code among some options, which then must hold nothing else. */
export function codeOf(options: RandomizeOptions): string | undefined {
  const { code, ...rest } = optionsOf(options, "randomize");
  if (code === undefined) return undefined;
  const [other] = Object.entries(rest).filter(([, value]) => value !== undefined);
  if (other) throw badInput("usage", `${other[0]} cannot be used with code, which holds its own seed and settings`);
  return String(code);
}

/** The settings that some options state, checked. */
export function layerOf(stated: object, game?: Game): Layer {
  const layer = readLayer(Object.entries(stated));
  return game && layer.fixed ? { ...layer, fixed: withColonsPlaced(layer.fixed, game) } : layer;
}

function seedOf(seed: unknown): string {
  if (seed === undefined || seed === null) return freshSeed();
  if (typeof seed === "string" || typeof seed === "bigint" || Number.isFinite(seed)) return readSeed(String(seed));
  throw badInput("bad-seed", `the seed must be text or a finite number, not ${kindOf(seed)}`);
}

/** How a shell gets ready to roll. The options are read first, so that a slip costs no wait for a large set. */
export async function prepareRoll(
  options: SeedOptions,
  load: () => Promise<LoadedSet>,
): Promise<Request & { set: RecipeSet }> {
  requestOf(options);
  const loaded = await load();
  const request = requestOf(options, loaded.game);
  // A dump's bytes can take more memory than its roll, and only a stored seed has them read again.
  return { ...request, set: await checkedSet({ ...loaded, source: [] }, request.settings) };
}
