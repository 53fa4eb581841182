import { PRESETS } from "../../model/settings/presets.js";
import { type Layer, nearestPreset, readLayer, recordedSettings } from "../../model/settings/resolve.js";
import type { SettingKey, Settings } from "../../model/settings/settings.js";

/** What a table meant by leaving a setting out. Lists and maps were empty, and generator 1 always made batches. */
const UNSTATED = {
  costTolerance: 0.15,
  mixTolerance: 0.15,
  complexityTolerance: 0.5,
  costMultiplier: 1,
  ingredients: "same",
  times: "off",
  scope: "all",
  ores: true,
  gathered: "same",
  perishable: "same",
  reach: "branch",
  imports: false,
  batches: true,
} satisfies Layer;

/** The same for the settings that came with generator 2. */
const UNSTATED_2 = {
  runTolerance: 0.1,
  moduleTolerance: 0.5,
  placeTolerance: 0.6,
  shippingTolerance: 0.4,
  lineTolerance: 0.25,
  handTolerance: 0.6,
  bulkTolerance: 1.5,
  novelty: 0.34,
  kinds: true,
  ties: true,
  upgrades: true,
  uses: true,
} satisfies Layer;

const DEFAULTS_2 = { costTolerance: 0.2, mixTolerance: 0.5, complexityTolerance: 0.9 } satisfies Layer;

export function settingsOfTable(generator: number, stated: Layer = {}): Settings {
  return recordedSettings({ ...UNSTATED, ...(generator > 1 && UNSTATED_2), ...stated });
}

/** A collection lists how its settings differ from its generator's defaults. */
export function settingsOverDefaults(generator: number, changes: Layer = {}): Settings {
  return settingsOfTable(generator, { ...(generator > 1 && DEFAULTS_2), ...changes });
}

/** A collection of format 1 lists the settings that were not the defaults, as `name value`, and names no preset. */
export function releasedPreset(
  generator: number,
  changes: string[],
  file: string,
): { name: string; settings: Settings; overrides: SettingKey[] } {
  const pairs = changes.map((words): [string, string] => [words.replace(/ .*/s, ""), words.replace(/^\S* ?/, "")]);
  const stated = readLayer(pairs, () => ({ file }));
  const settings = settingsOverDefaults(generator, stated);
  const { preset } = nearestPreset(settings);
  const overrides = (Object.keys(stated) as SettingKey[]).filter((key) => !(key in PRESETS[preset].settings));
  return { name: preset, settings, overrides };
}
