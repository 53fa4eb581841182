import { type Analysis, analyse, roll } from "../../engine/pipeline.js";
import { badInput, type Problem } from "../../model/errors.js";
import type { Game } from "../../model/game.js";
import type { Progress } from "../../model/roll.js";
import { overruledSettings, type Settings } from "../../model/settings/settings.js";
import { withAssumedStart } from "../../query/unblock/index.js";
import { readCodeNow } from "../../stored/code.js";
import { tableOf } from "../../table/seal.js";
import { outputsOf } from "../../write/outputs.js";
import { optionsOf } from "../arguments.js";
import { openTable } from "../open/opened.js";
import { resultAt } from "../open/reopen.js";
import { type Listeners, type Randomized, resultOf } from "../result.js";
import { contentsOf, gameOf, type RecipeSet, seedModOf } from "../sets/sets.js";
import { refuseBlocked, withCure } from "./blocked.js";
import { gameToRoll, withIdle } from "./idle.js";
import { codeOf, type RandomizeOptions, requestOf, type SeedOptions } from "./request.js";

interface Analysed {
  analysis: Analysis;
  warnings: Problem[];
}

/** The last analysis of each set, so that another seed with the same settings costs only its roll. */
const analyses = new WeakMap<RecipeSet, Analysed & { key: string }>();

/** Rolls new recipes, or opens those of a code. It holds the thread until it is done. */
export function randomize(set: RecipeSet, options: RandomizeOptions = {}, listeners: Listeners = {}): Randomized {
  const loaded = contentsOf(set);
  const { onProgress, onWarning } = optionsOf(listeners, "randomize");
  const code = codeOf(options);
  if (code !== undefined) {
    const table = readCodeNow(code, loaded.platform.generators).tableIn(loaded, onProgress);
    return resultAt(openTable(loaded, table), listeners);
  }
  const { seed, settings } = requestOf(options as SeedOptions, loaded.game);
  const { analysis, warnings: found } = analysedFor(set, settings, onProgress);
  // A blocked start may yet prove to be the error, and is then said only once.
  const early = found.filter(({ code }) => code !== "start-blocked");
  for (const warning of early) onWarning?.(warning);
  const rolled = roll(analysis, seed, onProgress);
  refuseBlocked(rolled, found);
  const own = rolled.warnings.filter((warning) => !analysis.warnings.includes(warning));
  const later = [...found.filter((warning) => !early.includes(warning)), ...own];
  for (const warning of later) onWarning?.(warning);
  const whole = { ...withIdle(rolled, loaded.game), warnings: [...early, ...later] };
  return resultOf({ ...outputsOf(whole, tableOf(whole, { builtIn: loaded.builtIn })), set: loaded });
}

function analysedFor(set: RecipeSet, stated: Settings, progress?: Progress): Analysed {
  const [game, key, last] = [gameOf(set), JSON.stringify(stated), analyses.get(set)];
  if (last?.key === key) return last;
  analyses.delete(set);
  refuseRandomized(game);
  const settings = withAssumedStart(game, stated);
  const analysis = analyse(gameToRoll(game, settings), settings, progress);
  const warnings = [...overruledSettings(settings), ...withCure(analysis.warnings, game, settings)];
  const analysed = { key, analysis, warnings };
  analyses.set(set, analysed);
  return analysed;
}

/** A mod for such a set would look for another seed's recipes in the game, and two seeds never load together. */
export function refuseRandomized(game: Game): void {
  const seed = seedModOf(game);
  if (!seed) return;
  throw badInput("already-randomized", `this set holds the recipes of the seed ${seed}, so no mod for it could load`, {
    hint: "Roll the set that the seed was made from. To change a few of this seed's recipes, use randomize reroll.",
  });
}
