import type { Problem } from "../../model/errors.js";
import type { Game } from "../../model/game.js";
import type { Check, Progress, Roll } from "../../model/roll.js";
import type { Settings } from "../../model/settings/settings.js";
import type { Standard } from "../criteria/criterion.js";
import { setStandards } from "../criteria/index.js";
import { playGame } from "../logic/reach.js";
import { type Baseline, priceGame } from "../value/baseline.js";
import { bookOfChanged } from "../value/changed-game.js";
import { Valuation } from "../value/valuation.js";
import { billLines, costChanges } from "./costs.js";
import { playFigures } from "./play-figures.js";
import { type LoopFinder, loopFinderOf, verifyAgainst } from "./verify.js";

/** What any changed game is measured against. */
export interface Yardstick {
  baseline: Baseline;
  standards: Standard[];
  newLoopsOf: LoopFinder;
}

export interface Assessment extends Pick<Roll, "checks" | "costs" | "bill" | "play" | "verified"> {
  /** With any, the game is not sound. */
  faults: Problem[];
  /** One for each check that did not pass. */
  warnings: Problem[];
}

const SILENT: Progress = () => {};

export function yardstickOf(game: Game, settings: Settings, progress: Progress = SILENT): Yardstick {
  progress("Playing the original", 0, 1);
  const reach = playGame(game, settings);
  const baseline = priceGame(game, settings, reach, progress);
  return { baseline, standards: setStandards(baseline), newLoopsOf: loopFinderOf(reach.logic) };
}

/** Plays a finished game, prices it afresh and holds it against every criterion. All published figures come from here. */
export function assess(
  { baseline, standards, newLoopsOf }: Yardstick,
  game: Game,
  progress: Progress = SILENT,
): Assessment {
  const { reach, settings, valuation: before } = baseline;
  const { faults, checks, coverage, after } = verifyAgainst(reach, game, settings, newLoopsOf, progress);
  if (!after) return { faults, warnings: [], checks, costs: [], bill: [], play: { reallyNew: 0 }, verified: coverage };
  const book = bookOfChanged(before.book, after);
  const valuation = new Valuation(book, before.scope, (done, total) => progress("Verifying costs", done, total));
  const outcome = { recipes: game.recipes, valuation };
  const all = [...checks, ...standards.flatMap((standard) => standard.judge?.(outcome).check ?? [])];
  return {
    faults,
    warnings: warningsOf(all.filter(({ status }) => status === "unchecked" || faults.length === 0)),
    checks: all,
    costs: costChanges(baseline, valuation),
    bill: billLines(baseline, book),
    play: playFigures(baseline, outcome),
    verified: coverage,
  };
}

export function warningsOf(checks: readonly Check[]): Problem[] {
  return checks.flatMap(({ name, status, finding }): Problem[] => {
    if (status === "pass") return [];
    if (status === "unchecked")
      return [{ code: "unchecked", severity: "warning", message: `${name} was not checked: ${finding}` }];
    const hint = "The seed can still be finished. Another may hold it better.";
    return [{ code: "off-balance", severity: "warning", message: `${name} falls short: ${finding}`, hint }];
  });
}
