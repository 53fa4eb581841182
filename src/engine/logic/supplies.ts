/**
 * A place that takes a script to get going may get goods from it too, and be closed to imports for a time. The data then
 * shows recipes that live on imports, where in play they live on the script. So whatever such a place needs for its own
 * work and cannot make alone is supposed to be a gift there, which no recipe may come to need.
 */

import type { GoodId, Machine } from "../../model/game.js";
import { appendTo } from "../../model/queries.js";
import { startSites } from "../../model/start.js";
import type { Context } from "./contexts.js";
import type { Supplies } from "./gifts.js";
import { switchedOff } from "./graph.js";
import { findKit } from "./kit/stages.js";
import { type Logic, runsSomewhere } from "./logic.js";
import { netFlows } from "./processes.js";
import { ALWAYS, NEVER, PLAYED } from "./rulebook.js";
import { providedKey } from "./rules/machines.js";
import { reached } from "./rules/places.js";
import { inputNode } from "./rules/production.js";
import { rocketKey, rocketRecipes, silosOf } from "./rules/travel.js";
import { inWords } from "./states.js";

/** By context. `gifted` is the plain game with all its other gifts. */
export function findSupplies(plain: Logic, gifted: Logic): Map<number, Supplies> {
  const { book } = plain;
  const supplies = new Map<number, Supplies>();
  for (const places of inWords(book.places.filter(({ place }) => !place.home))) {
    const before = playWithoutPlaces(gifted, places);
    const unaided = playUnaided(plain, playWithoutPlaces(plain, places));
    places.forEach((context, bit) => {
      if (!needsScript(plain, context, (node) => ((unaided[node] >>> bit) & 1) === 1)) return;
      const isBehind = (process: number): boolean => !((runsSomewhere(gifted.book, before, process) >>> bit) & 1);
      for (const alone of book.contexts) {
        if (alone.place !== context.place || alone.mode.imports || alone.mode.name === "unpowered") continue;
        const found = suppliesAt(gifted, context, alone, isBehind);
        if (found.given.size > 0) supplies.set(alone.index, found);
      }
    });
  }
  return supplies;
}

/** In each bit, a play that never gets to one of the places. */
function playWithoutPlaces({ book, graph }: Logic, places: Context[]): Int32Array {
  const bitsOf = new Map(places.map(({ place }, bit) => [reached(book, place), ~(1 << bit)]));
  const { heads } = graph.rules;
  const arrivals = [...heads.keys()].filter((rule) => bitsOf.has(heads[rule]));
  return graph.play(arrivals.map((rule) => ({ rule, bits: bitsOf.get(heads[rule]) as number })));
}

/** Plays on with what lasts of those plays, and with no more help from the start. */
function playUnaided(logic: Logic, before: Int32Array): Int32Array {
  const { book, graph } = logic;
  const bits = before.map((held, node) => (node === PLAYED || book.lasts(node) ? held : 0));
  for (const node of [...findKit(logic).loops, ...findKit(logic).endless]) bits[node] = before[node];
  return graph.spread(bits, switchedOff(book.startRulesWhere(() => true)));
}

/** Whether a player who gets there, imports and all, has no energy or cannot run a recipe that is not for home. */
function needsScript({ book, setups }: Logic, context: Context, holds: (node: number) => boolean): boolean {
  const { game } = book;
  const { name } = context.place;
  if (!holds(reached(book, context.place))) return false;
  if (game.start.machines.some((machine) => startSites(game, game.machines.get(machine) as Machine).includes(name)))
    return true;
  const home = book.places.find(({ place }) => place.home) as Context;
  const hasEnergy = (kind: "power" | "heat", at: Context): boolean => holds(book.find(providedKey(kind, at)) ?? ALWAYS);
  if ((hasEnergy("power", home) && !hasEnergy("power", context)) || (context.place.cold && !hasEnergy("heat", context)))
    return true;
  const suits = (process: number, { index }: Context): boolean =>
    book.process(process, index) !== NEVER && setups[process].workers[index] !== NEVER;
  return book.processes.some(
    ({ recipe }, index) =>
      recipe &&
      !recipe.reverses &&
      suits(index, context) &&
      !suits(index, home) &&
      setups[index].conditions.every(holds) &&
      !holds(book.process(index, context.index)),
  );
}

/**
 * What the recipes that run only there cannot get there. At a place that is left by rocket a player could be stranded,
 * so there it takes in more: the rocket, all recipes that lie behind the place, and each way to their ingredients that
 * its machines can work, since a script may as well bring a part of a part.
 */
function suppliesAt(logic: Logic, any: Context, alone: Context, isBehind: (process: number) => boolean): Supplies {
  const { book, played, setups } = logic;
  const livesOnImports = (process: number): boolean => {
    const { recipe } = book.processes[process];
    return (
      recipe !== undefined &&
      !recipe.reverses &&
      netFlows(book.processes[process]).some(({ amount }) => amount > 0) &&
      played[book.process(process, any.index)] !== 0 &&
      !played[book.process(process, alone.index)]
    );
  };
  const hasMachine = (process: number): boolean => played[setups[process].workers[alone.index]] !== 0;
  const imported = [...book.processes.keys()].filter(livesOnImports);
  const isExit = played[book.find(rocketKey(any)) ?? NEVER] !== 0;
  const rocket = silosOf(book).flatMap((silo) => rocketRecipes(book, silo));
  const runsOnlyHere = (process: number): boolean =>
    book.places.every(({ index }) => index === any.index || !played[book.process(process, index)]);
  const wantedBy = imported.filter((process) =>
    isExit ? isBehind(process) || rocket.includes(process) : runsOnlyHere(process),
  );
  const makers = new Map<GoodId, number[]>();
  for (const process of isExit ? imported.filter(hasMachine) : []) {
    for (const { commodity } of book.processes[process].outputs)
      appendTo(makers, book.commodities.goods[commodity], process);
  }

  const given: Supplies["given"] = new Map();
  const wanted = new Set(wantedBy);
  for (const process of wanted) {
    const lacking = book.processes[process].inputs.filter((input) => !played[inputNode(book, input, alone)]);
    const goods = new Set(lacking.map(({ commodity }) => book.commodities.goods[commodity]));
    given.set(process, { goods, machine: !hasMachine(process) });
    for (const good of goods) for (const maker of makers.get(good) ?? []) wanted.add(maker);
  }
  return { wantedBy, given };
}
