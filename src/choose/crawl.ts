import { recipeProcess } from "../logic/processes.js";
import type { Good } from "../model/game.js";
import type { Progress, StayReason } from "../model/roll.js";
import type { Brief } from "./brief/brief.js";
import type { Draft } from "./draft.js";
import { randomStream } from "./random.js";
import type { Candidate } from "./search/pool.js";
import { type Proposal, propose } from "./search/propose.js";
import { FROWNS } from "./search/taste.js";

/** A score below which no larger batch is tried. */
const GOOD_ENOUGH = 12;
/** A new perishable ingredient must last at least this share of the time that the recipe's quickest did. */
const SHELF_LIFE = 0.75;

/** Visits each recipe in the order in which it can first be made, and rolls it. */
export function crawl(draft: Draft, progress: Progress): void {
  const { briefs } = draft.analysis;
  briefs.forEach((brief, done) => {
    progress("Choosing ingredients", done, briefs.length);
    const failure = rollRecipe(draft, brief, 0);
    if (failure) draft.keep(brief, failure);
  });
}

/** Gives a recipe that is as the original has it new ingredients, or says why it cannot. */
export function rollRecipe(draft: Draft, brief: Brief, round: number): StayReason | undefined {
  const { recipe, process, shape, pins } = brief;
  const random = randomStream(draft.seed, "ingredients", recipe.name, round);
  const candidates = candidatesFor(draft, brief);
  if (candidates.length === 0) return "no-candidates";
  let best: Proposal | undefined;
  for (const [step, batch] of [1, ...shape.batches].entries()) {
    const frown = FROWNS.batch * Math.sqrt(4 * step);
    if (best && (best.score < GOOD_ENOUGH + frown || step > 2)) break;
    const proposal = propose(draft, brief, candidates, batch, random);
    if (proposal && (!best || proposal.score + frown < best.score))
      best = { ...proposal, score: proposal.score + frown };
  }
  if (!best) return "no-fit";
  const { inputs } = recipeProcess(best.recipe, draft.analysis.valuation.logic.book.commodities);
  if (!draft.guard.admit(process, inputs)) return "no-fit";
  const kept = pins.map(({ ingredient, reason }) => ({ good: ingredient.good, reason }));
  draft.set(best.recipe, { kind: "rolled", batch: best.batch, candidates: candidates.length, kept });
  draft.runBill.record(process, best.bills.unlocked, best.batch, brief.aim.unlocked);
  return undefined;
}

/** The goods that are unlocked before the recipe, and that it may take. */
function candidatesFor({ analysis, guard }: Draft, { recipe, process, shape, state }: Brief): Candidate[] {
  const { game, settings, drawable, valuation } = analysis;
  const { goods } = valuation.logic.book.commodities;
  const own = new Set([...recipe.ingredients, ...recipe.results].map(({ good }) => good));
  const quickest = Math.min(...recipe.ingredients.map(({ good }) => game.goods.get(good)?.spoils ?? Infinity));
  const shelfLife = settings.perishable === "anywhere" ? 0 : SHELF_LIFE * quickest;
  const takesFluids = shape.mostFluids > 0 && !shape.filtered;
  return guard
    .before(process, drawable)
    .map((commodity) => ({ commodity, good: game.goods.get(goods[commodity]) as Good }))
    .filter(
      ({ commodity, good }) =>
        !own.has(good.name) &&
        (takesFluids || !good.fluid) &&
        (good.spoils ?? Infinity) >= shelfLife &&
        (settings.gathered !== "never" || valuation.timeline.automated.has(commodity, state)),
    );
}
