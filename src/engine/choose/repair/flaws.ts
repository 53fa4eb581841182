import type { Recipe } from "../../../model/game.js";
import type { Flaw } from "../../criteria/criterion.js";
import type { Effort } from "../../effort.js";
import type { Brief } from "../brief/brief.js";
import type { Draft } from "../draft.js";
import type { Roller } from "../roller.js";
import type { Suspects } from "./suspects.js";

/** Within this miss, a flaw needs no better cure. */
const CURED = 0.85;
/** A miss that is worth giving up several recipes for. */
export const SEVERE = 2;
/** The same for a flaw of the whole run, which many recipes add to a little. */
const NOTICEABLE = 1.25;
/** An undoing must take back this share of a miss to be worth a recipe. */
const WORTHWHILE = 0.2;
const MOST_UNDONE = 2;
const MOST_TRIES = 2;
const MOST_TOGETHER = 32;

/** Brings one flaw at a time back within its standard, giving up as few recipes as it can. */
export class Repairer {
  private readonly draft: Draft;
  private readonly roller: Roller;
  private readonly suspects: Suspects;
  private readonly effort: Effort;
  /** The miss past which a recipe may be put back. */
  private readonly undoable: number;

  /** Where the run aims at another cost, the original misses too, and cures only what is far out. */
  constructor(draft: Draft, roller: Roller, suspects: Suspects, effort: Effort, costMultiplier: number) {
    this.undoable = costMultiplier === 1 ? 1 : SEVERE;
    this.draft = draft;
    this.roller = roller;
    this.suspects = suspects;
    this.effort = effort;
  }

  /** False where it was within the standard by now. */
  mend(flaw: Flaw): boolean {
    let miss = flaw.measure(this.draft);
    if (miss <= 1) return false;
    for (let turn = 0; flaw.menders && miss > 1 && turn < this.effort.suspects; turn++) {
      const menders = flaw.menders(this.draft).flatMap((name) => this.suspects.briefOf(name) ?? []);
      if (turn >= MOST_TRIES * menders.length) break;
      miss = this.rollAgain(menders[turn % menders.length], flaw, miss) ?? miss;
    }
    if (miss <= (flaw.bearable ?? 1)) return true;
    for (let undone = 0; undone < MOST_UNDONE && miss > 1; undone++) {
      const after = this.replaceCulprit(flaw, miss);
      if (after === undefined) break;
      miss = after;
    }
    if (miss > Math.max(this.undoable, flaw.menders ? NOTICEABLE : SEVERE)) this.undoTogether(flaw, miss);
    return true;
  }

  /** Gives a recipe that stayed new ingredients after all, where that puts out none of the flaws. */
  reinstate(brief: Brief, flaws: readonly Flaw[]): void {
    const { draft, roller } = this;
    const limits = flaws.map((flaw) => Math.max(flaw.bearable ?? 1, flaw.measure(draft)));
    const isHarmless = (): boolean => flaws.every((flaw, at) => flaw.measure(draft) <= limits[at]);
    for (let tries = 0; tries < MOST_TRIES; tries++)
      if (draft.attempt(() => roller.roll(brief) && isHarmless())) return;
  }

  /** Keeps a new roll of the recipe where it leaves a miss below `limit`, and gives that miss. */
  private rollAgain(brief: Brief, flaw: Flaw, limit: number): number | undefined {
    let miss = Infinity;
    const isKept = this.draft.attempt(() => {
      if (this.roller.roll(brief)) miss = flaw.measure(this.draft);
      return miss < limit;
    });
    return isKept ? miss : undefined;
  }

  private replaceCulprit(flaw: Flaw, before: number): number | undefined {
    let culprit: Brief | undefined;
    let least = before === Infinity ? before : (1 - WORTHWHILE) * before;
    for (const suspect of this.suspects.onRouteOf(flaw).slice(0, this.effort.suspects)) {
      this.draft.attempt(() => {
        this.roller.restore(suspect, "outlier");
        const miss = flaw.measure(this.draft);
        if (miss < least) [culprit, least] = [suspect, miss];
        return false;
      });
      if (least < CURED) break;
    }
    if (!culprit) return undefined;
    for (let tries = 0; tries < MOST_TRIES; tries++) {
      const miss = this.rollAgain(culprit, flaw, Math.max(least, 1));
      if (miss !== undefined) return miss;
    }
    if (before <= this.undoable) return undefined;
    this.roller.restore(culprit, "outlier");
    return least;
  }

  /** Where no one recipe is to blame: undoes ever more suspects until the flaw is mended, then redoes the innocent. */
  private undoTogether(flaw: Flaw, before: number): void {
    const { draft, roller } = this;
    const most = flaw.menders ? 3 * MOST_TOGETHER : MOST_TOGETHER;
    const redoings: { isScience: boolean; redo: () => void }[] = [];
    let miss = before;
    const helped = draft.attempt(() => {
      for (let count = 2; count < 2 * most && miss > 1; count *= 2) {
        // Each undoing may send the route through other rolled recipes.
        const suspects = this.suspects.onRouteOf(flaw).slice(0, Math.min(count, most) - redoings.length);
        if (suspects.length === 0) break;
        for (const suspect of suspects) {
          const rolled = [suspect, ...suspect.twins].map(
            ({ recipe: { name } }) => [draft.recipes.get(name) as Recipe, draft.decisions.get(name)] as const,
          );
          const redo = (): void => {
            for (const [recipe, decision] of rolled) draft.put(recipe, decision);
          };
          redoings.push({ isScience: suspect.isScience, redo });
          roller.restore(suspect, "outlier");
        }
        miss = flaw.measure(draft);
      }
      return miss <= Math.max(1, before / 2) && miss < Infinity;
    });
    // Science has the first claim on what room there is, and then the recipes that need least of it.
    redoings.reverse().sort((a, b) => Number(b.isScience) - Number(a.isScience));
    for (const { redo } of helped ? redoings : []) {
      draft.attempt(() => {
        redo();
        return flaw.measure(draft) <= Math.max(1, miss);
      });
    }
  }
}
