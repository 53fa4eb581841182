import { PROTOTYPE_KINDS, type PrototypeKey, type PrototypeKind } from "../../model/appearance.js";
import { badInput, type RandomizerError } from "../../model/errors.js";
import { MEGABYTE } from "../limits.js";

export const APPEARANCE_LIMITS = {
  /** In the folders of icons together. */
  files: 200_000,
  localeBytes: 32 * MEGABYTE,
  /** Characters. A longer name is cut. */
  nameLength: 200,
  iconBytes: MEGABYTE,
  /** Pixels each way. */
  iconSide: 1024,
  /** All the icons of one report, shrunk and as text. */
  pictureBytes: 32 * MEGABYTE,
} as const;

/** A file that may be one of the game's, on a disk or in a browser. Only those that are wanted are read. */
export interface DumpedFile {
  /** It ends as it does in script-output: `item-locale.json` or `item/iron-plate.png`. */
  path: string;
  /** Gives nothing where the file is larger than `limit` bytes. */
  read: (limit: number) => Promise<Uint8Array | undefined>;
}

export const OUTPUT_FOLDER = "script-output";

export function noNames(message: string): RandomizerError {
  const hint =
    "Run factorio --dump-prototype-locale, then factorio --dump-icon-sprites, and give their script-output folder.";
  return badInput("no-names", message, { hint });
}

export function isPrototypeKind(name: string): name is PrototypeKind {
  return (PROTOTYPE_KINDS as readonly string[]).includes(name);
}

export function localeKindOf(path: string): PrototypeKind | undefined {
  const kind = /([^\\/]+)-locale\.json$/.exec(path)?.[1] ?? "";
  return isPrototypeKind(kind) ? kind : undefined;
}

export function iconKeyOf(path: string): PrototypeKey | undefined {
  const [kind = "", file = ""] = path.split(/[\\/]/).slice(-2);
  return isPrototypeKind(kind) && file.endsWith(".png") ? `${kind}/${file.slice(0, -".png".length)}` : undefined;
}
