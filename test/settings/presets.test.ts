import { expect, it } from "vitest";
import type { Game } from "../../src/model/game.js";
import { PRESET_NAMES } from "../../src/model/settings/presets.js";
import { rollsOf } from "../support/rolls.js";

/** A second opinion that shares no code with the verifier: it follows goods, machines and science packs, not places. */
function researchable(game: Game) {
  const goods = new Set(game.start.items);
  const researched = new Set(game.start.technologies);
  const open = new Set([...game.recipes.values()].filter(({ open }) => open).map(({ name }) => name));
  const have = (stacks: { good: string }[]) => stacks.every(({ good }) => goods.has(good));
  for (let known = -1; known < goods.size + researched.size; ) {
    known = goods.size + researched.size;
    const built = [...game.machines.values()].filter(
      ({ name, builtFrom }) => game.start.machines.includes(name) || builtFrom.some(({ item }) => goods.has(item)),
    );
    const categories = new Set([...game.handCategories, ...built.flatMap((machine) => machine.categories)]);
    const sources = [...game.sources.values()].filter(
      ({ machines }) => !machines || built.some(({ name }) => machines.includes(name)),
    );
    const recipes = [...game.recipes.values()].filter(
      (recipe) => open.has(recipe.name) && recipe.categories.some((category) => categories.has(category)),
    );
    for (const { ingredients, results } of [...sources, ...recipes]) {
      if (have(ingredients)) for (const { good } of results) goods.add(good);
    }
    for (const { name, prerequisites, packs, needs, unlocks } of game.technologies.values()) {
      const triggered = needs.every(({ kind, anyOf }) => kind !== "good" || anyOf.some((good) => goods.has(good)));
      if (!triggered || !have(packs) || !prerequisites.every((other) => researched.has(other))) continue;
      researched.add(name);
      for (const recipe of unlocks) open.add(recipe);
    }
  }
  return researched;
}

/** Every preset on the base game, and the wildest on the others. */
const RUNS = [
  ...PRESET_NAMES.map((preset) => [preset, "base-2.0"] as const),
  ["chaos", "base-1.1"],
  ["chaos", "space-age-2.1"],
] as const;

it.each(RUNS)("the preset %s cannot softlock %s", async (preset, set) => {
  const [{ original, game, checks }] = await rollsOf(set, { preset }, ["4"]);
  expect(game.recipes).not.toEqual(original.recipes);
  expect(checks).toContainEqual(expect.objectContaining({ name: "free-loops", status: "pass" }));
  const researched = researchable(game);
  expect([...researchable(original)].filter((name) => !researched.has(name))).toEqual([]);
  expect(researched).toContain("rocket-silo");
});
