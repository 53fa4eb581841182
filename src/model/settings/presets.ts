import type { Settings } from "./settings.js";

export interface Preset {
  help: string;
  /** What differs from the defaults. */
  settings: Partial<Settings>;
}

export const PRESETS = {
  balanced: { help: "the defaults", settings: {} },
  gentle: {
    help: "short recipes and cheaper goods, with nothing raw, gathered or perishable added",
    settings: {
      costMultiplier: 0.8,
      ingredients: "fewer",
      ores: false,
      gathered: "never",
      perishable: "never",
      novelty: 0.2,
      handTolerance: 0.4,
      bulkTolerance: 1,
    },
  },
  chaos: {
    help: "long recipes from anything researched earlier, with loose costs and random times",
    settings: {
      costTolerance: 0.5,
      mixTolerance: "free",
      complexityTolerance: "free",
      ingredients: "more",
      times: [0.5, 2],
      perishable: "anywhere",
      reach: "order",
      runTolerance: "free",
      placeTolerance: 1,
      shippingTolerance: 1,
      lineTolerance: "free",
      handTolerance: "free",
      bulkTolerance: 4,
      novelty: 0.6,
      upgrades: false,
    },
  },
  marathon: { help: "goods aim at twice their cost", settings: { costMultiplier: 2 } },
  science: { help: "only science packs, the rocket part and the satellite change", settings: { scope: "science" } },
} satisfies Record<string, Preset>;

export type PresetName = keyof typeof PRESETS;

export const PRESET_NAMES = Object.keys(PRESETS) as PresetName[];
