/** What a seed's own mod and a collection have in common. */
import { COMMON_SCRIPTS } from "../../lua/index.js";
import { OFFICIAL_MODS } from "../../model/factorio.js";
import type { FactorioVersion } from "../../model/game.js";
import { luaModule } from "./lua.js";

const TOOLTIPS = "random-recipes-tooltips";

/** Lines of the form `key=text`, by their section. */
export type Locale = Record<string, string[]>;

const LOCALE: Locale = {
  "random-recipes": ["before=Before:"],
  "mod-setting-name": [`${TOOLTIPS}=Show the old ingredients`],
  "mod-setting-description": [`${TOOLTIPS}=The tooltip of a changed recipe says what it took before.`],
};

interface ThisMod {
  name: string;
  version: FactorioVersion;
  /** What a player does where the game is not the seed's. */
  remedy: string;
}

export function commonFiles(thisMod: ThisMod, ownLocale: Locale = {}): [path: string, text: string][] {
  const official = new Map(["base", ...OFFICIAL_MODS].map((mod) => [mod, 1]));
  // A locale file may open each section once.
  const locale = Object.keys({ ...LOCALE, ...ownLocale }).flatMap((section) => [
    `[${section}]`,
    ...(ownLocale[section] ?? []),
    ...(LOCALE[section] ?? []),
  ]);
  return [
    ["locale/en/locale.cfg", `${locale.join("\n")}\n`],
    ...COMMON_SCRIPTS,
    ["this-mod.lua", luaModule("The mod and its game.", { ...thisMod, tooltips: TOOLTIPS, official })],
  ];
}
