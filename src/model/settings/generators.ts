/** Settings as the generator that rolled a seed knew them, so that none is shown which played no part. */
import { GENERATOR } from "../roll.js";
import { SETTINGS, type SettingKey } from "./definitions.js";
import { FIRST_DEFAULTS } from "./first-defaults.js";
import { PRESET_NAMES, type PresetName } from "./presets.js";
import { changedSettings, type Layer, resolveSettings } from "./resolve.js";
import type { Settings } from "./settings.js";

/** Generator 1 is frozen, and too large to load for these. A test holds them to it. */
const FIRST_PRESETS: Partial<Record<PresetName, Layer>> = {
  gentle: { costMultiplier: 0.8, ingredients: "fewer", ores: false, gathered: "never", perishable: "never" },
  chaos: {
    costTolerance: 0.5,
    mixTolerance: "free",
    complexityTolerance: "free",
    ingredients: "more",
    times: [0.5, 2],
    perishable: "anywhere",
    reach: "order",
    imports: true,
  },
  marathon: { costMultiplier: 2 },
  science: { scope: "science" },
};

type Changes = ReturnType<typeof changedSettings>;

export function hasSetting(generator: number, key: SettingKey): boolean {
  return generator !== 1 || key in FIRST_DEFAULTS;
}

/** How settings differ from a generator's own preset. */
export function changesFrom(preset: PresetName, settings: Settings, generator = GENERATOR): Changes {
  const base =
    generator === 1 ? resolveSettings(FIRST_DEFAULTS, FIRST_PRESETS[preset] ?? {}) : resolveSettings({ preset });
  const known = SETTINGS.filter(({ key }) => hasSetting(generator, key)).map(({ name }) => name);
  return changedSettings(settings, base).filter(({ name }) => known.includes(name));
}

/** Settings as the preset that they differ from least, and how they differ. */
export function nearestPreset(settings: Settings, generator = GENERATOR): { preset: PresetName; changes: Changes } {
  const all = PRESET_NAMES.map((preset) => ({ preset, changes: changesFrom(preset, settings, generator) }));
  return all.reduce((best, next) => (next.changes.length < best.changes.length ? next : best));
}
