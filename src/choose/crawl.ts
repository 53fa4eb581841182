import type { Good } from "../model/game.js";
import type { Progress, StayReason } from "../model/roll.js";
import type { Brief } from "./brief/brief.js";
import type { Draft } from "./draft.js";
import type { Candidate } from "./search/pool.js";
import { search } from "./search/search.js";
import { Target } from "./search/target.js";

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
  const { tolerances } = draft.analysis;
  const candidates = candidatesFor(draft, brief);
  const best = search(draft, brief, candidates, draft.streamFor(recipe.name));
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

/** The goods that are unlocked before the recipe, and that it may take. */
function candidatesFor({ analysis, guard }: Draft, { recipe, process, shape, state, product }: Brief): Candidate[] {
  const { game, settings, drawable, valuation } = analysis;
  const { goods } = valuation.logic.book.commodities;
  const own = new Set([...recipe.ingredients, ...recipe.results].map(({ good }) => good));
  const quickest = Math.min(...recipe.ingredients.map(({ good }) => game.goods.get(good)?.spoils ?? Infinity));
  const shelfLife = settings.perishable === "anywhere" ? 0 : SHELF_LIFE * quickest;
  const takesFluids = shape.mostFluids > 0 && !shape.filtered;
  // Where bills are dear, materials take no end products: each would bring its whole chain into the linear program.
  const { economy } = valuation;
  const takesEndProducts = !analysis.pricing.thrifty || economy.isEndProduct(product);
  return guard
    .before(process, drawable)
    .map((commodity) => ({ commodity, good: game.goods.get(goods[commodity]) as Good }))
    .filter(
      ({ commodity, good }) =>
        !own.has(good.name) &&
        (takesEndProducts || !economy.isEndProduct(commodity)) &&
        (takesFluids || !good.fluid) &&
        (good.spoils ?? Infinity) >= shelfLife &&
        (settings.gathered !== "never" || valuation.timeline.automated.has(commodity, state)),
    );
}
