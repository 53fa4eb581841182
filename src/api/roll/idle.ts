import { RandomizerError } from "../../model/errors.js";
import type { Game } from "../../model/game.js";
import { withoutIdle } from "../../model/idle.js";
import { addedPrerequisites, withPrerequisites } from "../../model/prerequisites.js";
import type { Decision, Roll } from "../../model/roll.js";
import { select } from "../../model/settings/selection.js";
import type { Settings } from "../../model/settings/settings.js";

const UNREACHABLE: Decision = { kind: "stayed", reason: "unreachable" };

/** Idle items come and go with each patch, and their mere number would change what a seed rolls. */
export function gameToRoll(game: Game, settings: Settings): Game {
  const lean = withoutIdle(game);
  if (lean === game) return game;
  // Settings that name one of them need it there, and a slip in the settings is for the analysis to report.
  try {
    select(lean, settings);
  } catch (error) {
    if (error instanceof RandomizerError) return game;
    throw error;
  }
  return lean;
}

/** A roll of `gameToRoll`, as one of the whole game. */
export function withIdle(rolled: Roll, original: Game): Roll {
  if (rolled.original === original) return rolled;
  const recipes = new Map([...original.recipes].map(([name, old]) => [name, rolled.game.recipes.get(name) ?? old]));
  const decisions = new Map([...recipes.keys()].map((name) => [name, rolled.decisions.get(name) ?? UNREACHABLE]));
  const game = withPrerequisites({ ...original, recipes }, addedPrerequisites(rolled.original, rolled.game));
  return { ...rolled, original, game, decisions };
}
