/** The player's own copy of the game: reading what it has enabled, and putting a seed into it. */
export { dumpGame, type GameDump } from "./from-game.js";
export type { Host } from "./host.js";
export { type Destination, findDestination, type Installed, installMod } from "./install.js";
export type { GameOptions } from "./locate.js";
export { withModList, withMods } from "./pack.js";
