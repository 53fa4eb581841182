/**
 * What is out of reach in the data may well be had in play, from a script. This supposes a gift for each such thing,
 * so that the guarantee can cover all that it might make.
 */

import type { GoodId, Machine, Recipe } from "../../model/game.js";
import { unlockedRecipes } from "../../model/queries.js";
import { type Gifts, NO_GIFTS } from "./gifts.js";
import { switchedOff } from "./graph.js";
import { buildLogic, hadSomewhere, type Logic, oncePerLogic } from "./logic.js";
import { type Playthrough, play } from "./playthrough.js";
import { netFlows } from "./processes.js";
import { ALWAYS, type Rulebook } from "./rulebook.js";
import { builtKey, providedKey } from "./rules/machines.js";
import { reached } from "./rules/places.js";
import { findSupplies } from "./supplies.js";

/** The game with every gift. Its goods, processes and technologies have the same nodes as the plain game's. */
export interface Scripted {
  logic: Logic;
  playthrough: Playthrough;
}

/** None for a game in which a script could add nothing. */
export const withScripts = oncePerLogic((plain): Scripted | undefined => {
  const logic = supposeGifts(plain);
  if (logic === plain) return undefined;
  const playthrough = play(logic);
  logic.graph.visitIn(playthrough.order);
  return { logic, playthrough };
});

/**
 * Causes come before their effects. A good that a gift lets the player make at one place is not supposed to turn up at
 * all the others too, which would tie down recipes there for nothing.
 */
function supposeGifts(plain: Logic): Logic {
  const { book } = plain;
  // An assumed start is one guess among many, so whatever it takes to be built may be a gift instead.
  const played = plain.graph.play(switchedOff(book.startRulesWhere((start) => start.assumed)));
  const wanted = wantedGoods(book);
  const yielded = new Set(
    book.processes.flatMap(({ recipe, outputs }) =>
      recipe?.reverses ? [] : outputs.map(({ commodity }) => book.commodities.goods[commodity]),
    ),
  );
  const lacking = (bits: Int32Array): GoodId[] =>
    [...wanted].filter((good) => !hadSomewhere(book, bits, book.commodities.of(good), "any"));
  const first: Gifts = {
    ...NO_GIFTS,
    machines: new Set(unbuiltMachines(book, played)),
    recipes: new Set(lockedRecipes(book)),
    goods: new Set(lacking(played).filter((good) => !yielded.has(good))),
    power: new Set(placesWithout(book, played, "power")),
    heat: new Set(placesWithout(book, played, "heat")),
  };
  const logic = countOf(first) > 0 ? buildLogic(book.game, { gifts: first }, plain) : plain;

  const bits = logic.played.slice();
  function handOut<T extends { name: string }>(things: T[], nodeOf: (thing: T) => number): Set<string> {
    const unreached = things.filter((thing) => !bits[nodeOf(thing)]);
    for (const thing of unreached) bits[nodeOf(thing)] = -1;
    if (unreached.length > 0) logic.graph.spread(bits);
    return new Set(unreached.map(({ name }) => name));
  }
  const technologies = handOut(book.technologies, ({ name }) => book.technology(name));
  const places = handOut([...book.game.places.values()], (place) => reached(logic.book, place));
  const all = { ...first, technologies, places, goods: new Set([...first.goods, ...lacking(bits)]) };
  const whole = countOf(all) > countOf(first) ? buildLogic(book.game, { gifts: all }, logic) : logic;
  const supplies = findSupplies(plain, whole);
  return supplies.size > 0 ? buildLogic(book.game, { gifts: { ...all, supplies } }, whole) : whole;
}

function countOf(gifts: Gifts): number {
  return Object.values(gifts).reduce((count, names) => count + names.size, 0);
}

/** Those that something has a use for. */
function unbuiltMachines(book: Rulebook, played: Int32Array): string[] {
  // The map editor's sources of energy are in every game, and no script's doing.
  const isEditors = ({ provides, places, builtFrom }: Machine): boolean =>
    provides !== undefined &&
    places === undefined &&
    builtFrom.length > 0 &&
    builtFrom.every(({ item }) => book.game.goods.get(item)?.hidden);
  return [...book.game.machines.values()]
    .filter((machine) => {
      const nodes = book.places.flatMap((context) => book.find(builtKey(machine, context)) ?? []);
      return nodes.length > 0 && !nodes.some((node) => played[node]) && !isEditors(machine);
    })
    .map(({ name }) => name);
}

/** Those that nothing unlocks. A pack retires a recipe by hiding it, unless some machine is made for it. */
function lockedRecipes({ game }: Rulebook): string[] {
  const unlocked = unlockedRecipes(game);
  const fixed = new Set([...game.machines.values()].map(({ fixedRecipe }) => fixedRecipe));
  const isShown = ({ hidden, results }: Recipe): boolean =>
    !hidden && results.some(({ good }) => !game.goods.get(good)?.hidden);
  return [...game.recipes.values()]
    .filter((recipe) => !recipe.open && !unlocked.has(recipe.name) && (isShown(recipe) || fixed.has(recipe.name)))
    .map(({ name }) => name);
}

/** The goods that something else is made of. Every item can be recycled or scrapped, even the editor's. */
function wantedGoods({ game, processes, commodities }: Rulebook): Set<GoodId> {
  const wanted = new Set<GoodId>();
  for (const process of processes) {
    if (process.recipe?.reverses || !netFlows(process).some(({ amount }) => amount > 0)) continue;
    for (const { commodity } of process.inputs) {
      const good = commodities.goods[commodity];
      if (!(process.recipe?.hidden && game.goods.get(good)?.hidden)) wanted.add(good);
    }
  }
  for (const { name, fuel, hidden } of game.goods.values()) if (fuel && !hidden) wanted.add(name);
  return wanted;
}

/** The places that have a use for the energy, and cannot get it even with imports. */
function placesWithout(book: Rulebook, played: Int32Array, kind: "power" | "heat"): string[] {
  return book.places
    .filter((context) => !played[book.find(providedKey(kind, context)) ?? ALWAYS])
    .map(({ place }) => place.name);
}
