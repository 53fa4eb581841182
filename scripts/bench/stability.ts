// How much of a base-game seed one small change moves. Argument: the number of changes of each kind.
import { readFileSync } from "node:fs";
import seedrandom from "seedrandom";
import { analyse, roll } from "../../src/engine/pipeline.js";
import type { Game, Recipe } from "../../src/model/game.js";
import { isSameRecipe } from "../../src/model/queries.js";
import { DEFAULT_SETTINGS, type Settings } from "../../src/model/settings/settings.js";
import { readGame } from "../../src/read/index.js";

const SET = "recipes/base-2.0.yaml";
const A_FIFTH = 0.2;

const count = Number(process.argv[2] ?? 20);
const { game } = await readGame(readFileSync(SET), SET);
const analysis = analyse(game, DEFAULT_SETTINGS);
const random = seedrandom("stability");
const { briefs } = analysis.crawlPlan;
const anyRecipe = (): Recipe => briefs[Math.floor(random() * briefs.length)].recipe;

/** A new item, which takes twice what the recipe does and unlocks with it. */
function withOneMore(model: Recipe): Game {
  const name = "one-more";
  const ingredients = model.ingredients.map((one) => ({ ...one, amount: 2 * one.amount }));
  const technologies = [...game.technologies.values()].map((one) =>
    one.unlocks.includes(model.name) ? { ...one, unlocks: [...one.unlocks, name] } : one,
  );
  return {
    ...game,
    goods: new Map([...game.goods, [name, { name, stack: 50 }]]),
    recipes: new Map([...game.recipes, [name, { ...model, name, ingredients, results: [{ good: name, amount: 1 }] }]]),
    technologies: new Map(technologies.map((one) => [one.name, one])),
  };
}

const changes: Record<string, (recipe: Recipe) => [Game, Partial<Settings>]> = {
  "one more recipe": (recipe) => [withOneMore(recipe), {}],
  "one banned good": ({ results }) => [game, { ban: [results[0].good] }],
  "one kept recipe": ({ name }) => [game, { keep: [name] }],
};

const seeds = Array.from({ length: count }, (_, seed) => [...roll(analysis, `${seed}`).game.recipes.values()]);
for (const [kind, change] of Object.entries(changes)) {
  const shares = seeds.map((before, seed) => {
    const [changed, settings] = change(anyRecipe());
    const { recipes } = roll(analyse(changed, { ...DEFAULT_SETTINGS, ...settings }), `${seed}`).game;
    return before.filter((recipe) => !isSameRecipe(recipe, recipes.get(recipe.name) as Recipe)).length / before.length;
  });
  const percents = shares.map((share) => Math.round(100 * share)).sort((a, b) => a - b);
  const under = shares.filter((share) => share < A_FIFTH).length;
  console.log(`${kind}: median ${percents[count >> 1]}%, most ${percents.at(-1)}%, under a fifth ${under} of ${count}`);
}
