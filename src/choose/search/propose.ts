import { recipeProcess } from "../../logic/processes.js";
import type { Good, Ingredient, Recipe } from "../../model/game.js";
import { isFluid } from "../../model/queries.js";
import { type Bill, billFor } from "../../value/bill.js";
import { type AtUnlockAndEnd, type Brief, demandOf } from "../brief/brief.js";
import type { Draft } from "../draft.js";
import type { Random } from "../random.js";
import { rewritten, tidy } from "../rewrite.js";
import { roundAmounts } from "./amounts.js";
import { type Answer, type Option, type Puzzle, solvePuzzle } from "./fit.js";
import { type Candidate, drawPool } from "./pool.js";
import { Target } from "./target.js";
import { amountsFor, FROWNS, ingredientCounts } from "./taste.js";

const POOL = 24;
const TRIES = 24;
const MOST_PRICED = 4;
/** A science pack is worth this many ordinary recipes' searching. */
const STAKE_EFFORT = 4;
const NOTHING = billFor([]);

export interface Proposal {
  recipe: Recipe;
  batch: number;
  /** What its ingredients cost, priced together. */
  bills: AtUnlockAndEnd;
  /** Lower is better. */
  score: number;
}

interface Priced extends Candidate, AtUnlockAndEnd {}

/** Searches for ingredients for one batch size. Undefined where none match within the tolerances. */
export function propose(
  draft: Draft,
  brief: Brief,
  candidates: Candidate[],
  batch: number,
  random: Random,
): Proposal | undefined {
  const { game, settings, valuation } = draft.analysis;
  const stake = draft.stakeOf(brief);
  const effort = stake ? STAKE_EFFORT : 1;
  const target = new Target(brief, batch, settings, stake);
  const drawn = drawPool(
    candidates,
    (commodity) => draft.quotes.guess(commodity, brief.state),
    target,
    POOL * Math.sqrt(effort),
    random,
  );
  const pool = pricePool(draft, brief, drawn);
  if (drawn.length === 0 || !pool) return undefined;

  const constants = brief.pins
    .filter(({ reason }) => reason !== "recycled")
    .map(({ ingredient }) => ({ ...ingredient, amount: tidy(ingredient.amount * batch) }));
  const price = (recipe: Recipe): AtUnlockAndEnd | undefined => {
    const demand = demandOf(recipeProcess(recipe, valuation.logic.book.commodities), brief.product);
    const unlocked = draft.economy.bill(demand, brief.state);
    const final = unlocked && draft.economy.bill(demand, valuation.timeline.end);
    return unlocked && final && { unlocked, final };
  };
  const base =
    constants.length > 0 ? price(rewritten(brief.recipe, constants, batch)) : { unlocked: NOTHING, final: NOTHING };
  if (!base) return undefined;

  const resources = new Set(target.resources);
  for (const { unlocked } of pool) for (const resource of unlocked.spent.keys()) resources.add(resource);
  const measure = target.measurer([...resources]);
  const goal = measure(brief.aim).map((value) => value * target.scale);
  const puzzle = puzzleFor(draft, brief, { pool, constants, base: base.unlocked, target, measure, batch }, random);
  puzzle.target = difference(goal, measure(base));
  if (puzzle.sizes.length === 0) return undefined;

  const recipeOf = ({ picks }: Answer): Recipe => {
    const picked = picks.map(({ option, amount }): Ingredient => {
      const good = pool[option].good.name;
      return { ...brief.recipe.ingredients.find((old) => old.good === good), good, amount };
    });
    return rewritten(
      brief.recipe,
      arrange([...constants, ...picked], (good) => isFluid(game, good)),
      batch,
    );
  };
  let best: Proposal | undefined;
  let priced = 0;
  for (const answer of solvePuzzle(puzzle, random, TRIES * effort)) {
    if (priced >= MOST_PRICED * effort || (best && answer.score >= best.score)) break;
    const recipe = recipeOf(answer);
    if (!draft.allows(brief, recipe)) continue;
    priced++;
    const bills = price(recipe);
    if (!bills || target.strain(bills) > 1) continue;
    // Priced together, ingredients share by-products, so the true error replaces the one that the search added up.
    const summed = answer.picks.reduce(
      (rest, { option, amount }) => difference(rest, puzzle.options[option].features, amount),
      puzzle.target,
    );
    const score = answer.score - squared(summed) + squared(difference(goal, measure(bills)));
    if (!best || score < best.score) best = { recipe, batch, bills, score };
  }
  return best;
}

/** The drawn candidates with their prices, behind the ingredients that must stay and before those that may. */
function pricePool(draft: Draft, { recipe, pins, state }: Brief, drawn: Candidate[]): Priced[] | undefined {
  const { game, valuation } = draft.analysis;
  const old = (ingredient: Ingredient): Candidate => ({
    commodity: valuation.logic.book.commodities.wanted(ingredient),
    good: game.goods.get(ingredient.good) as Good,
  });
  const locked = pins.filter(({ reason }) => reason === "recycled").map(({ ingredient }) => old(ingredient));
  const loose = recipe.ingredients.filter((ingredient) => !pins.some((pin) => pin.ingredient === ingredient)).map(old);
  const pool: Priced[] = [];
  for (const candidate of [...locked, ...drawn, ...loose.sort((a, b) => a.commodity - b.commodity)]) {
    const final = draft.quotes.quote(candidate.commodity, valuation.timeline.end);
    const unlocked = draft.quotes.quote(candidate.commodity, state);
    if (unlocked && final) pool.push({ ...candidate, unlocked, final });
    else if (locked.includes(candidate)) return undefined;
  }
  return pool.length > 0 ? pool : undefined;
}

interface Pieces {
  pool: Priced[];
  constants: Ingredient[];
  base: Bill;
  target: Target;
  measure: (bills: AtUnlockAndEnd) => Float64Array;
  batch: number;
}

function puzzleFor(
  draft: Draft,
  brief: Brief,
  { pool, constants, base, target, measure, batch }: Pieces,
  random: Random,
): Puzzle {
  const { game, settings } = draft.analysis;
  const { recipe, shape, pins } = brief;
  const locked = pins.filter(({ reason }) => reason === "recycled");
  const steps = stepSets(
    pool.map(({ unlocked }) => unlocked),
    base,
  );
  const options = pool.map((priced, index): Option => {
    const fluid = priced.good.fluid === true;
    const common = { features: measure(priced), fluid, steps: steps[index] };
    if (index >= locked.length)
      return { ...common, ...amountsFor(draft, brief, priced.good, priced.unlocked.total, target, random) };
    // Recycling must go on yielding a fair share of it, not merely some.
    const usual = locked[index].ingredient.amount * batch;
    const most = priced.good.single ? 1 : Math.min(shape.largestAmount, Math.ceil(2 * usual));
    const amounts = roundAmounts(fluid, Math.ceil(usual / 2), most);
    return { ...common, amounts, penalties: amounts.map(() => 0) };
  });
  const fluidsIn = (ingredients: Ingredient[]): number => ingredients.filter(({ good }) => isFluid(game, good)).length;
  const fixedFluids = fluidsIn(constants);
  const fixedItems = constants.length - fixedFluids;
  const wantsFluid = fixedFluids === 0 && fluidsIn(recipe.ingredients) > 0;
  return {
    options,
    locked: locked.length,
    target: new Float64Array(),
    sizes: ingredientCounts(recipe.ingredients.length, settings)
      .map(({ size, penalty }) => ({ size: size - constants.length, penalty }))
      .filter(({ size }) => size > locked.length),
    mostItems: shape.mostItems - fixedItems,
    mostFluids: shape.mostFluids - fixedFluids,
    stepsPenalty: (count) => target.stepsPenalty(count),
    kindsPenalty: (items, fluids) =>
      (items + fixedItems < shape.fewestItems ? 1000 : 0) + (wantsFluid && fluids === 0 ? FROWNS.lostFluid : 0),
  };
}

/** For each bill, its recipes and the shared bill's as a bitset. */
function stepSets(bills: Bill[], shared: Bill): Int32Array[] {
  const numbers = new Map<number, number>();
  const number = ({ route }: Bill): number[] => {
    const found: number[] = [];
    for (const { activity } of route) {
      if (activity.kind !== "recipe") continue;
      const process = activity.processes[0];
      if (!numbers.has(process)) numbers.set(process, numbers.size);
      found.push(numbers.get(process) as number);
    }
    return found;
  };
  const common = number(shared);
  return bills.map(number).map((own) => {
    const bits = new Int32Array((numbers.size + 31) >> 5);
    for (const step of own.concat(common)) bits[step >> 5] |= 1 << (step & 31);
    return bits;
  });
}

/** Items before fluids, the largest amount first. */
function arrange(ingredients: Ingredient[], fluid: (good: string) => boolean): Ingredient[] {
  return ingredients.sort(
    (a, b) => Number(fluid(a.good)) - Number(fluid(b.good)) || b.amount - a.amount || (a.good < b.good ? -1 : 1),
  );
}

function difference(a: Float64Array, b: Float64Array, times = 1): Float64Array {
  return a.map((value, index) => value - times * b[index]);
}

function squared(vector: Float64Array): number {
  return vector.reduce((total, value) => total + value * value, 0);
}
