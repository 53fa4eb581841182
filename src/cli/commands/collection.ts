import { type Command, Option } from "commander";
import { collectionOn, MOST_SEEDS } from "../../api/collection/collection.js";
import type { CollectionOptions } from "../../api/collection/orders.js";
import { setOf } from "../../api/sets/sets.js";
import type { PresetName } from "../../model/settings/presets.js";
import type { Layer } from "../../model/settings/resolve.js";
import { readFile } from "../../node/files.js";
import { NODE } from "../../node/platform.js";
import { writeMods } from "../../node/seed-files.js";
import { randomizeMany } from "../../node/series/index.js";
import { LIMITS } from "../../read/limits.js";
import { repeated, setHelp, wholeNumber } from "../flags.js";
import { loadSet } from "../inputs.js";
import { warn, warningsSoFar } from "../problems.js";
import { seriesProgress } from "../progress.js";
import { addSettingsOptions } from "../settings-options.js";
import { print, printJson } from "../terminal.js";
import { count, describeFiles } from "../text/phrases.js";

interface CollectionFlags extends Pick<CollectionOptions, "count" | "gameVersion" | "name"> {
  recipes?: string[];
  update?: string[];
  preset?: PresetName[];
  out: string;
  json?: true;
}

export const commands = { collection: define };

function define(command: Command): void {
  const gameVersion = new Option("--game-version <version>", "take all the built-in sets of this one (default: 2.0)");
  const updateHelp = "keep this collection's seeds, name and settings, and add to it (may be repeated)";
  command
    .requiredOption("--count <n>", "it holds the seeds 1 to this, for each set and preset", wholeNumber(1, MOST_SEEDS))
    .option("--recipes <set>", `${setHelp()} (may be repeated; each version of the game gets a zip)`, repeated)
    .addOption(gameVersion.choices(["1.1", "2.0", "2.1"]).conflicts(["recipes", "update"]))
    .option("--update <zip>", updateHelp, repeated)
    .option("--name <name>", "the mod's name on the portal (default: random-recipes-collection, with a digest)")
    .option("--out <dir>", "where the zip goes", "mods-out");
  const settings = addSettingsOptions(command);
  const preset = command.options.find(({ long }) => long === "--preset") as Option;
  preset.argParser(repeated).description += " (may be repeated; players then choose one in the game)";
  command.action(async (flags: CollectionFlags) => collect(flags, await settings.stated()));
}

async function collect(flags: CollectionFlags, stated: Layer): Promise<void> {
  const { name, gameVersion, recipes = [], update = [], out, json } = flags;
  const options = {
    ...{ count: flags.count, name, gameVersion, ...stated },
    // As for a single seed, the flag replaces the preset of a file.
    ...(flags.preset && { preset: undefined, presets: flags.preset }),
    update: update.map((fileName) => ({ fileName, bytes: readFile(fileName, LIMITS.fileBytes) })),
    sets: await Promise.all([...new Set(recipes)].map(async (set) => setOf(await loadSet(set)))),
  };
  const mods = await collectionOn(NODE, randomizeMany, options, { onProgress: seriesProgress(), onWarning: warn });
  const files = await writeMods(out, mods);
  if (json) {
    const about = mods.map(({ fileName: _, bytes: __, ...mod }, index) => ({ ...mod, file: files[index] }));
    return printJson({ count: flags.count, files, mods: about, warnings: warningsSoFar() });
  }
  for (const { name, version, sets, presets } of mods) {
    print(`${name} ${version}: ${count(flags.count, "verified seed")} of ${sets.join(" and ")}`, "bold");
    if (presets.length > 1) print(`It has them for each of the presets ${presets.join(", ")}.`);
  }
  print([...describeFiles({ files }), "Then pick a seed in the game, under Settings > Mod settings > Startup."]);
}
