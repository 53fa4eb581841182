import { COLLECTION_SCRIPTS, THUMBNAIL_BASE64 } from "../../lua/index.js";
import { incompatibleMods, MOD_NAME, OFFICIAL_MODS } from "../../model/factorio.js";
import { PRESETS, type PresetName } from "../../model/settings/presets.js";
import { SETTINGS } from "../../model/settings/settings.js";
import { showValue } from "../../model/settings/values.js";
import { commonFiles, type Locale } from "../mod/common.js";
import { AUTHOR, COLLECTION_FILE, shown, zipOf } from "../mod/contents.js";
import { lua, luaModule } from "../mod/lua.js";
import type { OutputFile } from "../outputs.js";
import { jsonOf } from "../text.js";
import { COLLECTION_FORMAT, type Collection, seedPath } from "./collection.js";

const SHOWN_LENGTH = 200;
const CHANGELOG_RULE = "-".repeat(99);
const REMEDY = "To fit the seed to this game, paste the text that this writes: randomize port TABLE --from-game";

/** The zip, with all that the mod portal expects. */
export function collectionMod(collection: Collection): OutputFile {
  const { name, factorio, count, sets, presets, releases } = collection;
  const contents = {
    count,
    presets: presets.map((preset) => preset.name),
    sets: sets.map(({ name, mods }) => ({ name, mods, incompatible: incompatibleMods({ version: factorio, mods }) })),
  };
  const seeds = presets.flatMap((preset) =>
    preset.seeds.flatMap((texts, setIndex) =>
      texts.map((text, index): [string, string] => [seedPath(preset.name, setIndex, index), `return ${lua(text)}\n`]),
    ),
  );
  const record = { format: COLLECTION_FORMAT, ...collection, presets: presets.map(({ seeds: _, ...rest }) => rest) };
  const files = new Map<string, string | Uint8Array>([
    ["info.json", infoOf(collection)],
    ["changelog.txt", changelogOf(collection)],
    ["thumbnail.png", Uint8Array.from(atob(THUMBNAIL_BASE64), (mark) => mark.charCodeAt(0))],
    ...commonFiles({ name, version: factorio, remedy: REMEDY }, localeOf(collection)),
    ...COLLECTION_SCRIPTS,
    ["collection.lua", luaModule("What it has seeds for.", contents)],
    ...seeds,
    [COLLECTION_FILE, jsonOf(record)],
  ]);
  return zipOf({ name, version: releases[0].version, files }, 6);
}

function infoOf({ name, factorio, count, sets, presets, overrides, releases }: Collection): string {
  const games = sets.map((set) => shown(set.name, SHOWN_LENGTH)).join(" and ");
  const changes = SETTINGS.filter(({ key }) => overrides.includes(key)).map(
    ({ key, name, shape }) => `${name} ${showValue(shape, presets[0].settings[key])}`,
  );
  const hasSeveral = presets.length > 1;
  const flags = `--seed K --recipes SET${hasSeveral ? " --preset NAME" : ""}`;
  const description = [
    `Random recipes that can be finished: ${count} verified ${count === 1 ? "seed" : "seeds"} of ${games}.`,
    "Pick one by its number in the startup settings, or paste the text of any other seed.",
    `For the table and report of seed K, run: randomize open ${name}_${releases[0].version}.zip ${flags}`,
    `Its ${hasSeveral ? "presets" : "preset"}: ${presets.map((preset) => preset.name).join(", ")}`,
    ...(changes.length > 0 ? [`Its settings: ${shown(changes.join("; "), 10 * SHOWN_LENGTH)}`] : []),
  ];
  // Every mod is optional, since the script chooses among the sets. They are named to set the order of loading.
  const packs = new Set(sets.flatMap(({ mods }) => mods).filter((mod) => mod !== "base" && MOD_NAME.test(mod)));
  const official = factorio === "1.1" ? [] : OFFICIAL_MODS.filter((mod) => !packs.has(mod));
  const info = {
    name,
    version: releases[0].version,
    title: "Random recipes",
    author: AUTHOR,
    factorio_version: factorio,
    description: description.join("\n"),
    dependencies: ["base", ...[...packs].map((mod) => `? ${mod}`), ...official.map((mod) => `(?) ${mod}`)],
  };
  return jsonOf(info);
}

function changelogOf({ releases }: Collection): string {
  const lines = releases.flatMap(({ version, changes }) => [
    CHANGELOG_RULE,
    `Version: ${version}`,
    "  Features:",
    ...new Set(changes.map((change) => `    - ${shown(change, SHOWN_LENGTH).trim()}`)),
  ]);
  return `${lines.join("\n")}\n`;
}

function localeOf({ name, count, presets }: Collection): Locale {
  const choices = presets.map((preset) => [`${name}-preset-${preset.name}`, preset.name as PresetName] as const);
  const capitalized = (text: string): string => text.replace(/^./, (first) => first.toUpperCase());
  return {
    "mod-setting-name": [`${name}-seed=Seed`, `${name}-preset=Preset`, `${name}-text=Pasted seed`],
    "mod-setting-description": [
      `${name}-seed=From 1 to ${count}. A number has the same recipes in every version of this mod.`,
      `${name}-preset=The kind of game. Each preset has seeds of its own.`,
      `${name}-text=The text of any seed, from the randomizer's .txt file or its web page. It takes the place of the number.`,
    ],
    "string-mod-setting": choices.map(([key, preset]) => `${key}=${capitalized(preset)}`),
    "string-mod-setting-description": choices.map(
      ([key, preset]) => `${key}=${capitalized(PRESETS[preset]?.help ?? preset)}`,
    ),
  };
}
