import type { Game, Recipe } from "../../src/model/game.js";
import { withPrerequisites } from "../../src/model/prerequisites.js";
import { DEFAULT_SETTINGS } from "../../src/model/settings/settings.js";
import { readStored } from "../../src/stored/index.js";
import { tableOf } from "../../src/table/seal.js";
import { dataFiles } from "../../src/write/outputs.js";

export const HOSTILE = [
  'a "b" \\1',
  "]] os.exit() --[[",
  "=SUM(A1)",
  "__proto__",
  "constructor",
  "no",
  "007",
  "1e3",
  "x: y, #z",
  "歯車 ⚙️🚀",
  "a\u2028\u0085b\n9",
];

export function changed(game: Game, changes: Record<string, Partial<Recipe>>): Game {
  const recipes = [...game.recipes].map(([name, recipe]) => [
    name,
    Object.hasOwn(changes, name) ? { ...recipe, ...changes[name] } : recipe,
  ]);
  return { ...game, recipes: new Map(recipes as [string, Recipe][]) };
}

export function tableFor(
  original: Game,
  changes: Record<string, Partial<Recipe>> = {},
  { seed = "42", settings = DEFAULT_SETTINGS, prerequisites = {} } = {},
) {
  const game = withPrerequisites(changed(original, changes), new Map(Object.entries(prerequisites)));
  return tableOf({ seed, settings, original, game }, { hash: "pipe, radar" });
}

export async function readTable(content: string | Uint8Array, file = "table.json") {
  return (await readStored(Buffer.from(content), file, () => import("../../migrations/generators.js"))).table;
}

/** The table in JSON, YAML and CSV, and then the game as a set and a sheet. */
export const textsOf = (table, game: Game) => dataFiles(table, game).map(({ bytes }) => Buffer.from(bytes).toString());

export const takes = (amounts: Record<string, number>) => ({
  ingredients: Object.entries(amounts).map(([good, amount]) => ({ good, amount })),
});

/** The changes that make `batch` crafts in one. */
export function batched({ results, time }: Recipe, batch: number) {
  return { results: results.map((result) => ({ ...result, amount: result.amount * batch })), time: time * batch };
}

/** Where a localised string passes the game's limits. */
export function localisedFaults(text: unknown, depth = 1): string[] {
  if (typeof text === "string") return Buffer.byteLength(text) > 200 ? ["too long"] : [];
  if (!Array.isArray(text)) return ["not text"];
  const own = [...(text.length > 21 ? ["too many parts"] : []), ...(depth > 19 ? ["too deep"] : [])];
  return [...own, ...text.flatMap((part) => localisedFaults(part, depth + 1))];
}
