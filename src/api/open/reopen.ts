import { analyse, assess } from "../../engine/pipeline.js";
import type { Problem } from "../../model/errors.js";
import type { Recipe } from "../../model/game.js";
import type { Decision, Roll, StayReason } from "../../model/roll.js";
import { batchOf, sameAmounts } from "../../table/compare.js";
import { isEdited } from "../../table/name.js";
import { rowOf } from "../../table/table.js";
import { outputsOf } from "../../write/outputs.js";
import { type Listeners, type Randomized, resultOf } from "../result.js";
import { withCure } from "../roll/blocked.js";
import { contentsOf, type RecipeSet } from "../sets/sets.js";
import { asWarnings, faultsOf, newAmong, type OpenedSeed, openIn, wholeTable } from "./opened.js";
import type { TableSource } from "./source.js";

/**
 * A stored seed as a result again, played and priced afresh. No recipe moves. What the verifier faults is a warning,
 * since the game may be in play all the same; but edits that bring faults of their own get no code and no mod.
 */
export async function reopen(set: RecipeSet, source: TableSource, listeners: Listeners = {}): Promise<Randomized> {
  return resultAt(await openIn(contentsOf(set), source, listeners.onProgress), listeners);
}

export function resultAt(opened: OpenedSeed, { onProgress, onWarning }: Listeners): Randomized {
  const { original, game, settings, table: stored } = opened;
  const analysis = analyse(original, settings, onProgress);
  const { faults: played, warnings: found, ...figures } = assess(analysis, game, onProgress);
  const faults = faultsOf(opened, game, played);
  const refused = isEdited(stored) ? newAmong(faults, opened) : [];
  const warnings = [
    ...withCure(analysis.warnings, original, settings),
    ...refused.map((fault): Problem => ({ ...fault, severity: "warning" })),
    ...asWarnings(faults.filter((fault) => !refused.includes(fault))),
    ...found.filter(isNews),
  ];
  for (const warning of warnings) onWarning?.(warning);
  const decisions = new Map<string, Decision>();
  for (const [name, was] of original.recipes) {
    const decision = decisionOf(was, game.recipes.get(name) ?? was, analysis.crawlPlan.staying.get(name));
    const isFixed = decision.kind === "rolled" && Object.hasOwn(settings.fixed, name);
    decisions.set(name, isFixed ? { kind: "fixed" } : decision);
  }
  const whole = wholeTable(opened);
  const roll: Roll = { seed: stored.seed, settings: whole.settings, original, game, decisions, ...figures, warnings };
  // Refused edits stay edits, so that the table among the files is verified again when it is next read.
  const table = refused.length === 0 ? whole : { ...whole, digest: "refused", code: stored.code ?? "" };
  return resultOf({ ...outputsOf(roll, table), faults, set: opened.set });
}

/** Recipes that a player already has were not chosen for today's balance, so a shortfall shows among the checks alone. */
export function isNews({ code }: Problem): boolean {
  return code !== "off-balance";
}

function decisionOf(was: Recipe, now: Recipe, reason: StayReason = "carried"): Decision {
  if (now === was) return { kind: "stayed", reason };
  if (was.reverses) return { kind: "reversed" };
  const [before, after] = [rowOf(was), rowOf(now)];
  const batch = batchOf(after.results, before.results) ?? 1;
  if (batch === 1 && sameAmounts(after.ingredients, before.ingredients)) return { kind: "stayed", reason };
  return { kind: "rolled", batch, candidates: 0, kept: [], carried: true };
}
