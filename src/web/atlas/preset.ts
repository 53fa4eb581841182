import { PRESET_NAMES, type PresetName } from "../../model/settings/presets.js";
import { changedSettings, resolveSettings } from "../../model/settings/resolve.js";
import type { Settings } from "../../model/settings/settings.js";

/** Settings as the preset that they differ from least, and how they differ. */
export function nearestPreset(settings: Settings): { preset: PresetName; changes: { name: string; value: string }[] } {
  const all = PRESET_NAMES.map((preset) => ({
    preset,
    changes: changedSettings(settings, resolveSettings({ preset })),
  }));
  return all.reduce((best, next) => (next.changes.length < best.changes.length ? next : best));
}
