import { badInput } from "../../model/errors.js";
import { nameOfTarget, OFFICIAL_MODS } from "../../model/factorio.js";
import type { FactorioTarget } from "../../model/game.js";
import type { Dump } from "./dump.js";
import { MOD_FOLDER, sortedNames, text, visitTexts } from "./values.js";

/** The key that our mod leaves on each recipe that it rewrites. The game ignores it, and a dump keeps it. */
const MARKER = "randomized_by";
const BUILT_IN_QUALITIES = ["normal", "quality-unknown"];
const GAME_FILE_STEM = "data-raw-dump";

export function refuseSeeded(dump: Dump): void {
  const [seed] = sortedNames(dump.all("recipe").map(({ data }) => text(data[MARKER])));
  if (seed === undefined) return;
  const hint = "Disable that mod and dump the game again. --from-game does that for you.";
  throw badInput("already-randomized", `the dump was made with the seed ${seed} enabled`, { file: dump.file, hint });
}

export function targetOf(dump: Dump, raw: unknown): FactorioTarget {
  return { version: dump.version, mods: sortedNames([...officialMods(dump), ...modsInPaths(raw)]) };
}

/** Told by their prototypes, because other mods name their files whether they are on or not. */
function officialMods(dump: Dump): string[] {
  if (dump.version === "1.1") return [];
  const mods: string[] = [];
  const recycler = dump.version === "2.0" ? "quality" : "recycler";
  if (dump.has("thruster") && dump.has("space-platform-hub")) mods.push("space-age", "elevated-rails", recycler);
  if (dump.all("quality").some(({ name }) => !BUILT_IN_QUALITIES.includes(name))) mods.push("quality");
  if (dump.get("elevated-straight-rail", "elevated-straight-rail")) mods.push("elevated-rails");
  if (recycler === "recycler" && dump.get("furnace", "recycler")) mods.push(recycler);
  return mods;
}

function modsInPaths(raw: unknown): string[] {
  const mods = new Set<string>();
  visitTexts(raw, (value) => {
    const mod = MOD_FOLDER.exec(value)?.[1];
    if (mod !== undefined) mods.add(mod);
  });
  return [...mods].filter((mod) => mod !== "base" && mod !== "core" && !OFFICIAL_MODS.includes(mod));
}

/** The file's stem, unless that is the one which the game gives to every dump. */
export function gameName(file: string, target: FactorioTarget): string {
  const stem = (file.split(/[\\/]/).pop() ?? "").replace(/(\.json)?(\.gz)?$/i, "");
  return stem === "" || stem.toLowerCase().startsWith(GAME_FILE_STEM) ? nameOfTarget(target) : stem;
}
