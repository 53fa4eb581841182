/** Finds the fewest gifts with which a game reaches its goals. */
import type { Logic } from "../../engine/logic/logic.js";
import { topologicalOrder } from "../../engine/logic/order.js";
import { ALWAYS, PLAYED } from "../../engine/logic/rulebook.js";
import type { Game } from "../../model/game.js";
import { canCraft, isBarred } from "../../model/queries.js";
import type { Gift } from "./gifts.js";
import type { Supply } from "./supply.js";

/** Nodes of which any one must hold. */
export type Goal = number[];

const BITS = 32;

/** Plays the game 32 times at once. `bitsOf` says in which of the plays each gift is handed out. */
export function playWith({ graph }: Logic, gifts: Gift[], bitsOf: (index: number) => number = () => -1): Int32Array {
  const bits = new Int32Array(graph.size);
  bits[PLAYED] = bits[ALWAYS] = -1;
  for (let first = true; ; first = false) {
    let gained = 0;
    gifts.forEach(({ effects }, index) => {
      const given = bitsOf(index);
      for (const { node, after } of effects) {
        if (node >= graph.size) continue;
        gained |= given & bits[after] & ~bits[node];
        bits[node] |= given & bits[after];
      }
    });
    if (gained === 0 && !first) return bits;
    graph.spread(bits);
  }
}

export function bitsMeeting(goal: Goal, bits: Int32Array): number {
  return goal.reduce((found, node) => found | bits[node], 0);
}

/**
 * Hands out everything, then takes back each gift that the goals can do without, the least likely first. What is left
 * has nothing to spare, and holds an unlikely gift only where all the likelier ones together would not do. Adding
 * gifts one at a time would stall wherever it takes several to get anywhere.
 */
export function fewestGifts<G extends Gift>(logic: Logic, likeliestFirst: G[], goals: Goal[]): G[] {
  const kept: G[] = [];
  for (let open = likeliestFirst; ; ) {
    const needed = shortestSufficientHead(logic, kept, open, goals);
    if (needed === 0) return kept.reverse();
    kept.push(open[needed - 1]);
    open = open.slice(0, needed - 1);
  }
}

/** How many of the open gifts, from the front, it takes beside the kept ones. All of them are known to suffice. */
function shortestSufficientHead(logic: Logic, kept: Gift[], open: Gift[], goals: Goal[]): number {
  let [low, high] = [0, open.length];
  for (let round = 0; low < high; round++) {
    const lengths = round === 0 ? nearTheEnd(high) : evenlyFrom(low, high);
    const gifts = [...open.slice(0, high), ...kept];
    const handedOut = new Int32Array(gifts.length).fill(-1).fill(0, 0, high);
    lengths.forEach((length, bit) => {
      for (let index = 0; index < length; index++) handedOut[index] |= 1 << bit;
    });
    const bits = playWith(logic, gifts, (index) => handedOut[index]);
    const enough = goals.reduce((all, goal) => all & bitsMeeting(goal, bits), -1);
    lengths.forEach((length, bit) => {
      if (enough & (1 << bit)) high = Math.min(high, length);
      else low = Math.max(low, length + 1);
    });
  }
  return high;
}

/** Needed gifts come in clusters, so the next is most often just before the last. */
function nearTheEnd(high: number): number[] {
  const lengths = [0];
  for (let gap = 1; gap < high && lengths.length < BITS; gap = gap < BITS / 2 ? gap + 1 : Math.ceil(gap * 1.6)) {
    lengths.push(high - gap);
  }
  return lengths;
}

function evenlyFrom(low: number, high: number): number[] {
  return Array.from({ length: BITS }, (_, bit) => low + Math.floor(((high - low) * bit) / BITS));
}

const NEARLY_ALL = 0.9;

/**
 * All research that players are meant to do, with its science packs made and automated rather than handed out, and the
 * rocket. Without those, a lab and a handful of packs would pass for a working factory.
 */
export function researchGoals({ book, played }: Logic, supply: Supply): Goal[] {
  const { game, commodities } = book;
  const off = switchedOff(game);
  const waiting = book.technologies.filter(({ name }) => !played[book.technology(name)] && !off.has(name));
  const packs = [...new Set(waiting.flatMap(({ packs }) => packs.map(({ good }) => good)))];
  const automated = book.contexts.filter(({ mode }) => mode.name === "automated");
  const packGoals = packs.flatMap((pack) => {
    const made = supply.makersOf(pack).flatMap((maker) => supply.running(maker));
    if (made.some((node) => played[node])) return [];
    return [made, automated.map(({ index }) => book.good(commodities.of(pack), index))];
  });
  const silos = [...game.machines.values()].filter(({ rocketParts }) => rocketParts !== undefined);
  const rocket = book.processes.flatMap(({ recipe }, index) =>
    recipe && silos.some((silo) => canCraft(game, silo, recipe)) ? supply.running(index) : [],
  );
  return [...waiting.map(({ name }) => [book.technology(name)]), ...packGoals, rocket];
}

/**
 * The barred technologies, and those behind them, which a pack has switched off or forgotten. Where that would be
 * nearly all of its research, a script must open the way instead.
 */
function switchedOff({ technologies, start }: Game): Set<string> {
  const barred = new Set([...technologies.values()].filter(isBarred).map(({ name }) => name));
  const off = new Set([...barred].filter((name) => !start.technologies.includes(name)));
  for (const { name, prerequisites } of topologicalOrder(technologies.values())) {
    if (prerequisites.some((earlier) => off.has(earlier)) && !start.technologies.includes(name)) off.add(name);
  }
  const behind = [...off].filter((name) => !barred.has(name)).length;
  return behind >= NEARLY_ALL * (technologies.size - barred.size) ? barred : off;
}
