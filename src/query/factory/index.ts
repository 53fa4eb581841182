export { compareFactories, Planner } from "./planner.js";
export { checkRequest, parseRate, splitPlace } from "./request.js";
export { beltsFor } from "./table.js";
export type * from "./types.js";
