import type { Unblock } from "../../model/errors.js";
import { freshSeed, readSeed } from "../../model/seed.js";
import type { PresetName } from "../../model/settings/presets.js";
import { changedSettings, nearestPreset, readLayer, resolveSettings } from "../../model/settings/resolve.js";
import type { Settings } from "../../model/settings/settings.js";
import { DEFINITIONS, SETTINGS } from "../../model/settings/settings.js";
import { type SettingShape, showValue } from "../../model/settings/values.js";
import type { ChosenSet, MadeSeed, Task } from "../generator/tasks.js";

/** The form as it stands. */
export interface FormState extends ChosenSet {
  seed: string;
  preset: PresetName;
  /** By the setting's name, as text that its flag would take. */
  edits: Record<string, string>;
  /** The edits that gave the preset's own value when they were typed. */
  setBack: string[];
}

export function firstForm(): FormState {
  return { set: "base-2.0", files: [], seed: freshSeed(), preset: "balanced", edits: {}, setBack: [] };
}

/** What a field says, as its flag would take it. One for figures that is left empty says nothing, so the preset holds. */
export function flagOf({ name, shape }: (typeof SETTINGS)[number], text?: string): [string, string | undefined] {
  return [`--${name}`, takesFigures(shape) && !text?.trim() ? undefined : text];
}

export function takesFigures({ kind }: SettingShape): boolean {
  return kind === "number" || kind === "range";
}

export function settingsOf({ preset, edits }: Pick<FormState, "preset" | "edits">): Settings {
  const flags = SETTINGS.map((setting) => flagOf(setting, edits[setting.name]));
  return resolveSettings({ preset }, readLayer(flags));
}

export function taskOf(form: FormState): Task {
  // A space at either end comes from pasting, and would give another seed that looks the same.
  const seed = readSeed(form.seed.trim() || freshSeed());
  return { set: form.set, files: form.files, sheets: form.sheets, seed, settings: settingsOf(form) };
}

/** The form that has an opened seed's game and settings, so that the next one can be like it. */
export function formLike({ seed, settings, builtIn }: MadeSeed, form: FormState): FormState {
  const { preset, changes } = nearestPreset(settings);
  const edits = Object.fromEntries(changes.map(({ name, value }) => [name, value]));
  const file = typeof form.set === "string" ? form.files.at(-1) : form.set;
  return { ...form, set: builtIn ?? file ?? form.set, seed, preset, edits, setBack: [] };
}

/** The edits that give something other than the preset does. One that cannot be read is among them. */
export function trueEdits({ preset, edits }: Pick<FormState, "preset" | "edits">): [name: string, text: string][] {
  const base = resolveSettings({ preset });
  return Object.entries(edits).filter(([name, text]) => {
    try {
      return changedSettings(settingsOf({ preset, edits: { [name]: text } }), base).length > 0;
    } catch {
      return true;
    }
  });
}

export function withEdit(form: FormState, name: string, text: string): FormState {
  const isTrue = trueEdits({ preset: form.preset, edits: { [name]: text } }).length > 0;
  const setBack = [...form.setBack.filter((other) => other !== name), ...(isTrue ? [] : [name])];
  return { ...form, edits: { ...form.edits, [name]: text }, setBack };
}

/** What the player typed holds under any preset, as a flag does. A field that was set back follows the new one. */
export function withPreset(form: FormState, preset: PresetName): FormState {
  const edits = Object.entries(form.edits).filter(([name]) => !form.setBack.includes(name));
  return { ...form, preset, edits: Object.fromEntries(edits), setBack: [] };
}

/** Adds what gets a blocked pack going to what the fields hold. */
export function withUnblock(form: FormState, { settings }: Unblock): FormState {
  const edits = { ...form.edits };
  for (const key of Object.keys(settings) as (keyof typeof settings)[]) {
    const { name, shape } = DEFINITIONS[key];
    edits[name] = [edits[name]?.trim(), showValue(shape, settings[key])].filter(Boolean).join(", ");
  }
  return { ...form, edits, setBack: form.setBack.filter((name) => edits[name] === form.edits[name]) };
}
