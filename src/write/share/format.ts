/** What a code's bytes mean. Codes in circulation rely on both tables: append to them, and change no entry. */
import { FIRST_DEFAULTS } from "../../model/settings/first-defaults.js";
import type { Settings } from "../../model/settings/settings.js";

/**
 * A code holds the settings that differ from these, each under its position here. They are not the defaults, which
 * may move. A new setting goes last: with the value that behaves as the program did before it, or with its default
 * where it came with a new generator, since a code of an older one is rolled without it.
 */
export const BASELINE: Settings = {
  ...FIRST_DEFAULTS,
  startCounts: {},
  startMachines: [],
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
  batches: true,
};

/** Where the defaults of generator 2 lie apart from those. Without this, each of its codes would spell them out. */
const GENERATOR_2: Partial<Settings> = { costTolerance: 0.2, mixTolerance: 0.5, complexityTolerance: 0.9 };

export function baselineOf(generator: number): Settings {
  return generator === 2 ? { ...BASELINE, ...GENERATOR_2 } : BASELINE;
}

/** Values that take one byte. There is room for 128. */
export const COMMON_VALUES: readonly unknown[] = [
  ...Array.from({ length: 40 }, (_, number) => number),
  ...[0.05, 0.1, 0.15, 0.2, 0.25, 0.3, 0.4, 0.5, 0.75, 0.8, 1.5, true, false],
  ...["free", "fewer", "same", "more", "science", "never", "anywhere", "order"],
  ...["base-1.1", "base-2.0", "base-2.1", "space-age-2.0", "space-age-2.1"],
  [],
  [0.5, 2],
  ["elevated-rails", "quality", "space-age"],
  ["elevated-rails", "quality", "recycler", "space-age"],
  ...["1.1.110", "2.0.77", "2.1.12"],
  0.6,
];
