import { describe, expect, it } from "vitest";
import { verify } from "../../src/engine/verify/verify.js";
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

describe.each([
  ["base-2.0", ["1", "2", "3"]],
  ["base-1.1", ["4", "5"]],
  ["space-age-2.1", ["6"]],
])("on %s", (set, seeds) => {
  it.each(PRESET_NAMES)("the preset %s cannot softlock", async (preset) => {
    for (const { original, game, settings } of await rollsOf(set, { preset }, seeds)) {
      expect(game.recipes).not.toEqual(original.recipes);
      expect(verify(original, game, settings).faults).toEqual([]);
      const researched = researchable(game);
      expect([...researchable(original)].filter((name) => !researched.has(name))).toEqual([]);
      expect(researched).toContain("rocket-silo");
    }
  });
});
