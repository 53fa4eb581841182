import { type Appearance, goodKey, type PrototypeKey, placeKey } from "../../model/appearance.js";
import { badInput, type Problem } from "../../model/errors.js";
import type { Game } from "../../model/game.js";
import { appendTo, compareText } from "../../model/queries.js";
import { refuseLarger } from "../limits.js";
import { APPEARANCE_LIMITS, type DumpedFile, iconKeyOf, localeKindOf, noNames } from "./files.js";
import { shrunkPicture } from "./picture.js";

/** Pixels each way. A large pack gets the smaller, which is still as large as most icons are drawn. */
const [LARGE_SIDE, SMALL_SIDE] = [64, 32];
const MOST_LARGE_ICONS = 1500;
/** `[item=coal]` and every other tag with a value, the ends of colours and fonts, and the one tag that stands alone. */
const RICH_TEXT = /\[(?:[a-z][a-z-]*=[^\][]*|[/.](?:color|font)|space-age)\]/g;
/** Control characters, and the marks that would reorder the text around a name. */
const UNSEEN = /[\p{Cc}\u202a-\u202e\u2066-\u2069]/gu;
/** What the game writes where a mod has no text for a name. */
const UNTRANSLATED = /Unknown key: ?"/;

export interface LoadedAppearance {
  appearance: Appearance;
  warnings: Problem[];
}

/** The names and icons of a game's things, from what the game dumped. Of two files for one thing, the later counts. */
export async function readAppearance(game: Game, files: readonly DumpedFile[]): Promise<LoadedAppearance> {
  const keys = keysOf(game);
  const names = await readNames(files, keys);
  const iconFiles = new Map(files.map((file) => [iconKeyOf(file.path), file]));
  const drawn = keys.filter((key) => iconFiles.has(key) && hasIconOfItsOwn(game, key));
  if (names.length + drawn.length === 0) throw noNames(`there is no name or icon there for anything in ${game.name}`);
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
  const [kind, name] = [key.split("/")[0], nameIn(key)];
  if (kind === "entity") return game.machines.has(name) && !game.goods.has(name);
  if (kind !== "recipe") return kind === "item" || kind === "fluid" || kind === "technology";
  const { hidden, reverses, results = [] } = game.recipes.get(name) ?? {};
  return !hidden && !reverses && !(results.length === 1 && results[0].good === name);
}

/** From the files of `--dump-prototype-locale`. In the order of `keys`, whatever the order of a folder. */
async function readNames(files: readonly DumpedFile[], keys: PrototypeKey[]): Promise<[PrototypeKey, string][]> {
  const texts = new Map<string, string>();
  for (const file of files) {
    const kind = localeKindOf(file.path);
    for (const [name, text] of kind ? Object.entries(await namesIn(file)) : []) {
      const plain = typeof text === "string" ? plainName(text) : "";
      if (plain) texts.set(`${kind}/${name}`, kind === "technology" ? withLevel(plain, name) : plain);
    }
  }
  return keys.filter((key) => texts.has(key)).map((key) => [key, texts.get(key) as string]);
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

/** A name as the player reads it, less the pictures and colours in it. Empty where nothing of use is left. */
export function plainName(text: string): string {
  if (UNTRANSLATED.test(text)) return "";
  const { nameLength } = APPEARANCE_LIMITS;
  const bare = text.slice(0, 20 * nameLength).replace(RICH_TEXT, "");
  const letters = [...bare.replace(UNSEEN, " ").replace(/\s+/g, " ").trim()];
  return letters.length > nameLength ? `${letters.slice(0, nameLength - 1).join("")}…` : letters.join("");
}

async function namesIn({ path: file, read }: DumpedFile): Promise<object> {
  const { localeBytes } = APPEARANCE_LIMITS;
  const bytes = await read(localeBytes);
  refuseLarger(bytes?.length ?? Infinity, localeBytes, "a file of names", file);
  const refuse = (message: string): Error =>
    badInput("bad-names", message, { file, hint: "Have the game write it again: factorio --dump-prototype-locale" });
  let content: { names?: unknown } | null;
  try {
    content = JSON.parse(new TextDecoder().decode(bytes));
  } catch {
    throw refuse("this is not JSON; it may have been cut short");
  }
  // A kind of which nothing has a name is an empty object.
  const names = content && typeof content === "object" && Object.keys(content).length === 0 ? {} : content?.names;
  if (typeof names !== "object" || names === null) throw refuse("this has no map of names");
  return names;
}

/** The levels of a technology may share one text, to which the game adds the number. */
function withLevel(title: string, name: string): string {
  const level = /-(\d+)$/.exec(name)?.[1];
  return level === undefined || title.match(/\d+/g)?.map(Number).includes(Number(level)) ? title : `${title} ${level}`;
}

/** The game tells namesakes apart by their pictures. Here all but the plainest get their internal name too. */
function toldApart(names: [PrototypeKey, string][]): [PrototypeKey, string][] {
  const namesakes = new Map<string, [PrototypeKey, string][]>();
  for (const [key, title] of names) appendTo(namesakes, `${key.split("/")[0]}/${title}`, [key, title]);
  return [...namesakes.values()].flatMap((alike) =>
    alike
      .sort(([a], [b]) => a.length - b.length || compareText(a, b))
      .map(([key, title], index): [PrototypeKey, string] => [key, index === 0 ? title : `${title} (${nameIn(key)})`]),
  );
}

function nameIn(key: string): string {
  return key.slice(key.indexOf("/") + 1);
}
