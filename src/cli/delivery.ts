/** Where a seed goes: into files, and with `--install` into the player's game. */

import { dirname } from "node:path";
import { textOf } from "../api/open/rebuild.js";
import type { StoredSeed } from "../api/open/source.js";
import { withAppearance, withPlayerState } from "../api/report.js";
import { detailsOf, type OutputFile, type Randomized } from "../api/result.js";
import type { Appearance } from "../model/appearance.js";
import { badInput } from "../model/errors.js";
import type { FactorioTarget, Game } from "../model/game.js";
import { withoutNames } from "../model/map-settings.js";
import type { Card } from "../model/roll.js";
import type { Installed } from "../node/install/index.js";
import { playerStateOf, refuseReplacing, writeSeedFiles } from "../node/seed-files.js";
import { shellLine } from "../query/unblock/arguments.js";
import type { FullTable } from "../table/table.js";
import type { Flags, OutputFlags } from "./flags.js";
import { warn } from "./problems.js";
import { noteLive } from "./terminal.js";

/** It is also the JSON of that seed. */
export interface WrittenSeed extends Pick<Randomized, "seed" | "code" | "hash" | "figures" | "mapSettings" | "checks"> {
  files: string[];
  /** What a collection takes to play this seed. Only with `--json`; others find it in its file. */
  text?: string;
  /** False with `--no-spoiler`, for a race link, and where the seed's earlier report hides them. */
  spoilers: boolean;
  /** Without spoilers it has only the size. */
  card: Partial<Card> & Pick<Card, "goods">;
  installed?: InstalledSeed;
}

export interface InstalledSeed extends Installed {
  /** Whether the player's own game loaded it, with the table's recipes. */
  checked: boolean;
}

interface Delivery {
  /** Where the files go, and with `--install` the mods folder. */
  folders: string[];
  deliver(result: Randomized): Promise<WrittenSeed>;
}

/** Settles where seeds go. What cannot be delivered is refused here, before the long work. */
export async function prepareDelivery(
  game: Game,
  flags: OutputFlags,
  source: Pick<StoredSeed, "file" | "table" | "isRace"> = {},
): Promise<Delivery> {
  if (!game.factorio && !flags.spoiler) {
    throw badInput("no-mod", `--no-spoiler writes only a mod, and the set ${game.name} is not for Factorio`);
  }
  const installer = await installerFor(game.factorio, flags);
  const appearance = await loadAppearance(game, flags);
  const reportFolders = [flags.out, ...(source.file === undefined ? [] : [dirname(source.file)])];
  const deliver = async (result: Randomized): Promise<WrittenSeed> => {
    const { seed, code, hash, figures, checks } = result;
    const { mod, table } = detailsOf(result);
    if (installer && mod) await refuseReplacing(installer.modsDir, [mod]);
    const player = playerStateOf([table.name, source.table?.name ?? table.name], reportFolders);
    if (source.isRace) player.spoilers = "hidden";
    const spoilers = flags.spoiler && !player.spoilers;
    const wanted =
      mod && !flags.spoiler ? [mod] : withPlayerState(withAppearance(await result.files(), appearance), player);
    const files = await writeSeedFiles(flags.out, wanted, table, warn);
    const installed = mod && (await installer?.install(table, mod, files[0]));
    const text = flags.json && textOf(result);
    const card = spoilers ? result.card : { goods: result.card.goods };
    const mapSettings = spoilers ? result.mapSettings : withoutNames(result.mapSettings);
    return { seed, code, hash, files, text, spoilers, card, figures, mapSettings, checks, installed };
  };
  return { folders: installer ? [flags.out, installer.modsDir] : [flags.out], deliver };
}

interface Installer {
  modsDir: string;
  /** `file` is where the zip was written. */
  install(table: FullTable, mod: OutputFile, file: string): Promise<InstalledSeed>;
}

/** Undefined without `--install`. It refuses a game that the set is not for, so call it before the work. */
export async function installerFor(target: FactorioTarget | undefined, flags: Flags): Promise<Installer | undefined> {
  if (!flags.install) return undefined;
  const { checkLoads, findDestination, installMod } = await import("../node/install/index.js");
  const destination = findDestination(target, flags);
  warn(...destination.warnings);
  const install: Installer["install"] = async (table, mod, file) => {
    if (flags.loadCheck === false) return { ...(await installMod(destination, mod)), checked: false };
    if (destination.game.executable) noteLive("Factorio is loading the seed to check it.");
    const doubt = await checkLoads(destination, table, mod, portCommand(file, flags));
    const installed = await installMod(destination, mod);
    if (doubt) warn(doubt);
    return { ...installed, checked: !doubt };
  };
  return { modsDir: destination.game.modsDir, install };
}

function portCommand(zip: string, { factorio, modsDir }: Flags): string {
  const places = [...(factorio ? ["--factorio", factorio] : []), ...(modsDir ? ["--mods-dir", modsDir] : [])];
  return shellLine(["randomize", "port", zip, "--from-game", "--install", ...places]);
}

/** The names and icons that the flags ask for. A plain command loads none of the code that reads them. */
async function loadAppearance(game: Game, flags: OutputFlags): Promise<Appearance | undefined> {
  const { names, fromGame, spoiler } = flags;
  if (names && !spoiler) throw badInput("usage", "--names is for the report, and --no-spoiler writes none");
  if (!(names ?? fromGame) || !spoiler) return undefined;
  const { appearanceAt, appearanceFromGame } = await import("../node/appearance.js");
  if (!names) noteLive("Factorio is writing its names and icons for the report. A window may open.");
  const { appearance, warnings } = await (names ? appearanceAt(game, names, flags) : appearanceFromGame(game, flags));
  warn(...warnings);
  return appearance;
}
