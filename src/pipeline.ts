import { type Analysis, analyseGame } from "./choose/analysis.js";
import { crawl } from "./choose/crawl.js";
import { Draft } from "./choose/draft.js";
import { billLines, costChanges, heldCommodities } from "./choose/figures.js";
import { applyFixed } from "./choose/fixed.js";
import { repair } from "./choose/repair.js";
import { survey } from "./choose/survey.js";
import { shuffleTimes } from "./choose/times.js";
import { RandomizerError } from "./model/errors.js";
import type { Game } from "./model/game.js";
import type { Progress, Roll } from "./model/roll.js";
import type { Settings } from "./settings/settings.js";
import { verifyAgainst } from "./verify/verify.js";

export type { Analysis };

const SILENT: Progress = () => {};

/** Plays and prices the original game. One analysis serves any number of seeds. */
export function analyse(game: Game, settings: Settings, progress: Progress = SILENT): Analysis {
  return analyseGame(game, settings, progress);
}

/** Randomizes the game for one seed. A result that the verifier rejects is thrown, never returned. */
export function roll(analysis: Analysis, seed: string, progress: Progress = SILENT): Roll {
  const { game: original, settings, valuation, warnings } = analysis;
  const draft = new Draft(analysis, seed);
  applyFixed(draft);
  crawl(draft, progress);
  repair(draft, progress);
  shuffleTimes(draft);
  const { game, decisions } = draft;
  const { faults, coverage } = verifyAgainst(
    { logic: valuation.logic, states: valuation.timeline.states },
    game,
    settings,
    progress,
  );
  if (faults.length > 0) throw new RandomizerError("unmet", faults);
  const prices = survey(valuation, draft.economy, heldCommodities(analysis), progress);
  const [costs, bill] = [costChanges(analysis, prices), billLines(analysis, prices)];
  return { seed, settings, original, game, decisions, costs, bill, verified: coverage, warnings };
}
