import { type Flow, netFlows, type Process, sortedByGood } from "../../logic/processes.js";
import type { Ingredient, Recipe } from "../../model/game.js";
import { isFluid, machineFinder } from "../../model/queries.js";
import type { KeepReason, Progress, StayReason } from "../../model/roll.js";
import type { Settings } from "../../settings/settings.js";
import type { Bill } from "../../value/bill.js";
import type { Valuation } from "../../value/valuation.js";
import type { Premises } from "../guard/premises.js";
import { listReversals, reversedRecipe } from "../rewrite.js";
import type { Roles } from "./roles.js";
import type { Selection } from "./selection.js";
import { type Shape, shapeOf } from "./shape.js";

export interface Pin {
  ingredient: Ingredient;
  reason: KeepReason;
}

export interface AtUnlockAndEnd {
  unlocked: Bill;
  final: Bill;
}

/** What a recipe's new ingredients have to achieve. It is the same for every seed. */
export interface Brief {
  process: number;
  recipe: Recipe;
  /** The smallest state of research in which it can be made. */
  state: number;
  shape: Shape;
  pins: Pin[];
  /** The commodity that it is made for. Its other results are by-products, which its own ingredients may use up. */
  product: number;
  /** What its original ingredients cost. */
  aim: AtUnlockAndEnd;
}

export interface Briefs {
  /** In the order of the crawl. */
  briefs: Brief[];
  /** The recipes that stay whatever the seed. */
  staying: Map<string, StayReason>;
}

interface Facts {
  valuation: Valuation;
  settings: Settings;
  selection: Selection;
  roles: Roles;
  premises: Premises;
}

/** What one run of a process needs from the rest of the factory, and the by-products that it offers it. */
export function demandOf(process: Pick<Process, "inputs" | "outputs">, product: number): Flow[] {
  return netFlows(process)
    .filter(({ commodity, amount }) => amount < 0 || commodity !== product)
    .map(({ commodity, amount }) => ({ commodity, amount: -amount }));
}

/** `worth` is the original cost of one unit of a commodity. */
export function writeBriefs(facts: Facts, worth: (commodity: number) => number, progress: Progress): Briefs {
  const { logic, timeline, economy } = facts.valuation;
  const { game, processes } = logic.book;
  const machinesFor = machineFinder(game);
  const reversals = listReversals(game);
  const briefs: Brief[] = [];
  const staying = new Map<string, StayReason>();
  const recipes = processes
    .flatMap(({ recipe }, process) => (recipe ? [{ recipe, process, state: timeline.runs.first(process) }] : []))
    .filter(({ recipe }) => !Object.hasOwn(facts.settings.fixed, recipe.name))
    .sort((a, b) => a.state - b.state);

  function briefFor(recipe: Recipe, process: number, state: number): Brief | StayReason {
    const reason = state < 0 ? "unreachable" : reasonToStay(facts, recipe, processes[process]);
    if (reason) return reason;
    const recycling = reversals.get(recipe.name)?.filter((reversal) => reversedRecipe(reversal) === recipe.name);
    const shape = shapeOf(
      game,
      recipe,
      machinesFor(recipe),
      recycling?.length ? recycling.flatMap(machinesFor) : undefined,
    );
    const product = productOf(processes[process], worth);
    const pins = pinsOf(facts, recipe, shape, logic.book.commodities.goods[product]);
    if (pins.filter((pin) => pin.reason !== "recycled").length === recipe.ingredients.length) return "all-needed";
    if (pins.some((pin) => pin.reason === "catalyst")) shape.batches = [];
    const demand = demandOf(processes[process], product);
    const [unlocked, final] = [economy.bill(demand, state), economy.bill(demand, timeline.end)];
    return unlocked && final ? { process, recipe, state, shape, pins, product, aim: { unlocked, final } } : "unpriced";
  }

  recipes.forEach(({ recipe, process, state }, done) => {
    progress("Pricing recipes", done, recipes.length);
    const brief = briefFor(recipe, process, state);
    if (typeof brief === "string") staying.set(recipe.name, brief);
    else briefs.push(brief);
  });
  // States grow along the technology DAG. Within one, the cheapest recipe has the fewest candidates, and goes first.
  briefs.sort((a, b) => a.state - b.state || a.aim.unlocked.total - b.aim.unlocked.total);
  return { briefs, staying };
}

function reasonToStay({ settings, selection, roles }: Facts, recipe: Recipe, process: Process): StayReason | undefined {
  if (recipe.reverses) return "recycling";
  if (recipe.ingredients.length === 0) return "no-ingredients";
  if (!netFlows(process).some(({ amount }) => amount > 0)) return "void";
  if (roles.packing.has(recipe.name)) return "barrel";
  if (recipe.hidden) return "hidden";
  const inScope = settings.scope === "all" || recipe.results.some(({ good }) => roles.science.has(good));
  return inScope && !selection.keptRecipes.has(recipe.name) ? undefined : "kept";
}

function productOf(process: Process, worth: (commodity: number) => number): number {
  const made = netFlows(process).filter(({ amount }) => amount > 0);
  const value = ({ commodity, amount }: Flow): number => amount * worth(commodity);
  return made.reduce((best, flow) => (value(flow) > value(best) ? flow : best)).commodity;
}

function pinsOf(
  { valuation, selection, roles, premises }: Facts,
  recipe: Recipe,
  shape: Shape,
  product: string,
): Pin[] {
  const { game } = valuation.logic.book;
  const comesBack = (good: string): boolean =>
    recipe.results.some(
      (result) =>
        result.good === good ||
        (result.good !== product && !roles.raw.has(good) && roles.becomes.get(result.good)?.includes(good)),
    );
  const reasonFor = ({ good }: Ingredient): KeepReason | undefined => {
    if (comesBack(good)) return "catalyst";
    if (selection.keptIngredients.has(good)) return "kept";
    if (shape.filtered && isFluid(game, good)) return "filtered";
    return premises.recycled.get(recipe.name)?.has(good) ? "recycled" : undefined;
  };
  return sortedByGood(recipe.ingredients).flatMap((ingredient) => {
    const reason = reasonFor(ingredient);
    return reason ? [{ ingredient, reason }] : [];
  });
}
