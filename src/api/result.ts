import type { Problem } from "../model/errors.js";
import { type Figures, figuresOf } from "../model/figures.js";
import { type MapSetting, mapSettingsOf } from "../model/map-settings.js";
import type { Card, Check } from "../model/roll.js";
import { packSeed } from "../read/report-data.js";
import type { Row } from "../table/table.js";
import { filesOf, labelsOf, type OutputFile, type Outputs } from "../write/outputs.js";
import type { LoadedSet } from "./sets/sets.js";

/** Amounts are expected values, with chances multiplied in. */
export interface Recipe {
  ingredients: Record<string, number>;
  results: Record<string, number>;
  time: number;
}

/** A randomized game that has passed the verifier. */
export interface Randomized {
  readonly seed: string;
  /** Holds the recipes themselves. Empty only for edits that the verifier refused. */
  readonly code: string;
  readonly hash: string;
  /** Every recipe, changed or not. Every function that takes a result sees edits to it; `files()` stays as rolled. */
  readonly recipes: Record<string, Recipe>;
  /** The prerequisites that the seed adds, by technology. Edits to it count too. */
  readonly prerequisites: Record<string, string[]>;
  /** What a script was assumed to hand out, as in the setting `assumed`. Empty where the game needed no guess. */
  readonly assumed: readonly string[];
  readonly warnings: readonly Problem[];
  /** What kind of factory it is. It names goods, and no recipe. */
  readonly card: Card;
  /** What tells this seed from others, with no recipe given away. Like `checks`, they stay as rolled. */
  readonly figures: Figures;
  /** What to change in Factorio's map generator. Empty where no main resource moved far. */
  readonly mapSettings: readonly MapSetting[];
  /** What the verifier found of each thing that a seed should hold. */
  readonly checks: readonly Check[];
  /** The files that the command line writes. */
  files(): Promise<OutputFile[]>;
}

export type { OutputFile };

/** How a caller follows long work. Both are called on the same thread. */
export interface Listeners {
  onProgress?: (stage: string, done: number, total: number) => void;
  /** Has each warning as soon as it is known, so also where the job then fails. */
  onWarning?: (warning: Problem) => void;
}

/** What lies behind a result. */
export interface ResultDetails extends Outputs {
  set: LoadedSet;
  /** What the verifier finds in a stored seed. A rolled seed has none. */
  faults?: Problem[];
}

/** By the function `files`, which a copy such as `{ ...result, recipes }` shares. */
const behind = new WeakMap<object, ResultDetails>();

export function resultOf(details: ResultDetails): Randomized {
  const { roll, set } = details;
  const { code, hash } = labelsOf(details);
  const result: Randomized = {
    seed: roll.seed,
    code,
    hash,
    ...editablePartOf(details),
    assumed: roll.settings.assumed,
    warnings: roll.warnings,
    card: roll.card,
    figures: figuresOf(roll),
    mapSettings: mapSettingsOf(roll),
    checks: roll.checks,
    files: async () => filesOf(details, await set.platform.reportTemplate()),
  };
  behind.set(result.files, details);
  return result;
}

function editablePartOf({ table }: Outputs): Pick<Randomized, "recipes" | "prerequisites"> {
  return {
    recipes: Object.fromEntries([...table.recipes].map(([name, row]) => [name, recipeOf(row)])),
    prerequisites: Object.fromEntries([...(table.prerequisites ?? [])].map(([name, added]) => [name, [...added]])),
  };
}

/** A result's recipes and prerequisites as JSON, if they are no longer the ones that it came with. */
export function editsOf(result: Randomized): string | undefined {
  const now = JSON.stringify({ recipes: result.recipes ?? null, prerequisites: result.prerequisites ?? {} });
  return now === JSON.stringify(editablePartOf(detailsOf(result))) ? undefined : now;
}

export function recipeOf({ ingredients, results, time }: Row): Recipe {
  return { ingredients: Object.fromEntries(ingredients), results: Object.fromEntries(results), time };
}

export function isResult(value: unknown): value is Randomized {
  return behind.has((value as Randomized | undefined)?.files as object);
}

/** The roll, the table and the mod behind a result, for the shells. */
export function detailsOf(result: Randomized): ResultDetails {
  return behind.get(result.files) as ResultDetails;
}

/** What the views of the report and the web page are given. */
export function packedOf(result: Randomized): string {
  return packSeed(detailsOf(result).roll, labelsOf(detailsOf(result)));
}
