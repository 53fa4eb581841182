export { Appraiser } from "./appraiser.js";
export { describeDecision } from "./decision.js";
export { explain, type Rolled, requireName } from "./explain.js";
export type * from "./types.js";
