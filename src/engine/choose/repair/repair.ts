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
import { Moves } from "./moves.js";
import { Suspects } from "./suspects.js";

export interface RepairPlan {
  baseline: Baseline;
  standards: Standard[];
  newLoopsOf: (game: Game) => LoopSearch;
  /** The recipes that it may change. */
  briefs: readonly Brief[];
  effort: Effort;
}

/**
 * Each recipe matched its original when it was rolled, but a change also moves goods that share its by-products or
 * recycle its product. This prices them again, and mends what the criteria find.
 */
export class Repair {
  private readonly draft: Draft;
  private readonly roller: Roller;
  private readonly plan: RepairPlan;
  private readonly progress: Progress;
  private readonly suspects: Suspects;
  private readonly repairer: Repairer;
  private readonly moves: Moves;

  constructor(draft: Draft, roller: Roller, plan: RepairPlan, progress: Progress) {
    const { valuation, settings } = plan.baseline;
    this.draft = draft;
    this.roller = roller;
    this.plan = plan;
    this.progress = progress;
    this.suspects = new Suspects(draft, new PriceBook(valuation.book.reach, valuation.book.options), plan.briefs);
    this.moves = new Moves(draft.book, valuation.scope);
    this.repairer = new Repairer(draft, roller, this.suspects, plan.effort, settings.costMultiplier);
  }

  freeLoops(): void {
    const { newLoopsOf, baseline } = this.plan;
    breakFreeLoops(this.draft, this.roller, this.suspects, { newLoopsOf, raw: baseline.roles.raw });
  }

  /** Every good, each by itself. */
  goods(): void {
    this.mend(this.plan.baseline.valuation.scope.goods, isLocal, this.plan.effort.rounds);
  }

  /** The run as a whole, with what it takes and whatever else has changed since `goods`. */
  run(): void {
    const taken = this.plan.baseline.run.map(({ commodity }) => commodity);
    const found = this.mend(this.moves.since(taken), () => true, this.plan.effort.rounds, taken);
    const whole = found.filter((flaw) => !isLocal(flaw));
    // A cure for the run may undo staples, so the goods have the last word.
    const moved = this.moves.since([]);
    if (moved.length > 0) this.mend(moved, isLocal, 1);
    // A cure may undo a science recipe along with the parts that were to blame, or clear the way for one that stayed.
    for (const brief of this.plan.briefs) {
      const hasStayed = this.draft.recipes.get(brief.recipe.name) === brief.recipe;
      if (brief.isScience && hasStayed) this.repairer.reinstate(brief, whole);
    }
  }

  /**
   * A cure moves what is made from it, so each round after the first looks at that, and at the `watched` goods.
   * Gives the last round's flaws.
   */
  private mend(
    first: readonly number[],
    isDue: (flaw: Flaw) => boolean,
    rounds: number,
    watched: readonly number[] = [],
  ): Flaw[] {
    const { draft, progress, moves } = this;
    const { baseline, standards, effort } = this.plan;
    let found: Flaw[] = [];
    for (let round = 0, goods = first; round < rounds; round++, goods = moves.since(watched)) {
      const valuation = new Valuation(draft.book, { ...baseline.valuation.scope, goods }, (done, total) =>
        progress("Pricing the new game", done, total),
      );
      found = standards.flatMap((standard) => standard.judge?.({ recipes: draft.recipes, valuation }).flaws ?? []);
      const flaws = inTurn(found.filter(isDue), effort);
      moves.note(valuation);
      flaws.forEach((flaw, done) => {
        progress("Repairing", done, flaws.length);
        this.repairer.mend(flaw);
      });
      if (moves.since([]).length === 0) break;
    }
    return found;
  }
}

function isLocal({ menders }: Flaw): boolean {
  return !menders;
}

/** The severe first, and then the earliest, since mending one good mends all that is made from it. Last, the whole run's. */
function inTurn(flaws: Flaw[], effort: Effort): Flaw[] {
  const stateOf = ({ route }: Flaw): number => route?.items[0].state ?? 0;
  const local = flaws.filter(isLocal);
  local.sort((a, b) => Number(b.miss > SEVERE) - Number(a.miss > SEVERE) || stateOf(a) - stateOf(b));
  const whole = flaws.filter(({ menders }) => menders);
  // Science packs may be made of each other, so mending one line or the run can put out one that was not.
  return [...local.slice(0, effort.flaws), ...whole, ...whole.filter(({ miss }) => miss <= 1)];
}
