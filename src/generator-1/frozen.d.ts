/** As much of the released types as the adapter needs. They are the release's, and never follow today's model. */
type Progress = (stage: string, done: number, total: number) => void;
type Stack = { good: string; amount: number };

export interface Recipe {
  name: string;
  ingredients: Stack[];
  results: Stack[];
  time: number;
}

export interface Game {
  name: string;
  factorio?: { version: string; mods: string[] };
  recipes: Map<string, Recipe>;
}

export type Decision =
  | { kind: "rolled"; batch: number; candidates: number; kept: { good: string; reason: string }[] }
  | { kind: "fixed" | "reversed" }
  | { kind: "stayed"; reason: string };

export interface Roll {
  original: Game;
  game: Game;
  decisions: Map<string, Decision>;
}

export type Settings = Record<string, unknown>;

export interface Shared {
  seed: string;
  set: string;
  fingerprint: string;
  mods: string[];
  settings: Settings;
  generator: number;
}

export interface Outputs {
  code: string;
  hash: string;
  /** A table of format 1, as every later release reads it. */
  table: unknown;
  mod: { fileName: string; bytes: Uint8Array } | undefined;
}

export function readGame(chain: readonly (string | { bytes: Uint8Array; file: string })[]): Game;
export function fingerprint(game: Game): string;
export function readLayer(entries: Iterable<[string, unknown]>): Settings;
export function resolveSettings(...layers: Settings[]): Settings;
export function encodeCode(shared: Shared): string;
export function decodeCode(code: string): Shared;
export function gameForCode(shared: Shared, game: Game): { game: Game };
export function analyse(game: Game, settings: Settings, progress?: Progress): object;
export function roll(analysis: object, seed: string, progress?: Progress): Roll;
export function outputsOf(roll: Roll): Outputs;
