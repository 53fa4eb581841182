import { errorOf, type Problem, RandomizerError } from "../errors.js";
import { didYouMean } from "../suggest.js";
import { PRESET_NAMES, PRESETS, type PresetName } from "./presets.js";
import { DEFAULT_SETTINGS, DEFINITIONS, SETTINGS, type SettingKey, type Settings } from "./settings.js";
import { type Complain, entriesOf, readChoice, readValue, type SettingShape, showValue, splitList } from "./values.js";

const KEY_NAMES = ["preset", ...SETTINGS.map(({ name }) => name)];
/** Anything like a number counts, so that `pipe=0` and `pipe=1.5` are refused as counts and not as names. */
const COUNTED = /^(.+?)\s*=\s*([-+.\d][^=]*)$/s;

/** The settings that one source states: a file, the flags, a form or a program. */
export type Layer = Partial<Settings> & { preset?: PresetName };

/** Where a key, or the part of its value that `path` leads to, was written. */
type Locate = (path: (string | number)[]) => Pick<Problem, "file" | "line" | "column">;

/**
 * Checks settings by name and value, and throws with every fault. Keys may be `cost-tolerance`, `costTolerance` or
 * `cost_tolerance`, with or without a flag's dashes; values may be text. Names of goods and recipes are checked later,
 * against the game.
 */
export function readLayer(entries: Iterable<[string, unknown]>, locate: Locate = () => ({})): Layer {
  return readEntries(entries, locate, splitKit);
}

/** As `readLayer`, for settings that a code or a table holds. There `a=2` among the starting items is a name. */
export function readStoredLayer(entries: Iterable<[string, unknown]>, locate: Locate = () => ({})): Layer {
  return readEntries(entries, locate, (names) => ({ names, counts: new Map() }));
}

function readEntries(entries: Iterable<[string, unknown]>, locate: Locate, split: typeof splitKit): Layer {
  const problems: Problem[] = [];
  const layer: Record<string, unknown> = {};
  let kitCounts: object | undefined;
  for (const [written, raw] of entries) {
    if (raw === undefined) continue;
    const complainAs =
      (code: string): Complain =>
      (path, message, hint) => {
        const subject = [written, ...path.filter((step) => typeof step === "string")].join(" > ");
        const where = locate([written, ...path]);
        problems.push({ ...errorOf(code, `${subject} ${message}`, hint), ...where });
      };
    const setting = SETTINGS.find(({ name }) => letters(name) === letters(written));
    const key = setting?.key ?? "preset";
    const complain = complainAs("bad-setting");
    if (!setting && letters(written) !== "preset")
      complainAs("unknown-setting")([], "is not a setting", hintFor(written));
    else if (key in layer) complainAs("duplicate-key")([], "is given twice");
    else if (key === "startItems") {
      const { names, counts } = split(raw);
      layer[key] = readValue(DEFINITIONS.startItems.shape, names, complain);
      if (counts.size > 0) kitCounts = readValue(DEFINITIONS.startCounts.shape, counts, complain) as object;
    } else layer[key] = setting ? readValue(setting.shape, raw, complain) : readChoice(PRESET_NAMES, raw, complain);
  }
  if (kitCounts) layer.startCounts = { ...(layer.startCounts as object), ...kitCounts };
  if (problems.length > 0) throw new RandomizerError("input", problems);
  return layer;
}

function letters(name: string): string {
  return name.toLowerCase().replace(/[-_ ]/g, "");
}

function hintFor(key: string): string {
  if (["seed", "recipes", "out"].includes(key)) return `Give it on the command line, as --${key}.`;
  return didYouMean(key, KEY_NAMES) ?? `The settings are ${KEY_NAMES.join(", ")}.`;
}

/**
 * Lays the layers over the last preset that any of them names. A later value replaces an earlier one, except that
 * lists and maps gain entries. The result is canonical: equal settings have equal JSON.
 */
export function resolveSettings(...layers: Layer[]): Settings {
  const preset = layers.findLast((layer) => layer.preset)?.preset ?? "balanced";
  const all: Layer[] = [PRESETS[preset].settings, ...layers];
  const merged = SETTINGS.map(({ key, shape }): [SettingKey, unknown] => {
    const values = [DEFAULT_SETTINGS, ...all].map((layer) => layer[key]).filter((value) => value !== undefined);
    if (shape.kind === "list") return [key, values.flat()];
    if (shape.kind === "prices" || shape.kind === "recipes") return [key, new Map(values.flatMap(Object.entries))];
    return [key, values.at(-1)];
  });
  return readStoredLayer(merged) as Settings;
}

/** The settings that differ from `base`, as names and text. The assumed start is nobody's choice, and is left out. */
export function changedSettings(settings: Settings, base = DEFAULT_SETTINGS): { name: string; value: string }[] {
  return SETTINGS.flatMap(({ key, name, shape }) => {
    const value = showValue(shape, settings[key]);
    return key === "assumed" || value === showValue(shape, base[key]) ? [] : [{ name, value }];
  });
}

/**
 * Parts the starting items from their counts, however they are written: `gear, pipe=2`, a list of such names or of
 * one-entry maps, or a map. What is none of these passes through, for the reader of lists to refuse.
 */
function splitKit(raw: unknown): { names: unknown; counts: Map<string, unknown> } {
  const counts = new Map<string, unknown>();
  function namesIn(entry: unknown): unknown[] {
    const counted = typeof entry === "string" ? COUNTED.exec(entry) : null;
    const pairs = counted ? [[counted[1], counted[2]] as const] : entry ? entriesOf(entry) : undefined;
    for (const [name, count] of pairs ?? []) if (count !== null && count !== "") counts.set(name, count);
    return pairs?.map(([name]) => name) ?? [entry];
  }
  const entries = typeof raw === "string" ? splitList(raw) : raw instanceof Object ? [raw].flat() : undefined;
  return { names: entries?.flatMap(namesIn) ?? raw, counts };
}

/**
 * The settings that a seed was stored with. A seed records every setting that there is, so one that it lacks came
 * later and played no part: it reads as switched off, whatever its default.
 */
export function recordedSettings(recorded: Layer): Settings {
  const off = SETTINGS.map(({ key, shape }) => [key, offValue(shape)]);
  return resolveSettings(Object.fromEntries(off), recorded);
}

/** Undefined where the default has to do. */
function offValue(shape: SettingShape): unknown {
  if (shape.kind === "switch") return false;
  if (shape.kind === "range") return "off";
  if (shape.kind === "choice") return shape.choices.find((choice) => choice === "off");
  return shape.kind === "number" ? shape.word : undefined;
}

/** Settings as the preset that they differ from least, and how they differ. */
export function nearestPreset(settings: Settings): { preset: PresetName; changes: ReturnType<typeof changedSettings> } {
  const all = PRESET_NAMES.map((preset) => ({
    preset,
    changes: changedSettings(settings, resolveSettings({ preset })),
  }));
  return all.reduce((best, next) => (next.changes.length < best.changes.length ? next : best));
}
