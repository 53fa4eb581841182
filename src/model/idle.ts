import type { Game, GoodId, Recipe } from "./game.js";

/**
 * The game without the hidden items that appear only in their own recycling, and without that recycling. They are the
 * editor's tools, and come and go with each patch. A game that has none is returned as it is.
 */
export function withoutIdle(game: Game): Game {
  const used = goodsInUse(game);
  const isIdle = (name: GoodId | undefined): boolean => {
    const good = name === undefined ? undefined : game.goods.get(name);
    return good?.hidden === true && !(good.fluid || good.fuel || good.module) && !used.has(good.name);
  };
  if (![...game.goods.keys()].some(isIdle)) return game;
  const recipes = new Map([...game.recipes].filter(([, recipe]) => !isIdle(onlyGoodOf(recipe))));
  const technologies = new Map(
    [...game.technologies].map(([name, technology]) => [
      name,
      { ...technology, unlocks: technology.unlocks.filter((recipe) => recipes.has(recipe)) },
    ]),
  );
  return { ...game, goods: new Map([...game.goods].filter(([name]) => !isIdle(name))), recipes, technologies };
}

/** Every good that something else mentions. */
function goodsInUse({ recipes, sources, machines, technologies, places, start }: Game): Set<string> {
  const cited = new Set([
    ...[...recipes.values()].flatMap(({ reverses }) => [reverses?.recipe, reverses?.ingredientsOf]),
    ...[...machines.values()].map(({ fixedRecipe }) => fixedRecipe),
    ...[...technologies.values()].flatMap(({ productivity = [] }) => productivity.map(({ recipe }) => recipe)),
  ]);
  const others = [...recipes.values()].filter((recipe) => cited.has(recipe.name) || onlyGoodOf(recipe) === undefined);
  const stacks = [
    ...[...others, ...sources.values()].flatMap(({ ingredients, results }) => [...ingredients, ...results]),
    ...[...technologies.values()].flatMap(({ packs }) => packs),
  ];
  const needs = [...sources.values(), ...technologies.values(), ...places.values()].flatMap((thing) => thing.needs);
  return new Set([
    ...stacks.map(({ good }) => good),
    ...needs.flatMap(({ anyOf }) => anyOf),
    ...[...machines.values()].flatMap(({ builtFrom, science = [] }) => [
      ...builtFrom.map(({ item }) => item),
      ...science,
    ]),
    ...start.items,
  ]);
}

/** The good of a recipe that takes one good and gives nothing else. */
function onlyGoodOf({ ingredients, results }: Recipe): GoodId | undefined {
  const good = ingredients.length === 1 ? ingredients[0].good : undefined;
  return results.every((result) => result.good === good) ? good : undefined;
}
