export { Appraiser } from "./appraiser.js";
export { explain, requireNames } from "./explain.js";
export type * from "./types.js";
