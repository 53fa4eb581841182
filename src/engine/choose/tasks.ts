import type { GoodId, Recipe } from "../../model/game.js";
import { spareToleranceOf } from "../criteria/by-value.js";
import type { Standard } from "../criteria/criterion.js";
import { keyFrom, type Random } from "../random.js";
import type { Baseline } from "../value/baseline.js";
import { everyRecipe } from "../value/footprint.js";
import type { Conditions } from "../value/price-book.js";
import type { Value } from "../value/value.js";
import { aimIn, craftPricer, type RecipeAim } from "./brief/aims.js";
import type { Brief } from "./brief/brief.js";
import { strictest } from "./brief/pins.js";
import { fits } from "./brief/shape.js";
import type { Candidate } from "./candidates.js";
import type { CrawlPlan } from "./crawl-plan.js";
import type { Draft } from "./draft.js";
import { Drifts } from "./drifts.js";
import { twinsOf } from "./following.js";
import { inheritedMiss, Leeway } from "./leeway.js";
import type { Task } from "./search/task.js";

/** A science pack, or a recipe that the player asked to change, is worth this many ordinary recipes' searching. */
const INSISTING_EFFORT = { restarts: 4, pool: 1.5, answers: 3 };

/** Puts a brief, the criteria's terms and the draft as it stands into the one form that the search reads. */
export class Tasks {
  readonly drifts: Drifts;
  readonly leeway: Leeway;
  private readonly baseline: Baseline;
  private readonly standards: Standard[];
  private readonly crawlPlan: CrawlPlan;
  private readonly draft: Draft;

  constructor(baseline: Baseline, standards: Standard[], crawlPlan: CrawlPlan, draft: Draft) {
    this.baseline = baseline;
    this.standards = standards;
    this.crawlPlan = crawlPlan;
    this.draft = draft;
    this.drifts = new Drifts(baseline.valuation, crawlPlan.estimate, draft.recipes);
    this.leeway = new Leeway(crawlPlan.influence);
  }

  taskOf(
    brief: Brief,
    random: Random,
    isBarred: (good: GoodId) => boolean,
    isUnspent: (recipe: Recipe) => boolean,
    insists: boolean,
  ): Task {
    const { baseline, crawlPlan, draft } = this;
    const { game, settings, valuation } = baseline;
    const { recipe, shape, state, isScience } = brief;
    const { commodities } = baseline.reach.logic.book;
    const factor = settings.costMultiplier * (isScience ? 1 : randomShift(random, spareToleranceOf(settings)));
    const price = craftPricer(draft.book, valuation.scope, brief, (commodity, conditions) =>
      this.drifts.current(commodity, conditions, state),
    );
    const aims = new Map<Conditions, RecipeAim>();
    for (const [conditions, aim] of brief.aims) {
      aims.set(
        conditions,
        aimIn(aim, brief, (bare) => price(bare, conditions), factor, draft.book.index),
      );
    }
    const candidates = this.candidatesFor(brief, random).filter(({ good }) => !isBarred(good.name));
    const task = { ...brief, candidates: candidates.map(({ commodity }) => commodity) };
    const terms = this.standards.flatMap(
      (standard) => standard.terms?.(task, (conditions) => aims.get(conditions), draft) ?? [],
    );
    const cheaper = Math.min(1, factor);
    const pins = strictest([...brief.pins, ...terms.flatMap((one) => one.pins ?? [])]).map((pin) =>
      pin.least === undefined || pin.reason === "upgrade" || pin.reason === "use"
        ? pin
        : { ...pin, least: cheaper * pin.least },
    );
    const { effort } = crawlPlan;
    const estimate: Task["estimate"] = (commodity, conditions) => crawlPlan.estimate(commodity, conditions, state);
    const drifted: Task["estimate"] = (commodity, conditions) => this.drifts.current(commodity, conditions, state);
    const parts = recipe.ingredients.flatMap((one) => {
      const [before, now] = [estimate, drifted].map((ofUnit) => ofUnit(commodities.wanted(one), "unlock"));
      return before && now && before !== now ? [{ amount: one.amount, before, now }] : [];
    });
    const gauges = terms.flatMap((one) => one.gauges ?? []);
    const known = new Map<string, Value | undefined>();
    const exact = (commodity: number, conditions: Conditions): Value | undefined => {
      const key = `${commodity} ${conditions}`;
      if (!known.has(key)) known.set(key, draft.book.under(conditions, state).ofGood(commodity));
      return known.get(key);
    };
    return {
      game,
      recipe,
      shape,
      pins,
      terms,
      aims,
      random,
      length: settings.ingredients,
      room: this.leeway.of(brief, insists, inheritedMiss(gauges, parts)),
      insists,
      takesNearest: insists || settings.costMultiplier !== 1,
      candidates,
      effort: insists
        ? {
            ...effort,
            restarts: INSISTING_EFFORT.restarts * effort.restarts,
            answers: INSISTING_EFFORT.answers,
            pool: Math.ceil(INSISTING_EFFORT.pool * effort.pool),
          }
        : effort,
      commodityOf: (ingredient) => commodities.wanted(ingredient),
      estimate,
      // Science is held too tightly for estimates to do, and so is the one kind that moves with every change.
      isCurrent: insists || factor !== 1,
      current: (commodity, conditions) =>
        (conditions === "hand" || (insists && (conditions === "unlock" || conditions === "modules")) ? exact : drifted)(
          commodity,
          conditions,
        ),
      exact,
      firstValue: (commodity) => valuation.under("unlock")[commodity],
      price,
      allows: (proposed, batch) =>
        fits(game, shape, recipe, proposed) &&
        draft.furnaces.rivals(proposed).length === 0 &&
        draft.affords(proposed) &&
        isUnspent(proposed) &&
        twinsOf(draft, crawlPlan.banned, brief.twins, proposed, batch) !== undefined,
    };
  }

  /** The goods that are unlocked before the recipe, wherever and whenever it can be made, and that it may take. */
  private candidatesFor(brief: Brief, random: Random): Candidate[] {
    const { candidatesFor, effort } = this.crawlPlan;
    const drawn = candidatesFor(brief, keyFrom(random), effort.considered).filter(({ commodity }) =>
      this.isSettled(commodity),
    );
    const safe = new Set(
      this.draft.guard.before(
        brief.process,
        drawn.map(({ commodity }) => commodity),
      ),
    );
    return drawn.filter(({ commodity }) => safe.has(commodity));
  }

  /** A good that is still to be rolled keeps its cost, unless the run aims at another. */
  private isSettled(commodity: number): boolean {
    const { settings, valuation, reach } = this.baseline;
    if (settings.costMultiplier === 1) return true;
    const { footprint } = valuation.under("unlock")[commodity] as Value;
    return everyRecipe(footprint, (process) => this.draft.isDecided(reach.logic.book.processes[process].name));
  }
}

function randomShift(random: Random, most: number): number {
  if (most === 0) return 1;
  const shift = 1 + most * random();
  return random() < 0.5 ? shift : 1 / shift;
}
