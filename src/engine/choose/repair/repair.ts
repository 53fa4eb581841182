import type { Game } from "../../../model/game.js";
import type { Progress } from "../../../model/roll.js";
import type { Flaw, Standard } from "../../criteria/criterion.js";
import type { Effort } from "../../effort.js";
import type { Baseline } from "../../value/baseline.js";
import type { LoopSearch } from "../../value/free-loops.js";
import { PriceBook } from "../../value/price-book.js";
import { Valuation } from "../../value/valuation.js";
import type { Brief } from "../brief/brief.js";
import type { Draft } from "../draft.js";
import type { Roller } from "../roller.js";
import { Repairer, SEVERE } from "./flaws.js";
import { breakFreeLoops } from "./free-loops.js";
import { Suspects } from "./suspects.js";

export interface Repair {
  baseline: Baseline;
  /** With none, only free loops are mended. */
  standards: Standard[];
  newLoopsOf: (game: Game) => LoopSearch;
  /** The recipes that it may change. */
  briefs: readonly Brief[];
  effort: Effort;
}

/**
 * Each recipe matched its original when it was rolled, but a change also moves goods that share its by-products or
 * recycle its product. This prices the whole game again, and mends what the criteria find.
 */
export function repair(
  draft: Draft,
  roller: Roller,
  { baseline, standards, newLoopsOf, briefs, effort }: Repair,
  progress: Progress,
): void {
  const { book, scope } = baseline.valuation;
  const suspects = new Suspects(draft, new PriceBook(book.reach, book.options), briefs);
  const repairer = new Repairer(draft, roller, suspects, effort, baseline.settings.costMultiplier === 1);
  breakFreeLoops(draft, roller, suspects, { newLoopsOf, raw: baseline.roles.raw });
  for (let round = 0; round < effort.rounds; round++) {
    const valuation = new Valuation(draft.book, scope, (done, total) => progress("Pricing the new game", done, total));
    const flaws = inTurn(
      standards.flatMap((standard) => standard.judge?.({ recipes: draft.recipes, valuation }).flaws ?? []),
      effort,
    );
    const mended = flaws.filter((flaw, done) => {
      progress("Repairing", done, flaws.length);
      return repairer.mend(flaw);
    });
    if (mended.length > 0) breakFreeLoops(draft, roller, suspects, { newLoopsOf, raw: baseline.roles.raw });
    // A slight flaw takes a slight cure, which is not worth pricing the whole game again.
    if (!mended.some(({ miss }) => miss > SEVERE)) return;
  }
}

/** The severe first, and then the earliest, since mending one good mends all that is made from it. Last, the whole run's. */
function inTurn(flaws: Flaw[], effort: Effort): Flaw[] {
  const stateOf = ({ route }: Flaw): number => route?.items[0].state ?? 0;
  const local = flaws.filter(({ menders }) => !menders);
  local.sort((a, b) => Number(b.miss > SEVERE) - Number(a.miss > SEVERE) || stateOf(a) - stateOf(b));
  const whole = flaws.filter(({ menders }) => menders);
  // Science packs may be made of each other, so mending one line or the run can put out one that was not.
  return [...local.slice(0, effort.flaws), ...whole, ...whole.filter(({ miss }) => miss <= 1)];
}
