import type { Game, Recipe } from "../model/game.js";
import { addedPrerequisites, withPrerequisites } from "../model/prerequisites.js";
import { byName } from "../model/queries.js";
import type { Decision, Roll } from "../model/roll.js";
import { gameFromJson, gameToJson } from "./game-json.js";

/** Among the site's files, where the command line finds it too. */
export const TEMPLATE_FILE = "report.template";
/** Where the seed goes in the template: the body of a script element that holds data and never runs. */
export const SEED_SLOT = "<!--seed-->";
/** Of the like element that holds a player's names and icons. */
export const APPEARANCE_ID = "appearance";

/** What a seed is known by. */
export interface Labels {
  /** Of the mod and of every file. */
  name: string;
  /** Empty for edits that the verifier refused. */
  code: string;
  hash: string;
  version: string;
}

/** All that the views are given. They work out the rest, and only when it is asked for. */
export interface Seed extends Roll, Labels {}

interface Packed extends Omit<Seed, "original" | "game" | "decisions"> {
  changed: Recipe[];
  prerequisites: [string, string[]][];
  decisions: [string, Decision][];
}

/**
 * Two lines of JSON: the original game, then the rest. The text always travels with the script that reads it, so it
 * needs no version.
 */
export function packSeed({ original, game, decisions, ...rest }: Roll, labels: Labels): string {
  const changed = [...game.recipes.values()].filter((recipe) => recipe !== original.recipes.get(recipe.name));
  const prerequisites = [...addedPrerequisites(original, game)];
  const packed: Packed = { ...labels, ...rest, changed, prerequisites, decisions: [...decisions] };
  return `${gameToJson(original)}\n${JSON.stringify(packed)}`;
}

export function unpackSeed(text: string): Seed {
  const [first, second] = text.split("\n");
  const original = gameFromJson(first);
  const { changed, prerequisites, decisions, ...rest }: Packed = JSON.parse(second);
  const game: Game = { ...original, recipes: new Map([...original.recipes, ...byName(changed)]) };
  return { ...rest, original, game: withPrerequisites(game, new Map(prerequisites)), decisions: new Map(decisions) };
}
