/** The player's own copy of the game. The command line loads this only where a flag asks for it. */
export { dumpGame } from "./dump.js";
export { findDestination, type Installed, installMod } from "./install.js";
export { checkLoads } from "./load-check.js";
export { withModList, withMods } from "./match.js";
