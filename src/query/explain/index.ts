export { Appraiser } from "./appraiser.js";
export { describeDecision } from "./decision.js";
export { explain, type Rolled, requireNames } from "./explain.js";
export type * from "./types.js";
