import type { FactorioTarget, FactorioVersion } from "../../model/game.js";
import { OFFICIAL_MODS } from "../../model/official-mods.js";
import type { ModFacts, Table } from "../table.js";

export const MOD_VERSION = "1.0.0";
/** At four bytes each, this many fit in a title. */
const SHOWN_SEED_LENGTH = 19;
/** Any other name would be read as a prefix or a version in a dependency. */
export const MOD_NAME = /^(?![!?(~+\s])[^<>=\p{Cc}]+(?<!\s)$/u;

/** The official mods that rewrite the recipes of others, or make recycling recipes from them. */
const REWRITERS: Record<FactorioVersion, string[]> = {
  "1.1": [],
  "2.0": ["quality", "space-age"],
  "2.1": ["quality", "recycler", "space-age"],
};

export function incompatibleMods({ version, mods }: FactorioTarget): string[] {
  return REWRITERS[version].filter((mod) => !mods.includes(mod));
}

export function infoOf(table: Table, facts: ModFacts, name: string): string {
  const seed = shown(table.seed, SHOWN_SEED_LENGTH);
  const about = `Random recipes for ${shown(table.set?.name ?? "", 100)}, seed ${shown(table.seed, 200)}.`;
  const identity =
    name === table.name
      ? [`Hash: ${shown(table.hash ?? "", 400)}`, `Code: ${shown(table.code ?? "", 2000)}`]
      : ["Its table was edited by hand, so no hash or code describes it."];
  const info = {
    name,
    version: MOD_VERSION,
    title: `Random recipes: ${seed}`,
    author: "factorio-recipe-randomizer",
    factorio_version: facts.version,
    description: [about, ...identity].join("\n"),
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
function shown(text: string, length: number): string {
  const marks = [
    ...text
      .replace(/[^ -~\u00a0-\u2027\u202a-\uffff]/g, " ")
      .replaceAll("[", "(")
      .replaceAll("]", ")"),
  ];
  return marks.length > length ? `${marks.slice(0, length).join("")}...` : marks.join("");
}
