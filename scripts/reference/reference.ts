import { createHash } from "node:crypto";
import { builtInNames, DEFAULT_SET, loadSet } from "../../src/cli/sets.js";
import { analyse, roll } from "../../src/engine/pipeline.js";
import type { Game, Result } from "../../src/model/game.js";
import { sortedByName } from "../../src/model/queries.js";
import { GENERATOR } from "../../src/model/roll.js";
import { PRESET_NAMES, type PresetName } from "../../src/model/settings/presets.js";
import { resolveSettings } from "../../src/model/settings/resolve.js";

export const REFERENCE_FILE = new URL("../../test/reference/seed-42.json", import.meta.url);

/** What seed 42 gives. */
export interface Reference {
  generator: number;
  /** Of the recipes of each built-in set, and of each preset on the default set. */
  digests: Record<string, string>;
  /** The default run in full, so that a change can be read in a diff. */
  recipes: string[];
}

export async function currentReference(): Promise<Reference> {
  const cases: [string, PresetName][] = [
    ...builtInNames().map((set): [string, PresetName] => [set, "balanced"]),
    ...PRESET_NAMES.slice(1).map((preset): [string, PresetName] => [DEFAULT_SET, preset]),
  ];
  const reference: Reference = { generator: GENERATOR, digests: {}, recipes: [] };
  for (const [set, preset] of cases) {
    const { game } = await loadSet(set);
    const lines = recipeLines(roll(analyse(game, resolveSettings({ preset })), "42").game);
    reference.digests[`${set} ${preset}`] = createHash("sha256").update(lines.join("\n")).digest("hex").slice(0, 16);
    if (set === DEFAULT_SET && preset === "balanced") reference.recipes = lines;
  }
  return reference;
}

function recipeLines(game: Game): string[] {
  const stack = ({ amount, good, chance }: Result): string =>
    `${amount} ${good}${chance ? ` by chance ${chance}` : ""}`;
  const side = (stacks: Result[]): string => stacks.map(stack).sort().join(" + ");
  return sortedByName(game.recipes.values()).map(
    ({ name, ingredients, results, time }) => `${name}: ${side(ingredients)} -> ${side(results)} in ${time} s`,
  );
}

/** Why `current` may not replace `recorded`, if it may not. A new set or preset changes no seed. */
export function objection(recorded: Reference, current: Reference): string | undefined {
  if (current.generator < recorded.generator) return `GENERATOR has fallen from ${recorded.generator}.`;
  const moved = Object.keys(recorded.digests).filter((name) => recorded.digests[name] !== current.digests[name]);
  if (moved.length === 0 || current.generator > recorded.generator) return undefined;
  return [
    `Seed 42 gives other recipes for: ${moved.join(", ")}.`,
    "If that is meant, raise GENERATOR in src/model/roll.ts and run: npm run reference",
    `If no release has carried generator ${current.generator}, run: npm run reference -- --restate`,
  ].join("\n");
}
