// The library. Whatever is exported here stays supported; see docs/library.md.
export { type Plan, type PlanOptions, plan } from "./library/plan.js";
export {
  buildMod,
  type OutputFile,
  type Randomized,
  type RandomizeOptions,
  type Recipe,
  randomize,
  verify,
} from "./library/randomize.js";
export { type FileContents, loadSet, type RecipeSet } from "./library/sets.js";
export { type Value, value } from "./library/value.js";
export { type Problem, RandomizerError } from "./model/errors.js";
