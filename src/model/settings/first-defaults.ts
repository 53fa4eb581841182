import type { Settings } from "./settings.js";

/** The defaults of generator 1. Share codes rely on these values and on their order: change neither. */
export const FIRST_DEFAULTS = {
  costTolerance: 0.15,
  mixTolerance: 0.15,
  complexityTolerance: 0.5,
  costMultiplier: 1,
  ingredients: "same",
  times: "off",
  prices: {},
  scope: "all",
  keep: [],
  keepCategories: [],
  keepIngredients: [],
  ban: [],
  ores: true,
  gathered: "same",
  perishable: "same",
  reach: "branch",
  imports: false,
  fixed: {},
  startItems: [],
  startTechnologies: [],
} satisfies Partial<Settings>;
