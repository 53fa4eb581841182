import type { Problem } from "../../model/errors.js";
import { DEFAULT_SETTINGS, type Settings } from "../../model/settings/settings.js";
import { startProblems, withStart } from "../../model/start.js";
import type { LoadedGame } from "../../read/loaded.js";

/**
 * What `check` would say of a set that someone wrote. Of a dump or a built-in set, which no one edits, only the
 * reader's warnings: the analysis sums up what is out of reach there.
 */
export async function warningsBeforeGenerating(
  loaded: LoadedGame,
  settings: Settings = DEFAULT_SETTINGS,
): Promise<Problem[]> {
  if (!loaded.locate) return loaded.warnings;
  const { checkGame } = await import("./check.js");
  // A slip in the settings is for the analysis to report.
  const isSound = startProblems(loaded.game, settings).length === 0;
  return checkGame(isSound ? { ...loaded, game: withStart(loaded.game, settings) } : loaded);
}
