// The library, but for `loadSet`, which differs by platform. Whatever is exported here stays supported.
export { type Problem, RandomizerError, type Unblock } from "../model/errors.js";
export { type CheckOptions, check } from "./check.js";
export { type Good, goods, recipes } from "./contents.js";
export { type Explanation, explain } from "./explain.js";
export type { SetSource } from "./load.js";
export { pasteText } from "./paste.js";
export { type Plan, type PlanOptions, plan } from "./plan.js";
export { randomize } from "./randomize.js";
export { buildMod } from "./rebuild.js";
export type { RandomizeOptions } from "./request.js";
export { type Research, type ResearchOptions, research } from "./research.js";
export type { Listeners, OutputFile, Randomized, Recipe } from "./result.js";
export type { Seeds, SeriesOptions } from "./series.js";
export type { FileContents, RecipeSet } from "./sets.js";
export type { Subject } from "./subject.js";
export type { TableSource } from "./tables.js";
export { type Value, value } from "./value.js";
export { type Verdict, verdict, verify } from "./verify.js";
