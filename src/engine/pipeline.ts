import { type Problem, RandomizerError } from "../model/errors.js";
import type { Game } from "../model/game.js";
import type { Progress, Roll } from "../model/roll.js";
import { select } from "../model/settings/selection.js";
import type { Settings } from "../model/settings/settings.js";
import { crawl } from "./choose/crawl.js";
import { type CrawlPlan, planCrawl } from "./choose/crawl-plan.js";
import { Draft } from "./choose/draft.js";
import { fixedRecipes } from "./choose/fixed.js";
import { Repair } from "./choose/repair/repair.js";
import { carryOver, keepRecyclingTimes, type Resumption } from "./choose/resume.js";
import { Roller } from "./choose/roller.js";
import { randomizeTimes } from "./choose/times.js";
import { reachWarnings } from "./logic/warnings.js";
import { type Assessment, assess, type Yardstick, yardstickOf } from "./verify/assess.js";

export type { Assessment, Resumption, Yardstick };
export { assess, yardstickOf };

/** All that can be known about a game before a seed is chosen. */
export interface Analysis extends Yardstick {
  game: Game;
  settings: Settings;
  crawlPlan: CrawlPlan;
  warnings: Problem[];
}

const SILENT: Progress = () => {};

/** Plays and prices the original game. One analysis serves any number of seeds. */
export function analyse(game: Game, settings: Settings, progress: Progress = SILENT): Analysis {
  const selection = select(game, settings);
  const yardstick = yardstickOf(game, settings, progress);
  const crawlPlan = planCrawl(yardstick.baseline, yardstick.standards, selection, progress);
  return { ...yardstick, game, settings, crawlPlan, warnings: reachWarnings(yardstick.baseline.reach.logic) };
}

/** Randomizes the game for one seed. A result that the verifier rejects is thrown, never returned. */
export function roll(analysis: Analysis, seed: string, progress: Progress = SILENT): Roll {
  const { briefs, effort } = analysis.crawlPlan;
  const { draft, roller } = begin(analysis, seed, 0);
  const repair = new Repair(draft, roller, { ...analysis, briefs, effort }, progress);
  crawl(
    roller,
    briefs.filter(({ isScience }) => !isScience),
    progress,
  );
  repair.freeLoops();
  repair.goods();
  // Science goes last, since it makes up for whatever the rest have done to a run's bill.
  crawl(
    roller,
    briefs.filter((brief) => brief.isScience || roller.deservesRetry(brief)),
    progress,
  );
  repair.run();
  repair.freeLoops();
  randomizeTimes(draft, briefs, analysis.settings);
  return finish(analysis, draft, assess(analysis, draft.game, progress));
}

/** Starts from the recipes of an earlier roll, and visits only those that are named, new or broken. */
export function resume(analysis: Analysis, seed: string, from: Resumption, progress: Progress = SILENT): Roll {
  const { crawlPlan } = analysis;
  const { draft, roller } = begin(analysis, seed, from.round);
  const carried = carryOver(draft, roller, analysis, from);
  crawl(carried, carried.open, progress);
  // Balance is no reason to change a recipe in a game that is being played. A free loop is, in a port.
  const briefs = from.mend ? crawlPlan.briefs : carried.renewed;
  new Repair(draft, roller, { ...analysis, briefs, effort: crawlPlan.effort }, progress).freeLoops();
  randomizeTimes(draft, carried.renewed, analysis.settings);
  keepRecyclingTimes(draft, from.recipes);
  return finish(analysis, draft, carried.excused(assess(analysis, draft.game, progress)));
}

function begin(analysis: Analysis, seed: string, round: number): { draft: Draft; roller: Roller } {
  const { game, settings, baseline, standards, crawlPlan } = analysis;
  const draft = new Draft(baseline, crawlPlan.premises, seed);
  for (const [name, reason] of crawlPlan.staying) draft.decisions.set(name, { kind: "stayed", reason });
  for (const recipe of fixedRecipes(game, settings)) draft.put(recipe, { kind: "fixed" });
  return { draft, roller: new Roller(baseline, standards, crawlPlan, draft, round) };
}

function finish({ game: original, settings, warnings }: Analysis, draft: Draft, assessment: Assessment): Roll {
  const { faults, warnings: found, ...figures } = assessment;
  if (faults.length > 0) throw new RandomizerError("unmet", faults);
  const { seed, game, decisions } = draft;
  return { seed, settings, original, game, decisions, ...figures, warnings: [...warnings, ...found] };
}
