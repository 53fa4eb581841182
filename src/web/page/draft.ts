import { builtInWith } from "../../api/built-in.js";
import { badInput, type Unblock } from "../../model/errors.js";
import { DEFINITIONS, SETTINGS } from "../../model/settings/definitions.js";
import type { PresetName } from "../../model/settings/presets.js";
import { changedSettings, readLayer, resolveSettings } from "../../model/settings/resolve.js";
import type { Settings } from "../../model/settings/settings.js";
import { showValue } from "../../model/settings/values.js";
import { decodeCode, type Shared } from "../../write/share/code.js";
import { freshSeed, readSeed } from "../../write/share/seed.js";
import { nearestPreset } from "../atlas/preset.js";
import { BUILT_IN_SETS } from "./built.js";
import type { Order } from "./order.js";

/** The form as it stands. */
export interface Draft extends Pick<Order, "set" | "files"> {
  seed: string;
  preset: PresetName;
  /** By the setting's name, as text that its flag would take. */
  edits: Record<string, string>;
}

export function firstDraft(): Draft {
  return { set: "base-2.0", files: [], seed: freshSeed(), preset: "balanced", edits: {} };
}

/** Each edit is read as its flag would be. */
export function settingsOf({ preset, edits }: Pick<Draft, "preset" | "edits">): Settings {
  const flags = SETTINGS.map(({ name }): [string, unknown] => [`--${name}`, edits[name]]);
  return resolveSettings({ preset }, readLayer(flags));
}

export function orderOf(draft: Draft): Order {
  // A space at either end comes from pasting, and would give another seed that looks the same.
  const seed = readSeed(draft.seed.trim() || freshSeed());
  return { set: draft.set, files: draft.files, seed, settings: settingsOf(draft) };
}

/** The built-in set with the code's fingerprint; or else the player's file; or else one that has the code's name. */
function setFor(shared: Shared, draft: Draft): Draft["set"] | undefined {
  const alike = builtInWith(shared.fingerprint, BUILT_IN_SETS);
  const file = typeof draft.set === "string" ? draft.files.at(-1) : draft.set;
  return alike ?? file ?? BUILT_IN_SETS.find(([name]) => name === shared.set)?.[0];
}

export function orderOfCode(code: string, draft: Draft): Order {
  const shared = decodeCode(code);
  const set = setFor(shared, draft);
  if (set !== undefined) return { set, files: draft.files, code };
  const hint = "Choose its file below, and the seed opens.";
  throw badInput("set-needed", `this was made from the set ${shared.set}, which is not built in`, { hint });
}

/** The form that gives a code's seed, so that the next one can be like it. */
export function draftOfCode(code: string, draft: Draft): Draft {
  const shared = decodeCode(code);
  const { preset, changes } = nearestPreset(shared.settings);
  const edits = Object.fromEntries(changes.map(({ name, value }) => [name, value]));
  return { ...draft, set: setFor(shared, draft) ?? draft.set, seed: shared.seed, preset, edits };
}

/** The edits that give something other than the preset does. One that cannot be read is among them. */
export function trueEdits({ preset, edits }: Pick<Draft, "preset" | "edits">): [name: string, text: string][] {
  const base = resolveSettings({ preset });
  return Object.entries(edits).filter(([name, text]) => {
    try {
      return changedSettings(settingsOf({ preset, edits: { [name]: text } }), base).length > 0;
    } catch {
      return true;
    }
  });
}

/** A preset takes effect whole. Of the edits, only true changes to other settings remain. */
export function withPreset(draft: Draft, preset: PresetName): Draft {
  const own = new Set(changedSettings(resolveSettings({ preset })).map(({ name }) => name));
  return { ...draft, preset, edits: Object.fromEntries(trueEdits(draft).filter(([name]) => !own.has(name))) };
}

/** Adds what gets a blocked pack going to what the fields hold. */
export function withUnblock(draft: Draft, { settings }: Unblock): Draft {
  const edits = { ...draft.edits };
  for (const key of Object.keys(settings) as (keyof typeof settings)[]) {
    const { name, shape } = DEFINITIONS[key];
    edits[name] = [edits[name]?.trim(), showValue(shape, settings[key])].filter(Boolean).join(", ");
  }
  return { ...draft, edits };
}
