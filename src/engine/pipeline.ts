import { RandomizerError } from "../model/errors.js";
import type { Game } from "../model/game.js";
import type { Progress, Roll } from "../model/roll.js";
import type { Settings } from "../model/settings/settings.js";
import { type Analysis, analyseGame } from "./choose/analysis.js";
import { crawl } from "./choose/crawl.js";
import { Draft } from "./choose/draft.js";
import { billLines, costChanges, priceAgain } from "./choose/figures.js";
import { applyFixed } from "./choose/fixed.js";
import { repair } from "./choose/repair/repair.js";
import { shuffleTimes } from "./choose/times.js";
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
  const repaired = repair(draft, progress);
  const prices = shuffleTimes(draft) ? priceAgain(draft, progress) : repaired;
  const { game, decisions } = draft;
  const { faults, coverage } = verifyAgainst(
    { logic: valuation.logic, states: valuation.timeline.states },
    game,
    settings,
    progress,
  );
  if (faults.length > 0) throw new RandomizerError("unmet", faults);

  const [costs, bill] = [costChanges(analysis, prices), billLines(analysis, prices)];
  return { seed, settings, original, game, decisions, costs, bill, verified: coverage, warnings };
}
