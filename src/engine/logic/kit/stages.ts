/**
 * The graph takes the starting items to be endless, and they are not. This plays the game without them until it is
 * stuck, lets them buy what they can, and plays on.
 */
import type { GoodId } from "../../../model/game.js";
import { appendTo } from "../../../model/queries.js";
import { hadSomewhere, type Logic } from "../logic.js";
import { PLAYED } from "../rulebook.js";
import { inWords } from "../states.js";
import type { Trials } from "../trials.js";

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
  /** The nodes of goods that only a script's steady supply can explain. */
  endless: number[];
}

/** The rules by which the starting items are had. */
export function kitRules({ book, graph }: Logic): number[] {
  if (book.game.start.items.length === 0) return [];
  const kit = book.processes.length - 1;
  return book.contexts.flatMap(({ index }) => [...graph.usersOf(book.process(kit, index))]);
}

export function findKit(logic: Logic): Kit {
  const { book, graph, played } = logic;
  const { heads } = graph.rules;
  const given = kitRules(logic);
  if (given.length === 0) return { stages: [], endless: [] };
  const items = given.map((rule) => heads[rule]).filter((node) => book.contextOf(node) < book.places.length);
  const rulesOf = rulesByNode(logic, new Set(given));
  const lasting = [...rulesOf.keys()].filter((node) => played[node] && book.lasts(node));
  const equipped = playWithoutKit(logic, lasting);
  const unmade = items.filter((node) => !equipped[node]);
  const loops = selfSustaining(logic, lasting, unmade, rulesOf);
  const endless = unmade.filter((node) => !loops.includes(node) && isSupplied(logic, lasting, unmade, node));

  const stages: Stage[] = [];
  const held = [...endless];
  const spending = [...given, ...lasting.flatMap((node) => rulesOf.get(node) ?? [])];
  for (;;) {
    const sustained = playWithoutKit(logic, held);
    const afforded = sustained.slice();
    for (const node of items) afforded[node] = -1;
    graph.limiting(
      spending,
      () => 0,
      () => graph.spread(afforded),
    );
    const purchases = [...lasting, ...loops].flatMap((node) =>
      sustained[node] ? [] : (rulesOf.get(node) ?? []).filter((rule) => graph.rules.met(rule, afforded) !== 0),
    );
    if (purchases.length === 0) return { stages, endless };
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
    play(logic) {
      const bits = new Int32Array(logic.graph.size);
      for (const node of endless) bits[logic.book.counterpart(book, node)] = -1;
      stages.slice(0, members.at(-1)).forEach(({ purchases }, turn) => {
        const later = -1 << Math.max(0, turn + 1 - members[0]);
        for (const rule of purchases) bits[logic.book.counterpart(book, graph.rules.heads[rule])] |= later;
      });
      return spreadWithoutKit(logic, bits);
    },
    when: () => "without using up the starting items",
  }));
}

/** What a play reaches that has these nodes, and nothing from the kit. */
export function playWithoutKit(logic: Logic, held: number[]): Int32Array {
  const bits = new Int32Array(logic.graph.size);
  for (const node of held) bits[node] = -1;
  return spreadWithoutKit(logic, bits);
}

function spreadWithoutKit(logic: Logic, bits: Int32Array): Int32Array {
  bits[PLAYED] = -1;
  return logic.graph.limiting(
    kitRules(logic),
    () => 0,
    () => logic.graph.spread(bits),
  );
}

/** The rules that a playthrough can apply, but for those of the kit and of recycling, which only gives back. */
export function rulesByNode({ book, graph, played }: Logic, given: Set<number>): Map<number, number[]> {
  const { count, heads, starts, needs } = graph.rules;
  const rulesOf = new Map<number, number[]>();
  for (let rule = 0; rule < count; rule++) {
    if (given.has(rule) || graph.rules.met(rule, played) === 0) continue;
    const recycles = !book.lasts(heads[rule]) && book.processes[book.processOf(needs[starts[rule]])]?.recipe?.reverses;
    if (!recycles) appendTo(rulesOf, heads[rule], rule);
  }
  return rulesOf;
}

/** Those of the goods that are made of each other, as a crop is of its seed, so that the kit only starts them off. */
function selfSustaining(logic: Logic, lasting: number[], goods: number[], rulesOf: Map<number, number[]>): number[] {
  if (goods.length === 0) return goods;
  const { book, graph } = logic;
  const { starts, needs } = graph.rules;
  const bits = playWithoutKit(logic, [...lasting, ...goods]);
  const makes = (rule: number, good: number): boolean => {
    const maker = book.processes[book.processOf(needs[starts[rule]])];
    const amountIn = (flows: typeof maker.outputs): number =>
      flows.find(({ commodity }) => commodity === book.commodityOf(good))?.amount ?? 0;
    return maker !== undefined && graph.rules.met(rule, bits) !== 0 && amountIn(maker.outputs) > amountIn(maker.inputs);
  };
  const made = goods.filter((good) => rulesOf.get(good)?.some((rule) => makes(rule, good)));
  return made.length === goods.length ? goods : selfSustaining(logic, lasting, made, rulesOf);
}

/** No kit lasts for the science packs of a whole game. So where they are made of an uncounted item, more of it comes. */
function isSupplied(logic: Logic, lasting: number[], unmade: number[], item: number): boolean {
  const { book, played } = logic;
  const { goods } = book.commodities;
  const { counts = {}, items } = book.game.start;
  if (Object.hasOwn(counts, goods[book.commodityOf(item)])) return false;
  const bits = playWithoutKit(logic, [...lasting, ...unmade.filter((node) => node !== item)]);
  const isLost = (good: GoodId): boolean =>
    !items.includes(good) &&
    hadSomewhere(book, played, book.commodities.of(good), "any") !== 0 &&
    hadSomewhere(book, bits, book.commodities.of(good), "any") === 0;
  const needing = book.technologies.filter(({ packs }) => packs.some(({ good }) => isLost(good)));
  return needing.length > book.technologies.length / 2;
}
