/** The flags that several commands take. */

import { type Command, InvalidArgumentError, Option } from "commander";
import { DEFAULT_SET } from "../api/sets/built-in.js";
import { badInput } from "../model/errors.js";
import { NODE } from "../node/platform.js";

export interface Flags {
  json?: true;
  // Which set
  recipes?: string;
  fromGame?: true;
  modList?: string;
  column?: string[];
  factorioVersion?: string;
  mod?: string[];
  // Which seed
  seed?: string;
  preset?: string;
  count?: number;
  code?: string;
  table?: string;
  goBack?: true;
  // The player's own game
  install?: true;
  loadCheck?: boolean;
  modsDir?: string;
  factorio?: string;
}

/** Of a command that writes a seed's files. */
export interface OutputFlags extends Flags {
  out: string;
  spoiler: boolean;
  /** Folders, or `false` for `--no-names`. */
  names?: string[] | false;
  icons?: boolean;
}

const TABLE_HELP = "a seed's zip, its table in JSON or YAML, its code, link or text, or a collection's zip";
export const OWN_SET_HELP = "the set that it was made from, unless that is built in";
export const OWN_GAME_HELP = "take the set from your Factorio, as the seed did";

export function builtInNames(): string[] {
  return NODE.builtInSets().map(({ name }) => name);
}

/** The help of an option or argument that takes a SET. */
export function setHelp(): string {
  return `${builtInNames().join(", ")}, or a file: a recipe set, a sheet in CSV, a data.raw dump or a technology table`;
}

export function addSetOption(command: Command): Command {
  return command.option("--recipes <set>", `${setHelp()} (default: ${DEFAULT_SET})`);
}

export function addSheetOptions(command: Command): Command {
  return command
    .optionsGroup("For a sheet:")
    .option("--column <column=meaning>", 'what a column holds, as in "Per craft=amount" (may be repeated)', repeated)
    .option("--factorio-version <version>", "the Factorio that its recipes are from, such as 2.0 or space-age-2.0")
    .option("--mod <name>", "a mod that adds or changes some of them (may be repeated)", repeated);
}

export function addTableArgument(command: Command): Command {
  return command
    .argument("<table>", TABLE_HELP)
    .option("--seed <n>", "which seed of a collection")
    .option("--preset <name>", "which of that collection's presets (default: its first)");
}

/** For a command that only looks at a seed. */
export function addSeedOptions(command: Command, help: string): Command {
  return command
    .option("--seed <text>", help)
    .addOption(new Option("--code <code>", "like --seed, for the seed that a share code holds").conflicts("seed"))
    .addOption(new Option("--table <file>", `like --seed, for ${TABLE_HELP}`).conflicts("code"));
}

export function addOutputOptions(command: Command): Command {
  return command
    .option("--out <dir>", "where the files go", "mods-out")
    .option("--no-spoiler", "write the zip alone and print no recipe");
}

type GameUse = "install" | "mod-list" | "names";

/** The flags about the player's own Factorio. They start a group of the help, so add the command's own before them. */
export function addGameOptions(command: Command, fromGameHelp: string, ...uses: GameUse[]): Command {
  command.optionsGroup("Your game:");
  if (uses.includes("install")) {
    command
      .addOption(new Option("--install", "copy the mod into Factorio's mods folder and enable it").conflicts("count"))
      .option("--no-load-check", "install without having your Factorio load the mod first");
  }
  command
    .addOption(new Option("--from-game", fromGameHelp).conflicts("recipes"))
    .option("--mods-dir <dir>", "the mods folder, where it is not found by itself")
    .option("--factorio <path>", "Factorio's folder or program, where it is not found by itself");
  if (uses.includes("mod-list")) {
    const modList = new Option("--mod-list <file>", "a mod-list.json; the mod loads after all that it enables");
    command.addOption(modList.conflicts(["code", "fromGame"]));
  }
  if (uses.includes("names")) {
    command
      .option("--names <dir>", "Factorio's script-output folder, for its names and icons in the report", repeated)
      .option("--no-names", "leave the game's names and icons out of the report")
      .option("--no-icons", "take its names alone, which is quicker and opens no window");
  }
  return command.hook("preAction", () => refuseIdleFlags(command.opts()));
}

/** A flag that would do nothing is more likely a slip than a wish. */
function refuseIdleFlags({ install, loadCheck, fromGame, modsDir, factorio }: Flags): void {
  if (loadCheck === false && !install) throw badInput("usage", "--no-load-check has a use only with --install");
  const flag = modsDir !== undefined ? "--mods-dir" : factorio !== undefined ? "--factorio" : undefined;
  if (flag && !install && !fromGame) throw badInput("usage", `${flag} has a use only with --install or --from-game`);
}

/** Reads a flag that may be repeated. */
export function repeated(value: string, earlier?: string[] | false): string[] {
  return [...(earlier || []), value];
}

export function wholeNumber(least: number, most: number): (text: string) => number {
  return (text) => {
    if (/^\d+$/.test(text) && Number(text) >= least && Number(text) <= most) return Number(text);
    throw new InvalidArgumentError(`It must be a whole number from ${least} to ${most}.`);
  };
}

/** The names in a flag that is written `A,B` and may be repeated. A known name that holds a comma is taken whole. */
export function splitNames(lists: readonly string[], known: ReadonlyMap<string, unknown>): string[] {
  return lists.flatMap((list) => (known.has(list) ? list : list.split(",").flatMap((name) => name.trim() || [])));
}
