export { Appraiser } from "./appraiser.js";
export { describeDecision } from "./decision.js";
export { explain, type Rolled, requireName, requirePlace } from "./explain.js";
export type * from "./types.js";
