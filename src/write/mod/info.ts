import { incompatibleMods, MOD_NAME, OFFICIAL_MODS } from "../../model/factorio.js";
import type { ModFacts } from "../../table/table.js";
import type { ModTable } from "./mod-table.js";

export const AUTHOR = "factorio-recipe-randomizer";
/** At four bytes each, this many fit in a title. */
const SHOWN_SEED_LENGTH = 19;

export function infoOf(table: ModTable): string {
  const { name, version, hash, factorio: facts } = table;
  const seed = shown(table.seed, SHOWN_SEED_LENGTH);
  const about = `Random recipes for ${shown(table.set.name, 100)}, seed ${shown(table.seed, 200)}.`;
  const patch = facts.patch === undefined ? [] : [`Made for Factorio ${facts.patch}.`];
  const info = {
    name,
    version,
    title: `Random recipes: ${seed}`,
    author: AUTHOR,
    factorio_version: facts.version,
    description: [about, ...patch, ...(hash ? [`Hash: ${shown(hash, 400)}`] : [])].join("\n"),
    dependencies: dependenciesOf(facts),
  };
  return `${JSON.stringify(info, null, 2)}\n`;
}

/**
 * A pack's mods only set the order of loading: the list may name mods that touch no recipe, and one that matters
 * shows when the recipes are compared.
 */
function dependenciesOf(facts: ModFacts): string[] {
  const mods = facts.mods.filter((mod) => mod !== "base" && MOD_NAME.test(mod));
  return [
    "base",
    ...mods.map((mod) => (OFFICIAL_MODS.includes(mod) ? mod : `? ${mod}`)),
    ...incompatibleMods(facts).map((mod) => `! ${mod}`),
  ];
}

/** One short line in which the game finds no rich-text tag. */
export function shown(text: string, length: number): string {
  const marks = [
    ...text
      .replace(/[^ -~\u00a0-\u2027\u202a-\uffff]/g, " ")
      .replaceAll("[", "(")
      .replaceAll("]", ")"),
  ];
  return marks.length > length ? `${marks.slice(0, length).join("")}...` : marks.join("");
}
