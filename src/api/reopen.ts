import { assess, yardstickOf } from "../engine/pipeline.js";
import { RandomizerError } from "../model/errors.js";
import type { Recipe } from "../model/game.js";
import type { Decision, Roll } from "../model/roll.js";
import { DEFAULT_SETTINGS, type Settings } from "../model/settings/settings.js";
import { batchOf, sameAmounts } from "../write/compare.js";
import { type FullTable, isEdited, modNameOf, modOf, tableOf } from "../write/index.js";
import { fingerprint, raceHash } from "../write/share/index.js";
import { rowOf } from "../write/table.js";
import { atHome } from "./carry.js";
import { type Listeners, type Randomized, resultOf } from "./result.js";
import { isNews } from "./revise.js";
import { contentsOf, type RecipeSet } from "./sets.js";
import { openTable, type TableSource } from "./tables.js";

/**
 * A stored table as a result again, played and priced afresh. Nothing is rolled, and its zip is the one that
 * `buildMod` gives. The verifier's faults are among its warnings, since the game may be in play all the same.
 */
export async function reopen(
  set: RecipeSet,
  source: TableSource,
  { onProgress, onWarning }: Listeners = {},
): Promise<Randomized> {
  const loaded = contentsOf(set);
  const opened = await openTable(source);
  const { table: stored, file } = opened;
  const { original, game, warnings: aboutSet } = await atHome(loaded, opened);
  const settings = stored.settings ?? DEFAULT_SETTINGS;
  const { faults, warnings: found, ...figures } = assess(yardstickOf(original, settings, onProgress), game, onProgress);
  if (figures.costs.length === 0 && faults.length > 0) throw new RandomizerError("unmet", faults);
  const unsound = faults.map((fault) => ({ ...fault, severity: "warning" as const }));
  const warnings = [...aboutSet, ...unsound, ...found.filter(isNews)];
  for (const warning of warnings) onWarning?.(warning);
  const decisions = new Map(
    [...game.recipes].map(([name, now]) => [name, decisionOf(original.recipes.get(name) as Recipe, now, settings)]),
  );
  const roll: Roll = { seed: stored.seed, settings, original, game, decisions, ...figures, warnings };
  const [code, hash] = [stored.code ?? "", stored.hash && !isEdited(stored) ? stored.hash : raceHash(roll)];
  // A table from another tool holds only its recipes, and the set supplies the rest.
  const whole = tableOf(roll, { code, hash, fingerprint: fingerprint(original) });
  const table = stored.original ? ({ ...stored, settings, name: modNameOf(stored) } as FullTable) : whole;
  const mod = modOf(stored.original ? stored : whole, file);
  return resultOf({ roll, code, hash, table, mod }, warnings, loaded.platform);
}

/** A table does not record why. */
function decisionOf(before: Recipe, now: Recipe, { fixed }: Settings): Decision {
  const [old, row] = [rowOf(before), rowOf(now)];
  if (before.reverses) return now === before ? { kind: "stayed", reason: "recycling" } : { kind: "reversed" };
  if (Object.hasOwn(fixed, now.name)) return { kind: "fixed" };
  if (sameAmounts(row.ingredients, old.ingredients)) return { kind: "stayed", reason: "carried" };
  return { kind: "rolled", batch: batchOf(row.results, old.results) ?? 1, candidates: 0, kept: [], carried: true };
}
