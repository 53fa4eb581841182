/** All that a code or a text says of its seed beside the recipes: plain JSON, deflated. */
import { deflateSync, inflateSync, strFromU8, strToU8 } from "fflate";
import { badInput, RandomizerError } from "../../model/errors.js";
import { compareText } from "../../model/queries.js";
import { type Layer, readStoredLayer, recordedSettings } from "../../model/settings/resolve.js";
import type { Settings } from "../../model/settings/settings.js";
import { SEED_MOD_NAME } from "../name.js";
import type { FullTable, Origin } from "../table.js";
import { isModVersion } from "../version.js";

export interface Header {
  seed: string;
  set: Origin;
  /** Those that the mod is declared to follow, and the release of the game that it says it was made for. */
  mods: string[];
  patch?: string;
  settings: Settings;
  /** Of the mod, unless it is the first version and has the name that its code gives. */
  name?: string;
  version?: string;
}

const MOST_BYTES = 1024 * 1024;

/**
 * Text that headers are likely to repeat, which DEFLATE starts from. Stored codes rely on it, so it never changes.
 * It need not either: a header spells out every setting, and one that is not here only costs a few characters more.
 */
const DICTIONARY = strToU8(
  '"fewer","more","science","never","anywhere","order":"free",[0.5,2],{"ingredients":{"time":iron-copper-plate-' +
    'science-pack","1.1.110","2.1.12","modded-2.0","base-1.1","base-2.1","space-age-2.1","recycler",' +
    '"random-recipes-space-age-2-0-","random-recipes-base-2-0-","1.1.0","1.0.1"],"prerequisites":"off",' +
    '"space-age-2.0",true,["elevated-rails","quality","space-age"],"base-2.0",true,[],"2.0.77",{"assumeStart":true,' +
    '"assumed":[],"ban":[],"batches":true,"bulkTolerance":1.8,"complexityTolerance":1,"costMultiplier":1,' +
    '"costTolerance":0.25,"fixed":{},"gathered":"same","handTolerance":0.8,"imports":false,"ingredients":"same",' +
    '"keep":[],"keepCategories":[],"keepIngredients":[],"keepMostUsed":0,"kinds":true,"lineTolerance":0.3,' +
    '"mixTolerance":0.6,"moduleTolerance":0.5,"novelty":0.34,"ores":true,"perishable":"same","placeTolerance":0.7,' +
    '"prerequisites":"auto","prices":{},"reach":"branch","runTolerance":0.1,"scope":"all","shippingTolerance":0.4,' +
    '"smeltAnything":false,"startCounts":{},"startItems":[],"startMachines":[],"startTechnologies":[],"ties":true,' +
    '"times":"off","upgrades":true,"uses":true},null,null]',
);

export function packHeader(
  { seed, set, settings, factorio }: Pick<FullTable, "seed" | "set" | "settings" | "factorio">,
  { name, version }: Pick<Header, "name" | "version">,
): Uint8Array {
  const sorted = Object.fromEntries(Object.entries(settings).sort(([a], [b]) => compareText(a, b)));
  const { mods = [], patch } = factorio ?? {};
  const json = strToU8(
    JSON.stringify([set.fingerprint, seed, set.name, set.builtIn, mods, patch, sorted, name, version]),
  );
  if (json.length <= MOST_BYTES) return deflateSync(json, { level: 9, dictionary: DICTIONARY });
  const hint = "Use globs for long lists of names, and put many fixed recipes into a set that extends this one.";
  throw badInput("too-large", "the settings may take at most 1 MB", { hint });
}

/** Throws an error of any kind on bytes that `packHeader` cannot have written. */
export function unpackHeader(bytes: Uint8Array): Header {
  // Output past the buffer is dropped, which leaves JSON that does not parse.
  const json = strFromU8(inflateSync(bytes, { dictionary: DICTIONARY, out: new Uint8Array(MOST_BYTES) }));
  const values = JSON.parse(json).map((value: unknown) => value ?? undefined);
  const [fingerprint, seed, set, builtIn, mods, patch, stated, name, version] = values;
  const isSound =
    [fingerprint, seed, set, ...mods, patch ?? "", name ?? "", version ?? ""].every((one) => typeof one === "string") &&
    Array.isArray(mods) &&
    [true, false, undefined].includes(builtIn) &&
    [patch, version].every((one) => one === undefined || isModVersion(one)) &&
    (name === undefined || SEED_MOD_NAME.test(name));
  if (!isSound) throw new TypeError("not a header");
  const settings = recordedSettings(Object.assign({}, ...Object.entries(stated).map(knownSetting)));
  return { seed, set: { name: set, fingerprint, builtIn }, mods, patch, settings, name, version };
}

/** The recipes do not depend on the settings, so one that only another release knows keeps no seed from opening. */
function knownSetting(entry: [string, unknown]): Layer {
  try {
    return readStoredLayer([entry]);
  } catch (error) {
    if (error instanceof RandomizerError) return {};
    throw error;
  }
}
