import type { Problem } from "../model/errors.js";
import type { Coverage } from "../model/roll.js";
import { replay } from "../write/outputs/replay.js";
import { hasFingerprint } from "./generators.js";
import { contentsOf, type RecipeSet } from "./sets.js";
import { type OpenTable, openTable, type TableSource } from "./tables.js";

export interface Verdict {
  verified: boolean;
  seed: string;
  set: string;
  faults: Problem[];
  warnings: Problem[];
  /** What was played. */
  coverage: Coverage;
}

/** Plays a table under its own settings, and tells all that `randomize verify` does. */
export function verdict(set: RecipeSet, table: TableSource): Promise<Verdict>;
/** @internal */
export function verdict(set: RecipeSet, table: OpenTable): Promise<Verdict>;
export async function verdict(set: RecipeSet, source: TableSource | OpenTable): Promise<Verdict> {
  const loaded = contentsOf(set);
  const { table, file } = await openTable(source);
  const { faults, warnings: found, ...rest } = replay(loaded.game, table, file);
  const isOwnSet = table.set !== undefined && (await hasFingerprint(loaded, table.set.fingerprint));
  const warnings = found.filter(({ code }) => !(isOwnSet && code === "other-set"));
  return { verified: faults.length === 0, seed: table.seed, set: set.name, faults, warnings, ...rest };
}

/** The faults of a table: none where it passes. */
export async function verify(set: RecipeSet, table: TableSource): Promise<Problem[]> {
  return (await verdict(set, table)).faults;
}
