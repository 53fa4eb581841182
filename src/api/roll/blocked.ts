import { isBlock } from "../../engine/logic/warnings.js";
import { type Problem, RandomizerError } from "../../model/errors.js";
import type { Game } from "../../model/game.js";
import type { Roll } from "../../model/roll.js";
import type { Settings } from "../../model/settings/settings.js";
import { assumedLists } from "../../model/start.js";
import { shellLine, unblockOf } from "../../query/unblock/arguments.js";
import { diagnose } from "../../query/unblock/index.js";

/** The analysis only says what is assumed and counts what is out of reach. This adds causes, and arguments to go on with. */
export function withCure(warnings: Problem[], game: Game, settings: Settings): Problem[] {
  return warnings.map((warning) => {
    if (warning.code === "start-assumed") return { ...warning, unblock: unblockOf(game, assumedLists(settings)) };
    return (isBlock(warning) && diagnose(game, settings)) || warning;
  });
}

/** Throws where a roll changed nothing because of its start: its mod would pass for a randomized one. */
export function refuseBlocked({ original, game, decisions }: Roll, warnings: Problem[]): void {
  if ([...game.recipes].some(([name, recipe]) => recipe !== original.recipes.get(name))) return;
  const refuse = (problem: Problem): never => {
    const message = `no recipe can change, so nothing is written. ${problem.message}`;
    throw new RandomizerError("unmet", [{ ...problem, code: "start-blocked", severity: "error", message }]);
  };
  const mostStayAs = (...reasons: string[]): boolean =>
    [...decisions.values()].filter((one) => one.kind === "stayed" && reasons.includes(one.reason)).length >
    decisions.size / 2;
  const block = warnings.find(isBlock);
  if (block && (block.code === "start-blocked" || mostStayAs("unreachable"))) refuse(block);
  const assumed = warnings.find(({ code }) => code === "start-assumed");
  if (!assumed?.unblock || !mostStayAs("unreachable", "unpriced", "kit")) return;
  const hint = `No recipe may count on a guess. If it is right, state it with these arguments: ${shellLine(assumed.unblock.arguments)}`;
  refuse({ ...assumed, hint });
}
