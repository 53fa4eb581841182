import type { Progress } from "../../../model/roll.js";
import type { Violation } from "../../criteria/criterion.js";
import { judgeAll, violationOfRun } from "../../criteria/index.js";
import type { Effort } from "../../effort.js";
import { buildLogic } from "../../logic/logic.js";
import { withStart } from "../../logic/reach.js";
import { holdsGood, NO_CHAIN } from "../../value/chain.js";
import { pricerOfChanged } from "../../value/changed-game.js";
import { Pricer } from "../../value/pricer.js";
import type { RunItem } from "../../value/run.js";
import { Valuation } from "../../value/valuation.js";
import type { Value } from "../../value/value.js";
import { type Examination, examine, type Reference, verdictOn } from "../../verify/assess.js";
import type { Fault } from "../../verify/fault.js";
import type { Draft } from "../draft.js";
import type { Roller } from "../roller.js";
import type { Spec } from "../spec/spec.js";
import { cure, TRIES, type Treatment } from "./cure.js";
import { breakFreeLoops } from "./free-loops.js";
import { Suspects } from "./suspects.js";

/** After so many rounds a recipe is only put back, and never rolled again, so the repair ends. */
const ROUNDS_WITH_ROLLS = 3;
/** In tolerances: how far the parts may take a run, for science to make up for. */
const STEERABLE = 1.5;

export interface RepairPlan extends Reference {
  /** The recipes that it may change. */
  specs: readonly Spec[];
  effort: Effort;
  roller: Pick<Roller, "roll" | "restore">;
  /** Gives the draft its last touches before each verdict. */
  finish(): void;
  /** Where it starts from a table: whether its recipes may change, the faults that it had already, and the violations that the repair answers for. */
  mend?: boolean;
  isExcused?(fault: Fault): boolean;
  violationsIn?(examination: Examination): Violation[];
}

/**
 * Each recipe matched its original when it was rolled, but a change also moves goods that share its by-products or
 * recycle its product. This prices them again, and mends what the criteria find.
 */
export class Repair {
  private readonly draft: Draft;
  private readonly plan: RepairPlan;
  private readonly progress: Progress;
  private readonly suspects: Suspects;
  private readonly run: Violation;
  private readonly lines = new Map<RunItem, Value | undefined>();

  constructor(draft: Draft, plan: RepairPlan, progress: Progress) {
    const { pricer } = plan.baseline.valuation;
    this.draft = draft;
    this.plan = plan;
    this.progress = progress;
    this.run = violationOfRun(plan.standards);
    this.suspects = new Suspects(draft, new Pricer(pricer.reach, pricer.options), plan.specs, plan.mend === true);
  }

  /**
   * Rolls a part. One that the science lines make, or could, is priced with the whole run, since a slight change to it
   * can send a line by another route. Here it is plain which recipe did that, and later it would take a search.
   */
  roll(spec: Spec): boolean {
    const { draft, plan } = this;
    const run = violationOfRun(plan.standards, ({ roomForParts = STEERABLE }) => roomForParts);
    const isOnLine = (item: RunItem): boolean => {
      const line = (this.lines.get(item) ?? plan.baseline.valuation.under("unlock")[item.commodity])?.chain ?? NO_CHAIN;
      return draft.pricer.processes[spec.process].outputs.some(({ commodity }) => holdsGood(line, commodity));
    };
    if (spec.isScience || !plan.baseline.run.some(isOnLine)) return plan.roller.roll(spec);
    const before = run.measure(draft);
    for (const item of plan.baseline.run) this.lines.set(item, draft.valueOfPack(item, "unlock"));
    for (let tries = 0; tries < TRIES; tries++) {
      let isRolled = false;
      const isHarmless = (): boolean => {
        isRolled = plan.roller.roll(spec);
        return !isRolled || run.measure(draft) <= before;
      };
      if (draft.attempt(isHarmless)) return isRolled;
    }
    plan.roller.restore(spec, "outlier");
    return false;
  }

  /** After science: the run, and the audited goods, in the states of research that the new recipes really have. */
  whole(): void {
    const { draft, plan, progress } = this;
    const { reach, settings, valuation: before } = plan.baseline;
    this.mend([this.run], true);
    plan.finish();
    const pricer = pricerOfChanged(before.pricer, buildLogic(withStart(draft.game, settings), {}, reach.logic));
    const report = (done: number, total: number): void => progress("Pricing the new game", done, total);
    const valuation = new Valuation(pricer, before.scope, report, true);
    const violations = judgeAll(plan.standards, { recipes: draft.recipes, valuation }).violationsBut();
    draft.takePricer(pricer);
    if (this.mend(violations, true)) this.mend([this.run], true);
  }

  freeLoops(): boolean {
    const { newLoopsOf, baseline, roller } = this.plan;
    return breakFreeLoops(this.draft, roller, this.suspects, { newLoopsOf, raw: baseline.roles.raw });
  }

  /** Has the verifier judge the game, and mends it, until it has no fault and passes every check or nothing helps. */
  untilVerified(): Examination {
    const { draft, plan, progress } = this;
    for (let [round, faulty] = [0, 0]; ; ) {
      plan.finish();
      const verdict = verdictOn(plan, draft.game, progress);
      const faults = verdict.faults.filter((fault) => !plan.isExcused?.(fault));
      if (faults.length > 0 && this.mendFaults(faults, faulty++)) continue;
      const examination = examine(plan, verdict, progress);
      const violations = faults.length > 0 ? [] : (plan.violationsIn?.(examination) ?? examination.violationsBut());
      const due = violations.filter(({ isVital }) => isVital);
      if (!examination.valuation || due.length === 0) return examination;
      // Where routes cost the same, two pricers may choose differently, and the verifier's has the last word.
      draft.takePricer(examination.valuation.pricer);
      const mayRoll = round++ < ROUNDS_WITH_ROLLS;
      if (!this.mend(due, mayRoll)) return examination;
      if (!plan.violationsIn) this.mend([this.run], mayRoll);
    }
  }

  /** Single goods first and the earliest of them, since mending one mends all that is made from it. True with any change. */
  private mend(violations: readonly Violation[], mayRoll: boolean): boolean {
    const { draft, plan, suspects } = this;
    const treatment: Treatment = {
      roll: (spec) => mayRoll && plan.roller.roll(spec),
      putBack: (spec) => plan.roller.restore(spec, "outlier"),
    };
    const turnOf = ({ menders, route }: Violation): number => (menders ? Infinity : (route?.items[0].state ?? 0));
    const slight = new Set(
      violations
        .filter(({ isVital }) => !isVital)
        .sort((a, b) => (b.miss ?? 0) - (a.miss ?? 0))
        .slice(0, plan.effort.violations),
    );
    const due = violations.filter((violation) => violation.isVital || violation.menders || slight.has(violation));
    const before = draft.changes;
    due
      .sort((a, b) => turnOf(a) - turnOf(b))
      .forEach((violation, done) => {
        this.progress("Repairing", done, due.length);
        const before = violation.isVital ? Infinity : this.run.measure(draft);
        draft.attempt(() => {
          cure(draft, treatment, suspects, violation);
          return violation.isVital || this.run.measure(draft) <= before;
        });
      });
    return draft.changes > before;
  }

  /** Puts back the recipes that the faults name. Where they name none, it tries ever more of the latest. */
  private mendFaults(faults: readonly Fault[], earlier: number): boolean {
    if (faults.some(({ code }) => code === "free-loop") && this.freeLoops()) return true;
    const named = faults.flatMap(({ recipes = [] }) => recipes);
    const culprits =
      named.length > 0
        ? named.flatMap((name) => this.suspects.behind(name) ?? [])
        : this.suspects.all().slice(-(4 << Math.min(2 * earlier, 24)));
    for (const spec of culprits) this.plan.roller.restore(spec, "fault");
    return culprits.length > 0;
  }
}
