import type { Good } from "../../model/game.js";
import type { Progress, StayReason } from "../../model/roll.js";
import { DEFAULT_SETTINGS, type Settings } from "../../model/settings/settings.js";
import type { Analysis } from "./analysis.js";
import type { Brief } from "./brief/brief.js";
import type { Draft } from "./draft.js";
import { type Random, randomIndex } from "./random.js";
import type { Candidate } from "./search/pool.js";
import { search } from "./search/search.js";
import { Target } from "./search/target.js";

const MOST_CONSIDERED = 1200;
/** A new perishable ingredient must last at least this share of the time that the recipe's quickest did. */
const SHELF_LIFE = 0.75;

/** Visits each recipe in the order in which it can first be made, and rolls it. */
export function crawl(draft: Draft, progress: Progress): void {
  const { briefs } = draft.analysis;
  briefs.forEach((brief, done) => {
    progress("Choosing ingredients", done, briefs.length);
    const failure = rollRecipe(draft, brief);
    if (failure) draft.keep(brief, failure);
  });
}

/** Gives a recipe that is as the original has it new ingredients, or says why it cannot. */
export function rollRecipe(draft: Draft, brief: Brief): StayReason | undefined {
  const { recipe, process, pins, aim } = brief;
  const random = draft.streamFor(recipe.name);
  const candidates = candidatesFor(draft, brief, random);
  const tolerances = tolerancesFor(draft, brief, random);
  const best = search(draft, brief, { candidates, tolerances, random });
  const stake = draft.runBill.stakeOf(process);
  // Staying is not free of error either: the old ingredients may have moved, or the run aims at another cost.
  const old = draft.runBill.isKey(process) || (best && best.strain > 1) ? draft.price(brief, recipe) : undefined;
  const tolerable = Math.max(1, old ? new Target(brief, 1, tolerances, stake).strain(old) : 0);
  if (!best || best.strain > tolerable) {
    if (old) draft.runBill.record(process, old.unlocked, 1, aim.unlocked);
    return candidates.length === 0 ? "no-candidates" : "no-fit";
  }
  const kept = pins.map(({ ingredient, reason }) => ({ good: ingredient.good, reason }));
  draft.set(best.recipe, { kind: "rolled", batch: best.batch, candidates: candidates.length, kept });
  draft.runBill.record(process, best.bills.unlocked, best.batch, aim.unlocked);
  return undefined;
}

/** The search always comes as near as it can, so a tolerance beyond the usual is spent on moving its aim at random. */
function tolerancesFor(
  { analysis: { settings, tolerances }, runBill }: Draft,
  { process }: Brief,
  random: Random,
): Settings {
  const spare = settings.costTolerance - DEFAULT_SETTINGS.costTolerance;
  if (spare <= 0 || runBill.isKey(process)) return tolerances;
  const shift = 1 + spare * random();
  const costMultiplier = tolerances.costMultiplier * (random() < 0.5 ? shift : 1 / shift);
  return { ...tolerances, costMultiplier, costTolerance: tolerances.costTolerance - spare };
}

/** The goods that are unlocked before the recipe, and that it may take. */
function candidatesFor(
  { analysis, guard, decisions }: Draft,
  { recipe, process, shape, state, product }: Brief,
  random: Random,
): Candidate[] {
  const { game, settings, valuation } = analysis;
  const { goods } = valuation.logic.book.commodities;
  const own = new Set([...recipe.ingredients, ...recipe.results].map(({ good }) => good));
  const quickest = Math.min(...recipe.ingredients.map(({ good }) => game.goods.get(good)?.spoils ?? Infinity));
  const shelfLife = settings.perishable === "anywhere" ? 0 : SHELF_LIFE * quickest;
  const takesFluids = shape.mostFluids > 0 && !shape.filtered;
  // Where bills are dear, materials take no end products: each would bring its whole chain into the linear program.
  const { economy } = valuation;
  const takesEndProducts = !analysis.pricing.thrifty || economy.isEndProduct(product);
  // A good that is still to be rolled keeps its cost, unless the run aims at another.
  const isSettled = (commodity: number): boolean =>
    settings.costMultiplier === 1 ||
    (analysis.listings.get(commodity)?.unlocked.route ?? []).every(
      ({ activity }) => activity.kind !== "recipe" || decisions.has(activity.name),
    );
  // A pack's scripts may automate what its data cannot, so there nothing that always needs hands is spread further.
  const usual = analysis.large ? valuation.timeline.end : undefined;
  const automatedBy = { never: state, same: usual, anywhere: undefined }[settings.gathered];
  return guard
    .before(process, considered(analysis, state, random))
    .map((commodity) => ({ commodity, good: game.goods.get(goods[commodity]) as Good }))
    .filter(
      ({ commodity, good }) =>
        !own.has(good.name) &&
        (takesEndProducts || !economy.isEndProduct(commodity)) &&
        isSettled(commodity) &&
        (takesFluids || !good.fluid) &&
        (good.spoils ?? Infinity) >= shelfLife &&
        (automatedBy === undefined || valuation.timeline.automated.has(commodity, automatedBy)),
    );
}

/** The drawable goods that have come by the state; in a huge game, an even spread of them. */
function considered({ drawable, listings }: Analysis, state: number, random: Random): readonly number[] {
  if (drawable.length <= MOST_CONSIDERED) return drawable;
  let count = 0;
  for (let beyond = drawable.length; count < beyond; ) {
    const middle = (count + beyond) >> 1;
    if ((listings.get(drawable[middle])?.state ?? 0) <= state) count = middle + 1;
    else beyond = middle;
  }
  // The earliest goods are the staples of every branch.
  const found = drawable.slice(0, Math.min(count, MOST_CONSIDERED / 4));
  const stride = Math.ceil(count / MOST_CONSIDERED);
  for (let at = found.length + randomIndex(random, stride); at < count; at += stride) found.push(drawable[at]);
  return found;
}
