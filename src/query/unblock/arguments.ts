import type { Unblock } from "../../model/errors.js";
import type { Game, Machine } from "../../model/game.js";
import { compareText } from "../../model/queries.js";
import { DEFINITIONS } from "../../model/settings/definitions.js";
import { showValue } from "../../model/settings/values.js";
import { standInFor } from "../../model/stand-in.js";
import { likelySites } from "../../model/start.js";
import type { Gift } from "./gifts.js";

/** Text that a list of names, and any shell, takes as it is. */
const PLAIN = /^[\p{L}\p{N}_@=./:+-]+$/u;

export function unblockOf(game: Game, gifts: Gift[]): Unblock {
  const entries = (...kinds: Gift["kind"][]): string[] =>
    gifts
      .filter(({ kind }) => kinds.includes(kind))
      .map((gift) => entryOf(game, gift))
      .sort(compareText);
  const settings = {
    startItems: entries("item"),
    startMachines: entries("placed", "swapped"),
    startTechnologies: entries("technology"),
  };
  const keys = Object.keys(settings) as (keyof typeof settings)[];
  return { settings, arguments: keys.flatMap((key) => flagsOf(DEFINITIONS[key], settings[key])) };
}

/** A machine's bare name, where that means the same. */
function entryOf(game: Game, gift: Gift): string {
  if (gift.kind !== "placed") return gift.name;
  const machine = game.machines.get(gift.name) as Machine;
  const sites = likelySites(game, machine);
  const isImplied = sites.length === 1 && sites[0] === gift.place && standInFor(game, machine) === undefined;
  return isImplied ? gift.name : `${gift.name}@${gift.place}`;
}

/** An odd name gets a flag of its own, so that its braces or backslashes cannot swallow a comma. */
function flagsOf({ name, shape }: (typeof DEFINITIONS)["startItems"], names: string[]): string[] {
  const odd = names.filter((one) => !PLAIN.test(one)).map((one) => showValue(shape, [one]));
  const plain = names.filter((one) => PLAIN.test(one)).join(",");
  return [plain, ...odd].flatMap((value) => (value === "" ? [] : [`--${name}`, value]));
}

/** The arguments as they are typed in a POSIX shell. */
export function shellLine(args: string[]): string {
  const isPlain = (arg: string): boolean => PLAIN.test(arg.replaceAll(",", ""));
  return args.map((arg) => (isPlain(arg) ? arg : `'${arg.replaceAll("'", "'\\''")}'`)).join(" ");
}
