import type { Ingredient } from "../../../model/game.js";
import { isFluid } from "../../../model/queries.js";
import type { Bill } from "../../value/bill.js";
import type { Brief } from "../brief/brief.js";
import { isFixed } from "../brief/pins.js";
import type { Draft } from "../draft.js";
import type { AtUnlockAndEnd } from "../pricing.js";
import type { Random } from "../random.js";
import { roundAmounts } from "./amounts.js";
import type { Option, Puzzle } from "./fit.js";
import type { Priced } from "./pool.js";
import type { Target } from "./target.js";
import { amountsFor, FROWNS, ingredientCounts } from "./taste.js";

const OUT_OF_THE_QUESTION = 1000;

export interface Pieces {
  /** Led by the ingredients that must stay in some amount. */
  pool: Priced[];
  /** The ingredients that stay in their own amounts, and what they cost. */
  constants: Ingredient[];
  base: AtUnlockAndEnd;
  target: Target;
  measure: (bills: AtUnlockAndEnd) => Float64Array;
}

/** States one recipe's search in the numbers that the fit works on. */
export function puzzleFor(draft: Draft, brief: Brief, pieces: Pieces, random: Random): Puzzle {
  const { game, settings } = draft.analysis;
  const { pool, constants, base, target, measure } = pieces;
  const { recipe, shape } = brief;
  const locked = brief.pins.filter((pin) => !isFixed(pin));
  const steps = stepSets(pool, base.unlocked);
  const options = pool.map((priced, index): Option => {
    const { good, unlocked } = priced;
    const fluid = good.fluid === true;
    const usual = locked[index] && locked[index].ingredient.amount * target.batch;
    const most = good.single ? 1 : Math.min(fluid ? Infinity : shape.largestAmount, Math.ceil(2 * usual));
    const { amounts, penalties, novel } = usual
      ? unfrowned(roundAmounts(fluid, usual / 2, most))
      : amountsFor(draft, brief, good, unlocked.total, target, random);
    return { features: measure(priced), fluid, steps: steps[index], amounts, penalties, novel };
  });
  const fluidsIn = (ingredients: Ingredient[]): number => ingredients.filter(({ good }) => isFluid(game, good)).length;
  const fixedFluids = fluidsIn(constants);
  const fixedItems = constants.length - fixedFluids;
  const sizes = ingredientCounts(recipe.ingredients.length, settings, random).map(({ size, penalty }) => ({
    size: size - constants.length,
    penalty,
  }));
  return {
    options,
    locked: locked.length,
    target: difference(measure(target.goal), measure(base)),
    sizes: sizes.filter(({ size }) => size > locked.length),
    mostItems: shape.mostItems - fixedItems,
    mostFluids: shape.mostFluids - fixedFluids,
    withoutItems: fixedItems < shape.fewestItems ? OUT_OF_THE_QUESTION : 0,
    withoutFluids: fixedFluids === 0 && fluidsIn(recipe.ingredients) > 0 ? FROWNS.lostFluid : 0,
    stepPenalties: new Float64Array(32 * steps[0].length + 1).map((_, count) => target.stepsPenalty(count)),
  };
}

function unfrowned(amounts: number[]): Pick<Option, "amounts" | "penalties" | "novel"> {
  return { amounts, penalties: amounts.map(() => 0), novel: amounts.length };
}

/** For each good, the recipes on its route and on the shared bill's, as a bitset. */
function stepSets(pool: Priced[], shared: Bill): Int32Array[] {
  const numbers = new Map<number, number>();
  const number = ({ route }: Bill, found: number[]): number[] => {
    for (const { activity } of route) {
      if (activity.kind !== "recipe") continue;
      const known = numbers.get(activity.processes[0]);
      found.push(known ?? numbers.size);
      if (known === undefined) numbers.set(activity.processes[0], numbers.size);
    }
    return found;
  };
  const common = number(shared, []);
  return pool
    .map(({ unlocked }) => number(unlocked, [...common]))
    .map((steps) => {
      const bits = new Int32Array((numbers.size + 31) >> 5);
      for (const step of steps) bits[step >> 5] |= 1 << (step & 31);
      return bits;
    });
}

export function difference(a: Float64Array, b: Float64Array, times = 1): Float64Array {
  const rest = new Float64Array(a.length);
  for (let i = 0; i < a.length; i++) rest[i] = a[i] - times * b[i];
  return rest;
}
