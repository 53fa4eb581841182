import type { Recipe } from "../../../model/game.js";
import { isFluid, machineFinder, reversedRecipe } from "../../../model/queries.js";
import type { Progress, StayReason } from "../../../model/roll.js";
import type { Selection } from "../../../model/settings/selection.js";
import type { Pin, Standard, Subject } from "../../criteria/criterion.js";
import type { Premises } from "../../logic/guard/premises.js";
import { type Flow, netFlows, type Process } from "../../logic/processes.js";
import { makesScience } from "../../logic/roles.js";
import type { Baseline } from "../../value/baseline.js";
import { holdsRecipe, NO_FOOTPRINT } from "../../value/footprint.js";
import type { Conditions } from "../../value/price-book.js";
import { listReversals } from "../rewrite.js";
import { aimOf, type RecipeAim } from "./aims.js";
import { pinFinder, strictest } from "./pins.js";
import { type Shape, shapeOf } from "./shape.js";
import { findTwins, type Twin } from "./twins.js";

/** What a recipe's new ingredients have to achieve. It is the same for every seed. */
export interface Brief extends Subject {
  shape: Shape;
  pins: Pin[];
  /** At unlock, and under whichever other conditions a criterion asks for. */
  aims: Map<Conditions, RecipeAim>;
  /** They change with it, and have no briefs of their own. */
  twins: (Twin & { process: number; shape: Shape })[];
}

export interface Briefs {
  /** In the order of the crawl. */
  briefs: Brief[];
  /** The recipes that stay whatever the seed. */
  staying: Map<string, StayReason>;
}

export function writeBriefs(
  baseline: Baseline,
  standards: Standard[],
  selection: Selection,
  premises: Premises,
  progress: Progress,
): Briefs {
  const { game, settings, reach, roles, valuation } = baseline;
  const staying = new Map<string, StayReason>();
  const subjects = new Map<Recipe, Subject>();
  const dated = reach.logic.book.processes.map((process, index) => ({
    process,
    index,
    state: reach.timeline.runs.first(index),
  }));
  for (const { process, index, state } of dated.sort((a, b) => a.state - b.state)) {
    const { recipe } = process;
    if (!recipe || Object.hasOwn(settings.fixed, recipe.name)) continue;
    const isScience = makesScience(roles, recipe);
    const isKept = selection.keptRecipes.has(recipe.name) || (settings.scope === "science" && !isScience);
    const reason =
      state < 0
        ? "unreachable"
        : (reasonToStay(baseline, recipe, process) ?? (isKept ? "kept" : premises.staying.get(recipe.name)));
    if (reason) staying.set(recipe.name, reason);
    else
      subjects.set(recipe, { recipe, process: index, product: productOf(baseline, process, index), state, isScience });
  }

  // A twin takes its model's ingredients, so it can have none of its own to keep.
  const mayFollow = ({ name, ingredients }: Recipe): boolean =>
    !premises.recycled.has(name) &&
    !ingredients.some(({ good }) => roles.packed.has(good) && selection.keptIngredients.has(good));
  const twins = findTwins(game, roles, [...subjects.keys()].filter(mayFollow));
  const followers = new Set([...twins.values()].flat().map(({ recipe }) => recipe));
  const shapeFor = shapeFinder(baseline);
  const pinsOf = pinFinder(baseline, selection.keptIngredients, premises.recycled);

  function briefFor(subject: Subject): Brief | StayReason {
    const shape = shapeFor(subject.recipe);
    const pins = strictest([
      ...pinsOf(subject, shape),
      ...standards.flatMap((standard) => standard.pins?.(subject) ?? []),
    ]);
    const pinnedFluids = pins.filter(({ ingredient }) => isFluid(game, ingredient.good)).length;
    const isFull = pins.length - pinnedFluids >= shape.mostItems && pinnedFluids >= shape.mostFluids;
    if (isFull || pins.filter(({ least }) => least === undefined).length === subject.recipe.ingredients.length)
      return "all-needed";
    const aims = new Map<Conditions, RecipeAim>();
    for (const conditions of new Set<Conditions>([
      "unlock",
      ...standards.flatMap((one) => one.conditions?.(subject) ?? []),
    ])) {
      const aim = aimOf(valuation, conditions, subject, pins);
      if (aim) aims.set(conditions, aim);
      else if (conditions === "unlock") return "unpriced";
    }
    const own = (twins.get(subject.recipe) ?? []).map((twin) => ({
      ...twin,
      process: (subjects.get(twin.recipe) as Subject).process,
      shape: shapeFor(twin.recipe),
    }));
    const mayBatch = settings.batches && !pins.some(({ reason }) => reason === "catalyst");
    shape.batches = shape.batches.filter(
      (batch) => mayBatch && own.every((twin) => twin.shape.batches.includes(batch)),
    );
    return { ...subject, shape, pins, aims, twins: own };
  }

  const briefs: Brief[] = [];
  for (const [recipe, subject] of subjects) {
    progress("Pricing recipes", briefs.length, subjects.size);
    if (followers.has(recipe)) continue;
    const brief = briefFor(subject);
    if (typeof brief !== "string") briefs.push(brief);
    else for (const one of [subject, ...(twins.get(recipe) ?? [])]) staying.set(one.recipe.name, brief);
  }
  // States grow along the technology DAG. Within one, the cheapest recipe has the fewest candidates, and goes first.
  // Science goes last of all, since it makes up for whatever the rest do to a run's bill.
  briefs.sort(
    (a, b) => Number(a.isScience) - Number(b.isScience) || a.state - b.state || costAtUnlock(a) - costAtUnlock(b),
  );
  return { briefs, staying };
}

export function costAtUnlock({ aims }: Brief): number {
  return (aims.get("unlock") as RecipeAim).value.total;
}

function reasonToStay({ roles }: Baseline, recipe: Recipe, process: Process): StayReason | undefined {
  if (recipe.reverses) return "recycling";
  if (recipe.ingredients.length === 0) return "no-ingredients";
  if (!netFlows(process).some(({ amount }) => amount > 0)) return "void";
  if (roles.packing.has(recipe.name)) return "barrel";
  return recipe.hidden ? "hidden" : undefined;
}

/** The dearest of the results that it is the way to. A spent catalyst may cost more, but comes from elsewhere. */
function productOf({ valuation }: Baseline, process: Process, index: number): number {
  const values = valuation.under("unlock");
  const costOf = ({ commodity, amount }: Flow): number => amount * (values[commodity]?.total ?? 0);
  const results = netFlows(process).filter(({ amount }) => amount > 0);
  const own = results.filter(
    ({ commodity }) => results.length > 1 && holdsRecipe(values[commodity]?.footprint ?? NO_FOOTPRINT, index),
  );
  return (own.length > 0 ? own : results).reduce((best, flow) => (costOf(flow) > costOf(best) ? flow : best)).commodity;
}

function shapeFinder({ game, roles }: Baseline): (recipe: Recipe) => Shape {
  const machinesFor = machineFinder(game);
  const reversals = listReversals(game);
  return (recipe) => {
    const recycling = reversals.get(recipe.name)?.filter((reversal) => reversedRecipe(reversal) === recipe.name);
    const recyclers = recycling?.length ? recycling.flatMap(machinesFor) : undefined;
    return shapeOf(game, recipe, machinesFor(recipe), recyclers, makesScience(roles, recipe));
  };
}
