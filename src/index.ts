export { type Problem, RandomizerError } from "./model/errors.js";
