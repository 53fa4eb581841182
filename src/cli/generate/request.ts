import { badInput, type Problem } from "../../model/errors.js";
import type { Game } from "../../model/game.js";
import type { Settings } from "../../model/settings/settings.js";
import { warningsBeforeGenerating } from "../../query/check/before-generating.js";
import type { LoadedGame } from "../../read/loaded.js";
import { decodeCode, freshSeed, gameForCode, readSeed, seedSeries } from "../../write/share/index.js";
import { DEFAULT_SET, loadSet, loadSetFor } from "../sets.js";
import type { SettingsOptions } from "../settings-options.js";
import { note } from "../terminal.js";

export interface GenerateOptions {
  seed?: string;
  recipes?: string;
  out: string;
  code?: string;
  count?: number;
  spoiler: boolean;
  json?: true;
  install?: true;
  modsDir?: string;
  fromGame?: true;
  factorio?: string;
  modList?: string;
  names?: string[] | false;
  icons?: boolean;
}

/** The options that say what to roll, which other commands take too. */
export type RequestOptions = Omit<GenerateOptions, "out" | "spoiler">;

/** What to roll. */
export interface Request {
  game: Game;
  settings: Settings;
  seeds: string[];
  warnings: Problem[];
}

/** The cheap checks come first, so that a slip costs no wait for a large set. */
export async function readRequest(options: RequestOptions, settingsOptions: SettingsOptions): Promise<Request> {
  refuseIdleFlags(options);
  if (options.code !== undefined) return requestOfCode(options.code, options, settingsOptions.given);
  const seeds = seedSeries(readSeed(options.seed ?? freshSeed()), options.count ?? 1);
  const settings = await settingsOptions.read();
  const loaded = await (options.fromGame ? loadFromGame(options) : loadSet(options.recipes ?? DEFAULT_SET));
  const [game, warnings] = [loaded.game, await warningsBeforeGenerating(loaded, settings)];
  if (options.modList === undefined) return { game, settings, seeds, warnings };
  const { withModList } = await import("../../node/install/index.js");
  return { game: withModList(game, options.modList), settings, seeds, warnings };
}

/** A flag that would do nothing is more likely a slip than a wish. */
function refuseIdleFlags({ install, fromGame, modsDir, factorio }: RequestOptions): void {
  const flag = modsDir !== undefined ? "--mods-dir" : factorio !== undefined ? "--factorio" : undefined;
  if (flag && !install && !fromGame) throw badInput("usage", `${flag} has a use only with --install or --from-game`);
}

async function loadFromGame(options: RequestOptions): Promise<LoadedGame> {
  const { dumpGame, withMods } = await import("../../node/install/index.js");
  if (process.stderr.isTTY) note("Factorio is loading its mods to dump their data. A large pack takes minutes.", "dim");
  const { file, mods } = await dumpGame(options);
  const { game, warnings } = await loadSet(file);
  return { game: withMods(game, mods), warnings };
}

async function requestOfCode(code: string, options: RequestOptions, [flag]: string[]): Promise<Request> {
  if (flag) throw badInput("usage", `${flag} cannot be used with --code, which holds its own settings`);
  const shared = decodeCode(code);
  const loaded = await (options.fromGame ? loadFromGame(options) : loadSetFor(shared, options.recipes));
  const { game, warnings } = gameForCode(shared, loaded.game);
  const found = await warningsBeforeGenerating(loaded, shared.settings);
  return { game, settings: shared.settings, seeds: [shared.seed], warnings: [...found, ...warnings] };
}
