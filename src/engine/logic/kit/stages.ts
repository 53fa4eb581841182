/**
 * The graph takes the starting items to be endless, and they are not. This plays the game without them until it is
 * stuck, lets them buy what they can, and plays on.
 */

import type { GoodId } from "../../../model/game.js";
import { appendTo } from "../../../model/queries.js";
import { switchedOff } from "../graph.js";
import { hadSomewhere, type Logic, oncePerLogic } from "../logic.js";
import { PLAYED } from "../rulebook.js";
import { inWords } from "../states.js";
import type { Trials } from "../trials.js";
import { keepUp, recycles } from "./upkeep.js";

/** A point at which play goes on only by spending from the kit. */
export interface Stage {
  /** Nonzero for each node that holds without spending. */
  sustained: Int32Array;
  /** And for each that holds with it, short of using any purchase. */
  afforded: Int32Array;
  /** Rules for what lasts once it is paid for: a machine, a technology, a catalyst, or the first turn of a loop. */
  purchases: number[];
}

export interface Kit {
  /** Empty for a game that can do without its kit. */
  stages: Stage[];
  /** The nodes within reach that are paid for once. Empty too for a game with no kit. */
  lasting: number[];
  /** The nodes of goods that only a script's steady supply can explain. */
  endless: number[];
  /** And of those that are made only of each other, as a crop is of its seed, so that the kit starts them off. */
  loops: number[];
}

/** The rules by which the starting items are had. */
export function kitRules({ book }: Logic): number[] {
  return book.startRulesWhere(({ kind }) => kind === "item");
}

export const findKit = oncePerLogic(spendKit);

function spendKit(logic: Logic): Kit {
  const { book, graph, played } = logic;
  const { heads } = graph.rules;
  const given = kitRules(logic);
  if (given.length === 0) return { stages: [], lasting: [], endless: [], loops: [] };
  const items = given.map((rule) => heads[rule]).filter((node) => book.contextOf(node) < book.places.length);
  const rulesOf = rulesByNode(logic, new Set(given));
  const lasting = [...rulesOf.keys()].filter((node) => played[node] && book.lasts(node));
  const equipped = playWithoutKit(logic, lasting);
  // A catalyst that comes back is not thereby made.
  const made = playWithoutKit(
    logic,
    lasting.filter((node) => !book.oneOffs.has(node)),
  );
  const unmade = items.filter((node) => !made[node]);
  const looping = keepUp(logic, equipped, unmade, played, switchedOff(given));
  const loops = unmade.filter((node) => looping[node]);
  const endless = unmade.filter((node) => !looping[node] && isSupplied(logic, lasting, unmade, node));

  const stages: Stage[] = [];
  const held = [...endless];
  const spending = switchedOff([...given, ...lasting.flatMap((node) => rulesOf.get(node) ?? [])]);
  for (;;) {
    const sustained = playWithoutKit(logic, held);
    const afforded = sustained.slice();
    for (const node of items) afforded[node] = -1;
    graph.spread(afforded, spending);
    const purchases = [...lasting, ...loops].flatMap((node) =>
      sustained[node] ? [] : (rulesOf.get(node) ?? []).filter((rule) => graph.rules.met(rule, afforded) !== 0),
    );
    if (purchases.length === 0) return { stages, lasting, endless, loops };
    stages.push({ sustained, afforded, purchases });
    for (const rule of purchases) held.push(heads[rule]);
  }
}

/** For each stage and for the end, a play with what has been bought so far and nothing left of the kit. */
export function kitTrials({ book, graph }: Logic, { stages, endless }: Kit): Trials[] {
  if (book.game.start.items.length === 0) return [];
  const turns = Array.from({ length: stages.length + 1 }, (_, turn) => turn);
  return inWords(turns).map((members) => ({
    members,
    play(logic, limits = []) {
      const bits = new Int32Array(logic.graph.size);
      for (const node of endless) bits[logic.book.counterpart(book, node)] = -1;
      stages.slice(0, members.at(-1)).forEach(({ purchases }, turn) => {
        const later = -1 << Math.max(0, turn + 1 - members[0]);
        for (const rule of purchases) bits[logic.book.counterpart(book, graph.rules.heads[rule])] |= later;
      });
      bits[PLAYED] = -1;
      return logic.graph.spread(bits, [...limits, ...switchedOff(kitRules(logic))]);
    },
    when: () => "without using up the starting items",
  }));
}

/** What a play reaches that has these nodes, and nothing from the kit. */
export function playWithoutKit(logic: Logic, held: number[]): Int32Array {
  return logic.graph.play(switchedOff(kitRules(logic)), held);
}

/** Of some plays with the kit, what can go on for ever: with all that they have bought, and nothing left to spend. */
export function sustainedIn(logic: Logic, bits: Int32Array): Int32Array {
  const { lasting, endless, loops } = findKit(logic);
  const bought = new Int32Array(bits.length);
  for (const node of [...lasting, ...endless]) bought[node] = bits[node];
  return keepUp(logic, bought, loops, bits, switchedOff(kitRules(logic)));
}

/** The rules that a playthrough can apply, but for the given ones and those of recycling. */
export function rulesByNode(logic: Logic, given: Set<number>): Map<number, number[]> {
  const { rules } = logic.graph;
  const rulesOf = new Map<number, number[]>();
  for (let rule = 0; rule < rules.count; rule++) {
    if (given.has(rule) || rules.met(rule, logic.played) === 0 || recycles(logic, rule)) continue;
    appendTo(rulesOf, rules.heads[rule], rule);
  }
  return rulesOf;
}

/**
 * No kit lasts for the science packs of a whole game. So where they are made of an item that is named with no count,
 * more of it comes.
 */
function isSupplied(logic: Logic, lasting: number[], unmade: number[], item: number): boolean {
  const { book, played } = logic;
  const { goods } = book.commodities;
  const { counts = {}, items, assumed } = book.game.start;
  const name = goods[book.commodityOf(item)];
  if (Object.hasOwn(counts, name) || assumed?.items.includes(name)) return false;
  const bits = playWithoutKit(logic, [...lasting, ...unmade.filter((node) => node !== item)]);
  const isLost = (good: GoodId): boolean =>
    !items.includes(good) &&
    hadSomewhere(book, played, book.commodities.of(good), "any") !== 0 &&
    hadSomewhere(book, bits, book.commodities.of(good), "any") === 0;
  const needing = book.technologies.filter(({ packs }) => packs.some(({ good }) => isLost(good)));
  return needing.length > book.technologies.length / 2;
}
