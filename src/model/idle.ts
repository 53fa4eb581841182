/** What a game holds that decides no recipe. */
import type { Game, GoodId, Recipe } from "./game.js";
import { referencesOf } from "./references.js";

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

/** Every good that is mentioned outside a recipe that only recycles it and that nothing depends on. */
function goodsInUse(game: Game): Set<GoodId> {
  const references = referencesOf(game);
  const lone = new Set([...game.recipes.values()].filter(onlyGoodOf).map(({ name }) => name));
  for (const { to, name, path } of references) if (to === "recipes" && path[2] !== "unlocks") lone.delete(name);
  const uses = references.filter(({ to, path }) => to === "goods" && !(path[0] === "recipes" && lone.has(path[1])));
  return new Set(uses.map(({ name }) => name));
}

/** The good of a recipe that takes one good and gives nothing else. */
function onlyGoodOf({ ingredients, results }: Recipe): GoodId | undefined {
  const good = ingredients.length === 1 ? ingredients[0].good : undefined;
  return results.every((result) => result.good === good) ? good : undefined;
}

/** The game without the speeds, fuel and power that only a factory is planned by. */
export function withoutRates(game: Game): Game {
  const each = <T>(things: Map<string, T>, strip: (thing: T) => T): Map<string, T> =>
    new Map([...things].map(([name, thing]) => [name, strip(thing)]));
  return {
    ...game,
    goods: each(game.goods, ({ fuelValue, heatCapacity, burns, ...good }) => {
      if (!good.module) return good;
      const { consumption, ...module } = good.module;
      return { ...good, module };
    }),
    machines: each(
      game.machines,
      ({ usage, drain, heating, output, solar, ratedTemperature, sourceSpeed, ...machine }) => machine,
    ),
    sources: each(game.sources, ({ time, automatedBy, ...source }) => source),
    places: each(game.places, ({ sunlight, ...place }) => place),
    technologies: each(game.technologies, ({ miningProductivity, ...technology }) => technology),
  };
}
