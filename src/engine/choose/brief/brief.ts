import type { Recipe } from "../../../model/game.js";
import { machineFinder, reversedRecipe } from "../../../model/queries.js";
import type { Progress, StayReason } from "../../../model/roll.js";
import type { Selection } from "../../../model/settings/selection.js";
import type { Settings } from "../../../model/settings/settings.js";
import type { Premises } from "../../logic/guard/premises.js";
import { type Flow, netFlows, type Process } from "../../logic/processes.js";
import type { Valuation } from "../../value/valuation.js";
import { type AtUnlockAndEnd, type Pricing, priceOriginal } from "../pricing.js";
import { listReversals } from "../rewrite.js";
import type { Survey } from "../survey.js";
import { findHubs } from "./hubs.js";
import { isFixed, type Pin, pinsOf } from "./pins.js";
import type { Roles } from "./roles.js";
import { type Shape, shapeOf } from "./shape.js";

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

export interface Facts {
  valuation: Valuation;
  settings: Settings;
  selection: Selection;
  roles: Roles;
  premises: Premises;
  gates: Map<number, number[]>;
  listings: Survey;
  pricing: Pricing;
}

/** What one run of a process needs from the rest of the factory, and the by-products that it offers it. */
export function demandOf(process: Pick<Process, "inputs" | "outputs">, product: number): Flow[] {
  return netFlows(process)
    .filter(({ commodity, amount }) => amount < 0 || commodity !== product)
    .map(({ commodity, amount }) => ({ commodity, amount: -amount }));
}

export function writeBriefs(facts: Facts, progress: Progress): Briefs {
  const { logic, timeline } = facts.valuation;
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
    const product = productOf(processes[process], facts.listings);
    const aim = priceOriginal(facts, { process, product, state }, demandOf(processes[process], product));
    if (!aim) return "unpriced";
    const pins = pinsOf(facts, { process, recipe, shape, product, aim });
    if (pins.filter(isFixed).length === recipe.ingredients.length) return "all-needed";
    if (pins.some((pin) => pin.reason === "catalyst")) shape.batches = [];
    return { process, recipe, state, shape, pins, product, aim };
  }

  recipes.forEach(({ recipe, process, state }, done) => {
    progress("Pricing recipes", done, recipes.length);
    const brief = briefFor(recipe, process, state);
    if (typeof brief === "string") staying.set(recipe.name, brief);
    else briefs.push(brief);
  });
  // States grow along the technology DAG. Within one, the cheapest recipe has the fewest candidates, and goes first.
  briefs.sort((a, b) => a.state - b.state || a.aim.unlocked.total - b.aim.unlocked.total);
  const isScience = ({ recipe }: Brief): boolean => recipe.results.some(({ good }) => facts.roles.science.has(good));
  const hubs = facts.pricing.thrifty ? findHubs(briefs, facts.listings, isScience) : new Set<Brief>();
  for (const { recipe } of hubs) staying.set(recipe.name, "hub");
  return { briefs: briefs.filter((brief) => !hubs.has(brief)), staying };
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

function productOf(process: Process, listings: Survey): number {
  const made = netFlows(process).filter(({ amount }) => amount > 0);
  const value = ({ commodity, amount }: Flow): number => amount * (listings.get(commodity)?.unlocked.total ?? 0);
  return made.reduce((best, flow) => (value(flow) > value(best) ? flow : best)).commodity;
}
