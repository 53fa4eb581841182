import { analyse, resume } from "../../engine/pipeline.js";
import { badInput, type Problem, RandomizerError } from "../../model/errors.js";
import type { Recipe } from "../../model/game.js";
import type { Roll } from "../../model/roll.js";
import { resolveSettings } from "../../model/settings/resolve.js";
import { DEFAULT_SETTINGS, type StatedSettings } from "../../model/settings/settings.js";
import { withAssumedStart } from "../../query/unblock/index.js";
import type { StoredSeed } from "../../stored/seed.js";
import { labelled } from "../../table/apply.js";
import { sameAmounts, sameRow } from "../../table/compare.js";
import { fingerprint } from "../../table/fingerprint.js";
import { rowOf, type Table } from "../../table/table.js";
import { optionsOf } from "../arguments.js";
import { isNews } from "../open/reopen.js";
import { readSeedFrom, type TableSource } from "../open/source.js";
import type { Listeners } from "../result.js";
import { withCure } from "../roll/blocked.js";
import { gameToRoll, withIdle } from "../roll/idle.js";
import { refuseRandomized } from "../roll/randomize.js";
import { layerOf } from "../roll/request.js";
import { builtInFor } from "../sets/built-in.js";
import { contentsOf, type LoadedSet, type RecipeSet, readSet } from "../sets/sets.js";
import { type Carried, carriedTo } from "./carry.js";
import { type Change, type Revised, type ReviseOptions, revisionOf, roundAfter, versionBefore } from "./revision.js";
import { settingsIn, settingsRenamed, stillFixed } from "./settings.js";

const SHOWN = 5;

/** Settings are laid over the table's own. */
export interface PortOptions extends ReviseOptions, StatedSettings {}

/**
 * Carries a seed to `set`: another patch or version of its game, or the game with other mods. Every recipe that still
 * holds is kept, and only the new and the broken are rolled.
 */
export async function port(
  set: RecipeSet,
  table: TableSource,
  options: PortOptions = {},
  { onProgress, onWarning }: Listeners = {},
): Promise<Revised> {
  const loaded = contentsOf(set);
  const { after, ...stated } = optionsOf(options, "port");
  const layer = layerOf(stated, loaded.game);
  if (layer.preset) throw badInput("usage", "port keeps the table's settings, so it takes no preset");
  refuseRandomized(loaded.game);
  const stored = await readSeedFrom(loaded.platform, table);
  const earlier = await tableToPort(stored, loaded);
  const version = versionBefore(earlier, after);
  const staysInSet = isOwnSet(loaded, earlier);
  const mods = earlier.factorio && { mods: earlier.factorio.mods };
  const game = staysInSet ? labelled(loaded.game, earlier.set?.name, { ...mods }) : loaded.game;
  if (![...game.recipes.keys()].some((name) => earlier.recipes.has(name))) {
    throw badInput("other-set", `${game.name} has none of the table's recipes`, { file: stored.file });
  }

  const carried = carriedTo(game, earlier, staysInSet);
  const fitted = settingsIn(game, settingsRenamed(earlier.settings ?? DEFAULT_SETTINGS, carried.renames));
  // The table's fixed recipes travel as its other recipes do, so that one which no longer holds can be mended.
  const kept = resolveSettings({ ...fitted.settings, fixed: {} }, layer);
  // In its own set a seed keeps the start that it assumed, whatever this release would infer.
  const settings = staysInSet && !layer.assumeStart ? kept : withAssumedStart(game, kept);
  const analysis = analyse(gameToRoll(game, settings), settings, onProgress);
  const warnings = [...fitted.warnings, ...carried.warnings, ...withCure(analysis.warnings, game, settings)];
  for (const warning of warnings) onWarning?.(warning);
  const { recipes, prerequisites } = carried;
  const from = { recipes, prerequisites, visit: [], mend: true, round: roundAfter(version) };
  const roll = withIdle(resume(analysis, earlier.seed, from, onProgress), game);
  const later = roll.warnings.filter((warning) => isNews(warning) && !analysis.warnings.includes(warning));
  if (!staysInSet) later.push(...staleCosts(roll));
  for (const warning of later) onWarning?.(warning);
  const changeOf = (name: string): Omit<Change, "recipe"> => whyChanged(name, carried, roll);
  const recorded = resolveSettings({ fixed: stillFixed(fitted.settings, roll.game) }, settings);
  const whole = { ...roll, settings: recorded, warnings: [...warnings, ...later] };
  return revisionOf(earlier, whole, { set: loaded, version, changeOf });
}

/** A code or a text gives its table only in its own set, which need not be the one that it is carried to. */
export async function tableToPort({ table, origin, tableIn }: StoredSeed, target: LoadedSet): Promise<Table> {
  try {
    return table ?? (await tableIn(target));
  } catch (error) {
    if (!(error instanceof RandomizerError) || error.code === "damaged-code") throw error;
    const builtIn = origin && builtInFor(origin, target.platform.builtInSets());
    if (builtIn !== undefined) return tableIn(await readSet(target.platform, builtIn));
    const hint = "Name the set that it was made from. For a port, first write its table with randomize open.";
    throw new RandomizerError("input", [{ ...error.problems[0], hint }]);
  }
}

function isOwnSet({ game, builtIn, declared }: LoadedSet, { set }: Table): boolean {
  return (
    !declared && set?.fingerprint === fingerprint(game) && (set.name === game.name || (builtIn && set.builtIn === true))
  );
}

function whyChanged(name: string, carried: Carried, { game, decisions }: Roll): Omit<Change, "recipe"> {
  const was = carried.formerNames.get(name);
  const [old, kept, recipe] = [carried.rows.get(was ?? name), carried.recipes.get(name), game.recipes.get(name)];
  const former = was === undefined ? {} : { was };
  if (recipe?.reverses || (recipe?.hidden && recipe.categories.includes("recycling")))
    return { reason: "recycling", ...former };
  if (!old || !recipe) return { reason: "new" };
  const row = rowOf(recipe);
  if (sameRow(row, old)) return { reason: "renamed", ...former };
  if (kept && sameAmounts(row.ingredients, rowOf(kept).ingredients)) return { reason: "patched", ...former };
  return { reason: decisions.get(name)?.kind === "fixed" ? "fixed" : "broken", ...former };
}

/**
 * A port keeps a recipe's amounts, though the new game may price its product or its ingredients otherwise. This names
 * the kept recipes whose product misses its aim by twice the tolerance, since small misses add up in any seed.
 */
function staleCosts({ costs, game, decisions, settings }: Roll): Problem[] {
  const slack = (1 + settings.costTolerance) ** 2;
  const lowest = Math.min(1, settings.costMultiplier) / slack;
  const highest = Math.max(1, settings.costMultiplier) * slack;
  const ratios = new Map(costs.map(({ good, unlocked }) => [good, unlocked.after / unlocked.before]));
  const isKept = ({ name }: Recipe): boolean => {
    const decision = decisions.get(name);
    return decision?.kind === "rolled" && decision.carried === true;
  };
  const stale = [...game.recipes.values()]
    .filter(isKept)
    .map(({ name, results }) => ({ name, ratio: ratios.get(results[0]?.good) ?? 1 }))
    .filter(({ ratio }) => Number.isFinite(ratio) && (ratio < lowest || ratio > highest))
    .sort((a, b) => Math.abs(Math.log(b.ratio)) - Math.abs(Math.log(a.ratio)));
  if (stale.length === 0) return [];
  const shown = stale.slice(0, SHOWN).map(({ name, ratio }) => `${name} (${Number(ratio.toPrecision(2))} times)`);
  const more = stale.length > SHOWN ? ` and ${stale.length - SHOWN} more` : "";
  const message = `kept recipes now cost far more or less than this game's own: ${shown.join(", ")}${more}`;
  const hint = "They can be played as they are. To fit one to this game's costs, reroll it in the new table.";
  return [{ code: "stale-cost", severity: "warning", message, hint }];
}
