import type { Recipe } from "../../../model/game.js";
import type { Aim, Pin, Subject } from "../../criteria/criterion.js";
import { netFlows, recipeProcess } from "../../logic/processes.js";
import { holdsRecipe } from "../../value/footprint.js";
import type { Conditions, PriceBook } from "../../value/price-book.js";
import type { Scope, Valuation } from "../../value/valuation.js";
import { type ResourceIndex, scaled, type Value, ValueSum } from "../../value/value.js";

/** A recipe this much dearer than the cheapest way to its product is not that way. */
const DEARER = 1.05;

/** One craft of an original recipe, valued. */
export interface RecipeAim extends Aim {
  /** The part that no roll changes: its own time, and the ingredients that stay in their own amounts. */
  settled: Value;
}

/** Values one run of some version of a recipe. */
export type CraftPricer = (recipe: Recipe, conditions: Conditions) => Value | undefined;

/** Exact at unlock, and for audited goods. Otherwise it adds up the values that `unitOf` gives. */
export function craftPricer(
  book: PriceBook,
  { audited }: Scope,
  { process: index, product, state }: Subject,
  unitOf: (commodity: number, conditions: Conditions) => Value | undefined,
): CraftPricer {
  let process = book.processes[index];
  return (recipe, conditions) => {
    if (process.recipe !== recipe) process = recipeProcess(recipe, book.reach.logic.book.commodities);
    const list = book.under(conditions, state);
    if (conditions === "unlock" || audited.has(product)) return list.ofRecipe(process, index, product);
    return list.ofRecipeByParts(process, index, (commodity) => unitOf(commodity, conditions));
  };
}

export function aimOf(
  valuation: Valuation,
  conditions: Conditions,
  subject: Subject,
  pins: readonly Pin[],
): RecipeAim | undefined {
  const { recipe, process: index, product, state } = subject;
  const { book, scope } = valuation;
  const unit = valuation.under(conditions)[product];
  const list = book.under(conditions, state);
  if (conditions !== "unlock" && (!unit || !list.runs(index))) return undefined;
  const price = craftPricer(book, scope, subject, (commodity) => valuation.under(conditions)[commodity]);
  const made = list.yieldOf(book.processes[index], index, product);
  const isAsListed =
    unit?.maker === index &&
    (conditions === "unlock" ? scope.firstState[product] === state : scope.audited.has(product));
  const value = isAsListed ? scaled(unit, made) : price(recipe, conditions);
  const settled = price(withWholePins(recipe, pins), conditions);
  if (!value || !settled) return undefined;
  const cheapest = made * (unit?.total ?? Infinity);
  // What lives on a by-product looks dear alone, and yet sets its product's cost.
  if (livesOnByProduct(pins)) return { value, settled, whole: Math.min(value.total, cheapest) };
  const isOnRoute = unit !== undefined && (unit.maker === index || holdsRecipe(unit.footprint, index));
  // A dear way to one result may be the best way to another.
  const rival = netFlows(book.processes[index]).reduce((sum, { commodity, amount }) => {
    const other = amount > 0 && commodity !== product ? valuation.under(conditions)[commodity] : undefined;
    return other ? sum + list.yieldOf(book.processes[index], index, commodity) * other.total : sum;
  }, cheapest);
  return { value, settled, whole: value.total, rival: !isOnRoute && value.total > DEARER * rival ? rival : undefined };
}

/** The aim in a changed game, with all that a roll can change multiplied by `factor`. */
export function aimIn(
  aim: RecipeAim,
  { recipe, pins }: { recipe: Recipe; pins: readonly Pin[] },
  price: (recipe: Recipe) => Value | undefined,
  factor: number,
  index: ResourceIndex,
): RecipeAim {
  // What a by-product costs alone moves with its source, which says nothing of the recipe that uses it up.
  const settled = (livesOnByProduct(pins) && price(withWholePins(recipe, pins))) || aim.settled;
  if (factor === 1 && settled === aim.settled) return aim;
  const sum = new ValueSum(aim.value.spent.length > 0 ? index : undefined);
  const value = sum.add(aim.value, factor).add(aim.settled, -factor).add(settled, 1).value();
  return { value, settled, whole: factor * aim.whole, rival: aim.rival && Math.min(value.total, factor * aim.rival) };
}

function withWholePins(recipe: Recipe, pins: readonly Pin[]): Recipe {
  return {
    ...recipe,
    ingredients: pins.filter(({ least }) => least === undefined).map(({ ingredient }) => ingredient),
  };
}

function livesOnByProduct(pins: readonly Pin[]): boolean {
  return pins.some(({ reason, least }) => reason === "by-product" && least === undefined);
}
