import { analyse, roll } from "../engine/pipeline.js";
import { badInput, type Problem } from "../model/errors.js";
import type { Game } from "../model/game.js";
import type { PresetName } from "../model/settings/presets.js";
import { readLayer, resolveSettings } from "../model/settings/resolve.js";
import type { Settings } from "../model/settings/settings.js";
import { reportTemplate } from "../node/site.js";
import { type Row, readTable, type Table } from "../write/index.js";
import { filesOf, outputsOf, requireMod } from "../write/outputs/index.js";
import { replay } from "../write/outputs/replay.js";
import { decodeCode, freshSeed, gameForCode, readSeed } from "../write/share/index.js";
import { bytesOf, type FileContents, gameOf, type RecipeSet } from "./sets.js";

/** A seed, a preset and any settings over it; or a share code, alone. */
export type RandomizeOptions =
  (Partial<Settings> & { seed?: string | number; preset?: PresetName; code?: undefined }) | { code: string };

/** Amounts are expected values, with chances multiplied in. */
export interface Recipe {
  ingredients: Record<string, number>;
  results: Record<string, number>;
  time: number;
}

/** A randomized game that has passed the verifier. */
export interface Randomized {
  readonly seed: string;
  readonly code: string;
  readonly hash: string;
  /** Every recipe, changed or not. It is a copy: editing it changes no file. */
  readonly recipes: Record<string, Recipe>;
  readonly warnings: readonly Problem[];
  /** The files that the command line writes. */
  files(): Promise<OutputFile[]>;
}

export interface OutputFile {
  fileName: string;
  bytes: Uint8Array;
}

const tables = new WeakMap<object, Table>();

/** Rolls new recipes. It holds the thread until it is done. */
export function randomize(set: RecipeSet, options: RandomizeOptions = {}): Randomized {
  const { game, settings, seed, warnings } = requestOf(gameOf(set), options);
  const rolled = roll(analyse(game, settings), seed);
  const outputs = outputsOf(rolled);
  const result: Randomized = {
    seed,
    code: outputs.code,
    hash: outputs.hash,
    recipes: Object.fromEntries([...outputs.table.recipes].map(([name, row]) => [name, recipeOf(row)])),
    warnings: [...warnings, ...rolled.warnings],
    files: async () => filesOf(outputs, reportTemplate()),
  };
  tables.set(result, outputs.table);
  return result;
}

function requestOf(
  game: Game,
  { code, ...rest }: RandomizeOptions,
): { game: Game; settings: Settings; seed: string; warnings: Problem[] } {
  if (code === undefined) {
    const { seed, ...stated }: Record<string, unknown> = rest;
    const settings = resolveSettings(readLayer(Object.entries(stated)));
    return { game, settings, seed: readSeed(String(seed ?? freshSeed())), warnings: [] };
  }
  const [other] = Object.entries(rest).filter(([, value]) => value !== undefined);
  if (other) throw badInput("usage", `${other[0]} cannot be used with code, which holds its own seed and settings`);
  const shared = decodeCode(String(code));
  return { ...gameForCode(shared, game), settings: shared.settings, seed: shared.seed };
}

function recipeOf({ ingredients, results, time }: Row): Recipe {
  return { ingredients: Object.fromEntries(ingredients), results: Object.fromEntries(results), time };
}

/** Plays a result, or a table in JSON or YAML, under its own settings. Gives its faults: none where it passes. */
export async function verify(set: RecipeSet, table: Randomized | FileContents): Promise<Problem[]> {
  return replay(gameOf(set), await tableFrom(table), fileOf(table)).faults;
}

/** The zip of a result, or of a table in JSON or YAML. */
export async function buildMod(table: Randomized | FileContents): Promise<OutputFile> {
  return requireMod(await tableFrom(table), fileOf(table));
}

async function tableFrom(source: Randomized | FileContents): Promise<Table> {
  return tables.get(source) ?? readTable(bytesOf(source as FileContents), fileOf(source) ?? "table");
}

function fileOf(source: Randomized | FileContents): string | undefined {
  return (source as Partial<FileContents>).fileName;
}
