import type { Aim, Pin, Subject } from "../../criteria/criterion.js";
import { recipeProcess } from "../../logic/processes.js";
import type { Conditions, PriceBook } from "../../value/price-book.js";
import type { Valuation } from "../../value/valuation.js";
import { scaled, type Value, ValueSum } from "../../value/value.js";

/** A recipe this much dearer than the cheapest way to its product is not that way. */
const DEARER = 1.05;

/** One craft of an original recipe, valued. */
export interface RecipeAim extends Aim {
  /** The part that no roll changes: its own time, and the ingredients that stay in their own amounts. */
  settled: Value;
}

export function aimOf(
  valuation: Valuation,
  conditions: Conditions,
  subject: Subject,
  pins: readonly Pin[],
): RecipeAim | undefined {
  const { process: index, product, state } = subject;
  const { book, scope } = valuation;
  const unit = valuation.under(conditions)[product];
  const list = book.under(conditions, state);
  if (conditions !== "unlock" && !list.runs(index)) return undefined;
  const process = book.processes[index];
  const made = list.yieldOf(process, index, product);
  const isAsListed = unit?.maker === index && (conditions !== "unlock" || scope.firstState[product] === state);
  const value = isAsListed ? scaled(unit, made) : list.ofRecipe(process, index, product);
  const settled = settledValue(book, conditions, subject, pins);
  if (!value || !settled) return undefined;
  const cheapest = made * (unit?.total ?? Infinity);
  // What lives on a by-product looks dear alone, and yet sets its product's cost.
  if (livesOnByProduct(pins)) return { value, settled, whole: Math.min(value.total, cheapest) };
  return { value, settled, whole: value.total, rival: value.total > DEARER * cheapest ? cheapest : undefined };
}

/** The aim in a changed game, with all that a roll can change multiplied by `factor`. */
export function aimIn(
  book: PriceBook,
  conditions: Conditions,
  subject: Subject & { pins: Pin[] },
  aim: RecipeAim,
  factor: number,
): RecipeAim {
  // What a by-product costs alone moves with its source, which says nothing of the recipe that uses it up.
  const settled =
    (livesOnByProduct(subject.pins) && settledValue(book, conditions, subject, subject.pins)) || aim.settled;
  if (factor === 1 && settled === aim.settled) return aim;
  const sum = new ValueSum(aim.value.spent.length > 0 ? book.index : undefined);
  const value = sum.add(aim.value, factor).add(aim.settled, -factor).add(settled, 1).value();
  return { value, settled, whole: factor * aim.whole, rival: aim.rival && Math.min(value.total, factor * aim.rival) };
}

function settledValue(
  book: PriceBook,
  conditions: Conditions,
  { recipe, process, product, state }: Subject,
  pins: readonly Pin[],
): Value | undefined {
  const ingredients = pins.filter(({ least }) => least === undefined).map(({ ingredient }) => ingredient);
  const bare = recipeProcess({ ...recipe, ingredients }, book.reach.logic.book.commodities);
  return book.under(conditions, state).ofRecipe(bare, process, product);
}

function livesOnByProduct(pins: readonly Pin[]): boolean {
  return pins.some(({ reason, least }) => reason === "by-product" && least === undefined);
}
