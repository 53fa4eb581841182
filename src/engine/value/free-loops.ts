import type { Game, GoodId } from "../../model/game.js";
import { isFluid } from "../../model/queries.js";
import { Commodities } from "../logic/commodities.js";
import { type Flow, listProcesses, netFlows } from "../logic/processes.js";
import { substitutionFlows } from "./activities.js";
import { Closure } from "./closure.js";
import {
  type Blame,
  blameFinder,
  type Conversion,
  candidatesAmong,
  GainProgram,
  type LoopStep,
} from "./gain-program.js";
import { boosted, type ProductivityLevel, productivityFinder } from "./productivity.js";

const LEVELS: ProductivityLevel[] = ["highest", "modules", "machines", "none"];

type Goods = "all" | "items";
type Skip = (recipe: string) => boolean;

/** Recipes that, run together, give back all that they took and more. */
export interface FreeLoop {
  recipes: string[];
  gain: GoodId;
  steps: LoopStep[];
  /** It takes fluids. They have no quality, so one item of a high quality gives any number. */
  copiesQuality?: true;
}

export interface LoopSearch {
  /** No two share a recipe. */
  loops: FreeLoop[];
  /** False where the solver gave up, so that there may be more. */
  complete: boolean;
  /** Where there is an original to hold the loops against. */
  blame?: Blame;
}

/** What the original yields from nothing at one productivity. */
interface FreeGoods {
  /** By commodity, 1 or 0. */
  free: Uint8Array;
  /** The ids of the conversions in its loops. */
  looping: Set<number>;
  complete: boolean;
}

/** Recipes with no ingredients are sources by design, and take no part; nor does any that `skip` names. */
export function findFreeLoops(game: Game, skip: Skip = () => false): LoopSearch {
  const commodities = new Commodities(game);
  const free = new Uint8Array(commodities.goods.length);
  return listLoops(candidatesAmong(conversionsOf(game, commodities, "none", skip, "all"), free), commodities.goods);
}

/**
 * Gives the loops of a changed game that yield from nothing a good that the original does not, or that do so without
 * the original's own loops, at any productivity.
 * What the original yields at its highest productivity could hide a loop that now needs less, so then less is tried too.
 */
export function newLoopFinder(original: Game, skip: Skip): (changed: Game) => LoopSearch {
  const fromNothing = finderAmong(original, skip, "all");
  if (original.qualityBoost === undefined) return fromNothing;
  const fromFluids = finderAmong(original, skip, "items");
  return (changed) => {
    const first = fromNothing(changed);
    if (first.loops.length > 0) return first;
    const { loops, complete, blame } = fromFluids(changed);
    return {
      loops: loops.map((loop) => ({ ...loop, copiesQuality: true })),
      complete: complete && first.complete,
      blame,
    };
  };
}

/** Among `items` alone, fluids cost nothing. */
function finderAmong(original: Game, skip: Skip, among: Goods): (changed: Game) => LoopSearch {
  const commodities = new Commodities(original);
  const { goods } = commodities;
  const nothingFree = new Uint8Array(goods.length);
  const searches: ((changed: Game) => LoopSearch)[] = [];

  /** The original has no loop on these terms, so any in a changed game is new. */
  function addSearch(level: ProductivityLevel, leftOut: Skip, free: Uint8Array): void {
    const conversionsIn = (game: Game): Conversion[] => conversionsOf(game, commodities, level, leftOut, among);
    const [search, blame] = [remembering(listLoops), blameFinder(conversionsIn(original), free)];
    searches.push((changed) => ({ ...search(candidatesAmong(conversionsIn(changed), free), goods), blame }));
  }

  let tried = "";
  let found: FreeGoods | undefined;
  for (const level of LEVELS) {
    const bonuses = `${[...original.recipes.values()].map(productivityFinder(original, level))}`;
    if (bonuses === tried) continue;
    tried = bonuses;
    const conversions = conversionsOf(original, commodities, level, skip, among);
    found = freeGoods(conversions, goods.length, found?.looping);
    // Without all of the original's loops, new ones cannot be told from old.
    if (!found.complete) return () => ({ loops: [], complete: false });
    addSearch(level, skip, found.free);
    if (!found.free.includes(1)) break;
    // One late loop can make most goods free, and would excuse any new loop that yields them.
    const own = listLoops(candidatesAmong(conversions, nothingFree), goods);
    const looping = new Set(own.loops.flatMap(({ recipes }) => recipes));
    if (own.complete) addSearch(level, (name) => skip(name) || looping.has(name), nothingFree);
  }
  return (changed) => {
    let complete = true;
    for (const search of searches) {
      const result = search(changed);
      complete &&= result.complete;
      if (result.loops.length > 0) return { ...result, complete };
    }
    return { loops: [], complete };
  };
}

/** The repair and the verifier often put the very same program, which has the same answer. */
function remembering(search: typeof listLoops): typeof listLoops {
  let last: { program: string; answer: LoopSearch } | undefined;
  return (candidates, goods) => {
    const program = JSON.stringify(candidates);
    if (last?.program !== program) last = { program, answer: search(candidates, goods) };
    return last.answer;
  };
}

function conversionsOf(
  game: Game,
  commodities: Commodities,
  level: ProductivityLevel,
  skip: Skip,
  among: Goods,
): Conversion[] {
  const bonusOf = productivityFinder(game, level);
  const counts = ({ commodity }: Flow): boolean => among === "all" || !isFluid(game, commodities.goods[commodity]);
  return [
    ...listProcesses(game, commodities)
      .filter(
        ({ name, recipe, source, inputs }) =>
          inputs.length > 0 && (recipe ? !skip(name) : source?.kind === "converted"),
      )
      .map((process) => ({
        recipe: process.recipe?.name,
        flows: process.inputs.some(counts)
          ? netFlows(boosted(process, process.recipe ? bonusOf(process.recipe) : 0))
          : [],
      })),
    ...commodities.substitutes.map((pair) => ({ recipe: undefined, flows: substitutionFlows(pair) })),
  ].map(({ recipe, flows }, id) => ({ id, recipe, flows: flows.filter(counts) }));
}

/** Where rounding error stops the solver, it would take the same path again, so it gets the steps in another order. */
function listLoops(candidates: readonly Conversion[], goods: GoodId[]): LoopSearch {
  const found = loopsInOrder(candidates, goods);
  return found.complete || found.loops.length > 0 ? found : loopsInOrder(candidates.toReversed(), goods);
}

function loopsInOrder(candidates: readonly Conversion[], goods: GoodId[]): LoopSearch {
  const program = new GainProgram(candidates, goods.length);
  const loops: FreeLoop[] = [];
  for (let found = program.next(); found !== "none"; found = program.next()) {
    if (found === "gave-up") return { loops, complete: false };
    const steps = found.steps.filter(({ conversion }) => conversion.recipe !== undefined);
    const recipes = steps.map(({ conversion }) => conversion.recipe as string);
    if (steps.length > 0) loops.push({ recipes, gain: goods[found.gain], steps });
    for (const { conversion } of steps.length > 0 ? steps : found.steps) program.forbid(conversion);
  }
  return { loops, complete: true };
}

/**
 * What one loop yields may feed the next, so it takes rounds. The `likely` conversions are tried alone first: each good
 * that proves free leaves fewer candidates, and the last program, which finds nothing, is the hardest.
 */
function freeGoods(conversions: Conversion[], commodityCount: number, likely = new Set<number>()): FreeGoods {
  const closure = new Closure(commodityCount, conversions);
  const gains: number[] = [];
  const looping = new Set<number>();
  let free: Uint8Array = new Uint8Array(commodityCount);

  function round(among: readonly Conversion[]): "more" | "none" | "gave-up" {
    const candidates = candidatesAmong(among, free);
    const program = new GainProgram(candidates, commodityCount);
    const known = gains.length;
    for (let found = program.next(); found !== "none"; found = program.next()) {
      if (found === "gave-up") return found;
      gains.push(found.gain);
      for (const { conversion } of found.steps) looping.add(conversion.id);
      const before = free;
      free = closure.of(undefined, gains);
      const isOpen = ({ flows }: Conversion): boolean => flows.some((flow) => flow.amount > 0 && !free[flow.commodity]);
      // A fresh start pays once half of the program has become idle.
      if (2 * candidates.filter(isOpen).length < candidates.length) break;
      for (let commodity = 0; commodity < commodityCount; commodity++) {
        if (free[commodity] > before[commodity]) program.forbid(commodity);
      }
    }
    return gains.length > known ? "more" : "none";
  }

  function settle(among: readonly Conversion[]): boolean {
    let outcome = round(among);
    while (outcome === "more") outcome = round(among);
    return outcome === "none";
  }

  settle(conversions.filter(({ id }) => likely.has(id)));
  const complete = settle(conversions);
  return { free, looping, complete };
}
