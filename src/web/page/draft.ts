import { builtInWith } from "../../api/built-in.js";
import { badInput } from "../../model/errors.js";
import { SETTINGS } from "../../model/settings/definitions.js";
import type { PresetName } from "../../model/settings/presets.js";
import { changedSettings, presetOf, readLayer, resolveSettings } from "../../model/settings/resolve.js";
import type { Settings } from "../../model/settings/settings.js";
import { decodeCode, type Shared } from "../../write/share/code.js";
import { freshSeed, readSeed } from "../../write/share/seed.js";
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

/** Each edit is read as its flag, so a fault reads as it does on the command line. */
export function settingsOf({ preset, edits }: Pick<Draft, "preset" | "edits">): Settings {
  const flags = SETTINGS.map(({ name }): [string, unknown] => [`--${name}`, edits[name]]);
  return resolveSettings({ preset }, readLayer(flags));
}

export function orderOf(draft: Draft): Order {
  return { set: draft.set, files: draft.files, seed: readSeed(draft.seed || freshSeed()), settings: settingsOf(draft) };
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
  const preset = presetOf(shared.settings);
  const edits = Object.fromEntries(
    preset ? [] : changedSettings(shared.settings).map(({ name, value }) => [name, value]),
  );
  return { ...draft, set: setFor(shared, draft) ?? draft.set, seed: shared.seed, preset: preset ?? "balanced", edits };
}

/** The first new file becomes the set, and replaces any earlier file of its name. */
export function withFiles(draft: Draft, added: File[]): Draft {
  const kept = draft.files.filter(({ name }) => !added.some((file) => file.name === name));
  return { ...draft, files: [...kept, ...added], set: added[0] ?? draft.set };
}
