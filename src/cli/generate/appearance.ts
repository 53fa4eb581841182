import type { Command } from "commander";
import type { Appearance } from "../../model/appearance.js";
import { badInput, type Problem } from "../../model/errors.js";
import type { Game } from "../../model/game.js";
import type { GameOptions } from "../../node/install/index.js";
import { note } from "../terminal.js";

export interface AppearanceOptions extends GameOptions {
  /** Folders, or `false` for `--no-names`. */
  names?: string[] | false;
  icons?: boolean;
  fromGame?: true;
  spoiler?: boolean;
}

export function addAppearanceOptions(command: Command): Command {
  return command
    .option(
      "--names <dir>",
      "Factorio's script-output folder, for its names and icons in the report",
      (dir, dirs: string[] | false) => [...(dirs || []), dir],
    )
    .option("--no-names", "leave the game's names and icons out of the report")
    .option("--no-icons", "take its names alone, which is quicker and opens no window");
}

/** The names and icons that the flags ask for. A plain run loads none of the code that reads them. */
export async function loadAppearance(
  game: Game,
  options: AppearanceOptions,
): Promise<{ appearance?: Appearance; warnings: Problem[] }> {
  const { names, icons, fromGame, spoiler } = options;
  if (names && spoiler === false) throw badInput("usage", "--names is for the report, and --no-spoiler writes none");
  if (names) {
    const { appearanceAt } = await import("../../node/appearance.js");
    return appearanceAt(game, names, { icons });
  }
  if (!fromGame || names === false || spoiler === false) return { warnings: [] };
  const { appearanceFromGame } = await import("../../node/install/appearance.js");
  if (process.stderr.isTTY) note("Factorio is writing its names and icons for the report. A window may open.", "dim");
  return appearanceFromGame(game, options);
}
