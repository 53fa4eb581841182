import { type Appearance, goodKey, type PrototypeKey, placeKey } from "../../model/appearance.js";
import type { Problem } from "../../model/errors.js";
import type { Game } from "../../model/game.js";
import { APPEARANCE_LIMITS, type DumpedFile, iconKeyOf, localeKindOf, noNames } from "./files.js";
import { namesIn, toldApart } from "./names.js";
import { shrunkPicture } from "./picture.js";

/** Pixels each way. A large pack gets the smaller, which is still as large as most icons are drawn. */
const [LARGE_SIDE, SMALL_SIDE] = [64, 32];
const MOST_LARGE_ICONS = 1500;

export interface LoadedAppearance {
  appearance: Appearance;
  warnings: Problem[];
}

/** The names and icons of a game's things, from what the game dumped. Of two files for one thing, the later counts. */
export async function readAppearance(game: Game, files: readonly DumpedFile[]): Promise<LoadedAppearance> {
  const keys = keysOf(game);
  const names = await readNames(files, new Set(keys));
  const iconFiles = new Map(files.map((file) => [iconKeyOf(file.path), file]));
  const drawn = keys.filter((key) => iconFiles.has(key) && hasIconOfItsOwn(game, key));
  if (names.size + drawn.length === 0) throw noNames(`there is no name or icon there for anything in ${game.name}`);
  const { warnings, ...icons } = await readIcons(drawn.map((key) => [key, iconFiles.get(key) as DumpedFile]));
  return { appearance: { names: Object.fromEntries(toldApart(names)), ...icons }, warnings };
}

/** Those that matter most to a reader come first, should the icons not all fit. */
function keysOf(game: Game): PrototypeKey[] {
  const worked = [...game.sources.keys()].map((source) => source.slice(source.indexOf("-") + 1));
  const keys: PrototypeKey[] = [
    ...[...game.goods.keys()].map((good) => goodKey(game, good)),
    ...[...game.machines.keys(), ...worked].map((name) => `entity/${name}` as const),
    ...[...game.places.keys()].map((place) => placeKey(game, place)),
    ...[...game.technologies.keys()].map((name) => `technology/${name}` as const),
    ...[...game.recipes.keys()].map((name) => `recipe/${name}` as const),
  ];
  return [...new Set(keys)];
}

/** The views draw many things with the icon of a good, which keeps a report small. */
function hasIconOfItsOwn(game: Game, key: PrototypeKey): boolean {
  const [kind, name] = [key.split("/")[0], key.slice(key.indexOf("/") + 1)];
  if (kind === "entity") return game.machines.has(name) && !game.goods.has(name);
  if (kind !== "recipe") return kind === "item" || kind === "fluid" || kind === "technology";
  const { hidden, reverses, results = [] } = game.recipes.get(name) ?? {};
  return !hidden && !reverses && !(results.length === 1 && results[0].good === name);
}

async function readNames(files: readonly DumpedFile[], wanted: Set<PrototypeKey>): Promise<Map<PrototypeKey, string>> {
  const names = new Map<PrototypeKey, string>();
  for (const file of files) {
    const kind = localeKindOf(file.path);
    if (kind) for (const [key, name] of await namesIn(file, kind, wanted)) names.set(key, name);
  }
  // In the game's order, so that a report does not depend on how a folder was listed.
  return new Map([...wanted].flatMap((key) => (names.has(key) ? [[key, names.get(key) as string]] : [])));
}

async function readIcons(
  files: [PrototypeKey, DumpedFile][],
): Promise<Omit<Appearance, "names"> & { warnings: Problem[] }> {
  const { iconBytes, pictureBytes } = APPEARANCE_LIMITS;
  const side = files.length > MOST_LARGE_ICONS ? SMALL_SIDE : LARGE_SIDE;
  const icons: Appearance["icons"] = {};
  const pictures = new Map<string, number>();
  const faults: { file: string; cause: string }[] = [];
  const full = `a report holds at most ${pictureBytes >> 20} MB of icons`;
  let room: number = pictureBytes;
  for (const [key, file] of files) {
    try {
      if (room <= 0) throw new Error(full);
      const bytes = await file.read(iconBytes);
      if (!bytes) throw new Error(`it is larger than ${iconBytes >> 20} MB`);
      const picture = shrunkPicture(bytes, side);
      if (!pictures.has(picture)) {
        room -= picture.length;
        if (room < 0) throw new Error(full);
        pictures.set(picture, pictures.size);
      }
      icons[key] = pictures.get(picture);
    } catch (error) {
      faults.push({ file: file.path, cause: error instanceof Error ? error.message : String(error) });
    }
  }
  const warnings = faults.slice(0, 1).map(({ file, cause }): Problem => {
    const hint = faults.length > 1 ? `In all, ${faults.length} icons are left out.` : undefined;
    return { code: "icon-left-out", severity: "warning", message: `this icon is left out: ${cause}`, file, hint };
  });
  return { icons, pictures: [...pictures.keys()], warnings };
}
