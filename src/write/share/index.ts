export { decodeCode, encodeCode, gameForCode, type Shared } from "./code.js";
export { fingerprint } from "./fingerprint.js";
export { raceHash } from "./race-hash.js";
export { freshSeed, readSeed, seedSeries } from "./seed.js";
