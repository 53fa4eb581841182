/**
 * An assumed start is a guess, and the real kit may hold quite other things. What all kits have in common is the job
 * that they do. They break a circle: the pump is made of plates, and plates come from the pump. So this looks for the
 * circles themselves, and for every recipe on any way into them. With those as they were, any kit that gets the original
 * past a circle gets the seed past it, and from there on nothing rests on the kit.
 *
 * Late research has another way to nearly everything, so the search goes tier by tier of science. It takes one thing for
 * granted: that a kit breaks a circle with the first tier that can keep it turning.
 */

import type { GoodId } from "../../../model/game.js";
import { appendTo, reversedRecipe } from "../../../model/queries.js";
import { type Limits, switchedOff } from "../graph.js";
import { hadSomewhere, type Logic, oncePerLogic, runsSomewhere } from "../logic.js";
import { play } from "../playthrough.js";
import { PLAYED, type StartRule } from "../rulebook.js";
import { maskOf } from "../states.js";
import type { Trials } from "../trials.js";
import { lacksMostRecipes } from "../warnings.js";
import { findKit } from "./stages.js";
import { keepUp } from "./upkeep.js";

export interface Bootstrap {
  /** The recipes that some kit may have to pay for, each with the nodes that hold by then whatever the kit. */
  recipes: Map<string, (node: number) => boolean>;
  /** The research that it may have to pay for. */
  technologies: Set<string>;
  /** Plays that begin after each tier's circles, with no more of the assumed start than every kit must have. */
  trials: Trials[];
}

/** Plays the game once for each tier of science, in that tier's bit. */
interface Tiers {
  count: number;
  /** In each bit, only its tier's research. */
  research: Limits;
}

/** One bit is left for the play after the last. */
const MOST_TIERS = 31;

export const findBootstrap = oncePerLogic(searchCircles);

function searchCircles(logic: Logic): Bootstrap {
  const { book, graph, played } = logic;
  const found: Bootstrap = { recipes: new Map(), technologies: new Set(), trials: [] };
  if (!book.startRules.some(({ assumed }) => assumed)) return found;
  const lasting = lastingNodes(logic);
  const isSpared = sparedGifts(logic, lasting);
  const tiers = tiersOf(logic);
  const unaided = [...tiers.research, ...withoutGifts(logic, isSpared)];

  const turning = keepUp(logic, playing(logic), lasting, graph.play(tiers.research), unaided);
  const inherited = (other: Logic): Int32Array => {
    const bits = playing(other);
    for (const node of lasting) bits[other.book.counterpart(book, node)] |= turning[node] << 1;
    return bits;
  };
  const sure = graph.spread(inherited(logic), unaided);
  const waysInto = wayFinder(logic, tiers, sure);

  for (let tier = 0; tier < tiers.count; tier++) {
    const bit = 1 << tier;
    const circling = lasting.filter((node) => turning[node] & ~sure[node] & bit);
    if (circling.length === 0) continue;
    const keys = fewestToReach(logic, sure, circling, bit, unaided);
    for (const node of waysInto([...keys, ...firstTools(logic, sure, turning, bit)], bit)) {
      const recipe = book.processes[book.processOf(node)]?.recipe;
      // A kit may be meant for the recycler, which gives back what it did only if that recipe stays.
      const name = recipe && (reversedRecipe(recipe) ?? recipe.name);
      if (name !== undefined && !found.recipes.has(name)) found.recipes.set(name, (one) => (sure[one] & bit) !== 0);
      if (book.technologyOf(node) >= 0) found.technologies.add(book.technologies[book.technologyOf(node)].name);
    }
  }
  // What only a spared gift leads to is in no circle, and yet another kit may hold its ingredients.
  book.processes.forEach(({ recipe }, index) => {
    if (!recipe || recipe.reverses || !runsSomewhere(book, played, index)) return;
    if (!(runsSomewhere(book, turning, index) & (1 << (tiers.count - 1)))) found.recipes.set(recipe.name, () => false);
  });
  found.trials.push({
    members: Array.from({ length: tiers.count + 1 }),
    play: (other, limits = []) => other.graph.spread(inherited(other), [...limits, ...withoutGifts(other, isSpared)]),
    when: () => "with another kit than the assumed one",
  });
  return found;
}

function playing({ graph }: Logic): Int32Array {
  const bits = new Int32Array(graph.size);
  bits[PLAYED] = -1;
  return bits;
}

function withoutGifts({ book }: Logic, isOff: (start: StartRule) => boolean): Limits {
  return switchedOff(book.startRulesWhere(isOff));
}

/** All that a kit can pay for once: research, machines, catalysts, places and the first turn of a loop. In order of play. */
function lastingNodes(logic: Logic): number[] {
  const { book } = logic;
  const { loops } = findKit(logic);
  const contextOf = (node: number): number => book.machineNodes.get(node) ?? book.oneOffs.get(node) ?? 0;
  return [...play(logic).order].filter((node) =>
    book.lasts(node) ? contextOf(node) < book.places.length : loops.includes(node),
  );
}

/**
 * Tells the assumed gifts that a factory could do without once it ran. The others are no matter of choice: with no
 * dummy item, say, its research could never be done.
 */
function sparedGifts(logic: Logic, lasting: number[]): (start: StartRule) => boolean {
  const { book, played } = logic;
  const keyOf = ({ kind, name }: StartRule): string => `${kind} ${name}`;
  const spared = new Set<string>();
  const isSpared = (start: StartRule): boolean => spared.has(keyOf(start));
  const research = lasting.filter((node) => book.technologyOf(node) >= 0);
  const gifts = book.startRules.filter(({ assumed, kind }) => assumed && kind !== "swap");
  for (const key of [...new Set(gifts.map(keyOf))].sort()) {
    spared.add(key);
    const bits = keepUp(logic, playing(logic), lasting, played, withoutGifts(logic, isSpared));
    const isLame = lacksMostRecipes(book, bits) && !lacksMostRecipes(book, played);
    if (isLame || research.some((node) => !bits[node])) spared.delete(key);
  }
  return isSpared;
}

/** The first tier is the science packs that take no other to research. Each further one adds those that it leads to. */
function tiersOf(logic: Logic): Tiers {
  const { book, graph } = logic;
  const bitsOfPack = new Map<GoodId, number>();
  const bitsOf = (node: number): number =>
    book.technologies[book.technologyOf(node)].packs.reduce((bits, { good }) => bits & (bitsOfPack.get(good) ?? 0), -1);
  const packs = [...new Set(book.technologies.flatMap(({ packs }) => packs.map(({ good }) => good)))];
  for (const pack of packs) if (book.game.start.items.includes(pack)) bitsOfPack.set(pack, -1);
  for (let count = 0; ; count++) {
    const research = graph.limitResearch(bitsOf);
    const bits = count + 1 < MOST_TIERS ? graph.play(research) : logic.played;
    const next = packs.filter(
      (pack) => !bitsOfPack.has(pack) && hadSomewhere(book, bits, book.commodities.of(pack), "any"),
    );
    if (next.length === 0) return { count: Math.max(1, count), research };
    for (const pack of next) bitsOfPack.set(pack, -1 << count);
  }
}

/** Some of the nodes from which all of them follow, with none to spare, and early ones sooner than late. */
function fewestToReach({ graph }: Logic, base: Int32Array, nodes: number[], bit: number, limits: Limits): number[] {
  const playWith = (held: number[]): Int32Array => {
    const bits = base.slice();
    for (const node of held) bits[node] |= bit;
    return graph.spread(bits, limits);
  };
  let keys: number[] = [];
  let bits = base;
  for (const node of nodes) {
    if (bits[node] & bit) continue;
    keys.push(node);
    bits = playWith(keys);
  }
  for (const key of keys.toReversed()) {
    const others = keys.filter((other) => other !== key);
    if (playWith(others)[key] & bit) keys = others;
  }
  return keys;
}

/**
 * The graph knows nothing of pipes, poles and belts, and no factory starts without them. So it takes in all that can be
 * placed or used, and is unlocked while play is stuck.
 */
function firstTools({ book, setups }: Logic, sure: Int32Array, turning: Int32Array, bit: number): number[] {
  return book.processes.flatMap(({ recipe }, index) => {
    if (!recipe?.results.some(({ good }) => book.game.goods.get(good)?.usable) || recipe.reverses) return [];
    if (runsSomewhere(book, sure, index) & bit || !setups[index].conditions.every((node) => sure[node] & bit))
      return [];
    return book.places.map((place) => book.process(index, place.index)).filter((node) => turning[node] & bit);
  });
}

/** Gives all that lies on any way to some nodes, with a tier's research and any machine at all, and is not sure to hold. */
function wayFinder(logic: Logic, tiers: Tiers, sure: Int32Array): (nodes: number[], bit: number) => Set<number> {
  const { book, graph } = logic;
  const { rules } = graph;
  const possible = playing(logic).fill(
    -1,
    book.firstNodeOfGood(0),
    book.firstNodeOfGood(book.commodities.goods.length),
  );
  for (const node of book.machineNodes.keys()) possible[node] = -1;
  graph.spread(possible, tiers.research);
  const rulesOf = new Map<number, number[]>();
  const anyTier = maskOf(Array.from({ length: tiers.count }));
  for (let rule = 0; rule < rules.count; rule++) {
    if (~sure[rules.heads[rule]] & anyTier) appendTo(rulesOf, rules.heads[rule], rule);
  }
  return (nodes, bit) => {
    const seen = new Set(nodes);
    for (const node of seen) {
      for (const rule of rulesOf.get(node) ?? []) {
        if (!(rules.met(rule, possible) & bit)) continue;
        for (const need of rules.needsOf(rule)) if (!(sure[need] & bit)) seen.add(need);
      }
    }
    return seen;
  };
}
