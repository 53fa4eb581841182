import { isBlock } from "../engine/logic/warnings.js";
import { type Problem, RandomizerError } from "../model/errors.js";
import type { Game } from "../model/game.js";
import type { Roll } from "../model/roll.js";
import type { Settings } from "../model/settings/settings.js";
import { diagnose } from "../query/unblock/index.js";

/** The analysis only counts what is out of reach. Causes and a cure are sought once it has found any. */
export function withCure(warnings: Problem[], game: Game, settings: Settings): Problem[] {
  return warnings.map((warning) => (isBlock(warning) && diagnose(game, settings)) || warning);
}

/** Throws where a roll changed nothing because the game is blocked: its mod would pass for a randomized one. */
export function refuseBlocked({ original, game, decisions }: Roll, warnings: Problem[]): void {
  const block = warnings.find(isBlock);
  if (!block || [...game.recipes].some(([name, recipe]) => recipe !== original.recipes.get(name))) return;
  const unreached = [...decisions.values()].filter((one) => one.kind === "stayed" && one.reason === "unreachable");
  if (block.code !== "start-blocked" && unreached.length <= decisions.size / 2) return;
  const message = `no recipe can change, so nothing is written. ${block.message}`;
  throw new RandomizerError("unmet", [{ ...block, code: "start-blocked", severity: "error", message }]);
}
