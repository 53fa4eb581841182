// The library. Whatever is exported here stays supported; see docs/library.md.
export { type Plan, type PlanOptions, plan } from "./api/plan.js";
export {
  buildMod,
  type OutputFile,
  type Randomized,
  type RandomizeOptions,
  type Recipe,
  randomize,
  verify,
} from "./api/randomize.js";
export { type FileContents, loadSet, type RecipeSet } from "./api/sets.js";
export { type Value, value } from "./api/value.js";
export { type Problem, RandomizerError } from "./model/errors.js";
