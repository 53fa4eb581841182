import type { GoodId, Recipe } from "../../model/game.js";
import type { Decision, StayReason } from "../../model/roll.js";
import { leewayOf } from "../criteria/by-value.js";
import type { Standard } from "../criteria/criterion.js";
import { recipeProcess } from "../logic/processes.js";
import type { Baseline } from "../value/baseline.js";
import { everyRecipe } from "../value/footprint.js";
import type { Value } from "../value/value.js";
import { aimIn } from "./brief/aims.js";
import type { Brief } from "./brief/brief.js";
import { strictest } from "./brief/pins.js";
import { fits } from "./brief/shape.js";
import { followed } from "./brief/twins.js";
import type { Candidate } from "./candidates.js";
import type { Draft } from "./draft.js";
import { Drifts } from "./drifts.js";
import type { Groundwork } from "./groundwork.js";
import { keyFrom, type Random, randomStream } from "./random.js";
import type { Problem, Proposal } from "./search/problem.js";
import { search } from "./search/search.js";
import { missOfRecipe } from "./search/trial.js";

/** A science pack is worth this many ordinary recipes' searching. */
const SCIENCE_EFFORT = {
  restarts: 4,
  pool: 1.5,
}; /** Science has the run's mix to steer, and nothing inherits its own. */
const SCIENCE_MARGIN = 1.5;
/** As a square root. */
const INFLUENCE_THAT_HALVES = 3;

/** Gives one recipe of a draft new ingredients. Its draws are keyed by seed, round, recipe, attempt and good. */
export class Roller {
  /** For each recipe, the lists of goods that it may not come to take again. */
  readonly spent = new Map<string, string[]>();
  private readonly baseline: Baseline;
  private readonly standards: Standard[];
  private readonly groundwork: Groundwork;
  private readonly draft: Draft;
  private readonly round: number;
  private readonly rolls = new Map<string, number>();
  private readonly drifts: Drifts;

  constructor(baseline: Baseline, standards: Standard[], groundwork: Groundwork, draft: Draft, round = 0) {
    this.baseline = baseline;
    this.standards = standards;
    this.groundwork = groundwork;
    this.draft = draft;
    this.round = round;
    this.drifts = new Drifts(baseline.valuation, groundwork.estimate, draft.recipes);
  }

  /** False where nothing matches, which leaves the recipe as the original has it. `barred` goods are not drawn. */
  roll(brief: Brief, barred: ReadonlySet<GoodId> = new Set()): boolean {
    const { name } = brief.recipe;
    const count = this.rolls.get(name) ?? 0;
    this.rolls.set(name, count + 1);
    this.restore(brief, "no-fit");
    const stream = (): Random => randomStream(this.draft.seed, "ingredients", this.round, name, count);
    const isBarred = (good: GoodId): boolean => barred.has(good) || this.groundwork.banned.has(good);
    const isNew = (good: GoodId): boolean => !brief.recipe.ingredients.some((old) => old.good === good);
    // The first search ignores bans, so that a ban moves only the recipes that would have taken the good.
    let problem = this.problemOf(brief, stream(), () => false);
    let best = search(problem);
    if (best?.recipe.ingredients.some(({ good }) => isBarred(good) && isNew(good))) {
      problem = this.problemOf(brief, stream(), isBarred);
      best = search(problem);
    }
    if (problem.candidates.length === 0) this.restore(brief, "no-candidates");
    if (best && isAcceptable(problem, best) && this.draft.attempt(() => this.place(brief, problem, best))) return true;
    const value = problem.price(brief.recipe, "unlock");
    if (value) this.drifts.note(brief, brief.recipe, new Map([["unlock", value]]));
    return false;
  }

  /** Leaves a recipe and its twins as the original has them. */
  restore({ recipe, twins }: Brief, reason: StayReason): void {
    for (const one of [recipe, ...twins.map((twin) => twin.recipe)]) this.draft.put(one, { kind: "stayed", reason });
  }

  /** Rules out the goods that the recipe now takes, as an answer for it. */
  spend(name: string): void {
    this.spent.set(name, [...(this.spent.get(name) ?? []), goodsOf(this.draft.recipes.get(name) as Recipe)]);
  }

  private problemOf(brief: Brief, random: Random, isBarred: (good: GoodId) => boolean): Problem {
    const { baseline, groundwork, draft } = this;
    const { game, settings, valuation } = baseline;
    const { recipe, shape, process, product, state, isScience } = brief;
    const { commodities } = baseline.reach.logic.book;
    const factor = settings.costMultiplier * (isScience ? 1 : randomShift(random, leewayOf(settings)));
    const aims = new Map(
      [...brief.aims].map(([conditions, aim]) => [conditions, aimIn(draft.book, conditions, brief, aim, factor)]),
    );
    const terms = this.standards.flatMap(
      (standard) => standard.terms?.(brief, (conditions) => aims.get(conditions), draft) ?? [],
    );
    const cheaper = Math.min(1, factor);
    const pins = strictest([...brief.pins, ...terms.flatMap((one) => one.pins ?? [])]).map((pin) =>
      pin.least === undefined || pin.reason === "upgrade" ? pin : { ...pin, least: cheaper * pin.least },
    );
    const { effort } = groundwork;
    const current = new Map<string, Value | undefined>();
    return {
      game,
      recipe,
      shape,
      pins,
      terms,
      aims,
      random,
      length: settings.ingredients,
      margin: isScience
        ? SCIENCE_MARGIN
        : 1 / (1 + Math.sqrt(groundwork.influence[product] ?? 0) / INFLUENCE_THAT_HALVES),
      insists: isScience,
      takesNearest: isScience || settings.costMultiplier !== 1,
      candidates: this.candidatesFor(brief, random).filter(({ good }) => !isBarred(good.name)),
      effort: isScience
        ? {
            ...effort,
            restarts: SCIENCE_EFFORT.restarts * effort.restarts,
            pool: Math.ceil(SCIENCE_EFFORT.pool * effort.pool),
          }
        : effort,
      commodityOf: (ingredient) => commodities.wanted(ingredient),
      estimate: (commodity, conditions) => groundwork.estimate(commodity, conditions, state),
      // Science is held too tightly for estimates to do, and so is the one kind that moves with every change.
      isCurrent: isScience || factor !== 1,
      current: (commodity, conditions) => {
        if (!isScience || (conditions !== "unlock" && conditions !== "modules"))
          return this.drifts.current(commodity, conditions, state);
        const key = `${commodity} ${conditions}`;
        if (!current.has(key)) current.set(key, draft.book.under(conditions, state).ofGood(commodity));
        return current.get(key);
      },
      firstValue: (commodity) => valuation.under("unlock")[commodity],
      price: (proposed, conditions) =>
        draft.book.under(conditions, state).ofRecipe(recipeProcess(proposed, commodities), process, product),
      allows: (proposed, batch) =>
        fits(game, shape, recipe, proposed) &&
        draft.furnaces.rivals(proposed).length === 0 &&
        draft.affords(proposed) &&
        !this.spent.get(recipe.name)?.includes(goodsOf(proposed)) &&
        this.twinsOf(brief, proposed, batch) !== undefined,
    };
  }

  /** The goods that are unlocked before the recipe, wherever and whenever it can be made, and that it may take. */
  private candidatesFor(brief: Brief, random: Random): Candidate[] {
    const { candidatesFor, effort } = this.groundwork;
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

  private place(brief: Brief, { pins, candidates }: Problem, { recipe, batch, values }: Proposal): boolean {
    const kept = pins.map(({ ingredient, reason }) => ({ good: ingredient.good, reason }));
    const decision: Decision = { kind: "rolled", batch, candidates: candidates.length, kept };
    this.draft.put(recipe, decision);
    this.drifts.note(brief, recipe, values);
    // The guard is asked again, since each recipe that goes in may be the one that a twin's ingredient now needs.
    return brief.twins.every((_, at) => {
      const twin = this.twinsOf({ twins: [brief.twins[at]] }, recipe, batch)?.[0];
      if (twin) this.draft.put(twin, { ...decision, kept: [], twinOf: recipe.name });
      return twin !== undefined;
    });
  }

  /** The recipe's twins with its new ingredients, or undefined where one of them cannot take those. */
  private twinsOf({ twins }: Pick<Brief, "twins">, model: Recipe, batch: number): Recipe[] | undefined {
    const { game, reach } = this.baseline;
    const { commodities } = reach.logic.book;
    const recipes: Recipe[] = [];
    for (const twin of twins) {
      const forms = model.ingredients.flatMap(({ good }) => [good, twin.boxes.get(good)?.box ?? good]);
      const safe = new Set(
        this.draft.guard.before(
          twin.process,
          forms.map((good) => commodities.of(good)),
        ),
      );
      const mayTake = (good: GoodId): boolean =>
        (safe.has(commodities.of(good)) && !this.groundwork.banned.has(good)) ||
        twin.recipe.ingredients.some((old) => old.good === good);
      const recipe = followed(twin, model, batch, mayTake);
      const isSound =
        recipe.ingredients.every(({ good }) => mayTake(good)) && this.draft.furnaces.rivals(recipe).length === 0;
      if (!isSound || !this.draft.affords(recipe) || !fits(game, twin.shape, twin.recipe, recipe)) return undefined;
      recipes.push(recipe);
    }
    return recipes;
  }
}

/** Staying is not free of error either: the old ingredients may have moved, or the run aims at another cost. */
function isAcceptable(problem: Problem, { miss, recipe, batch }: Proposal): boolean {
  if (miss <= 1) return true;
  const gauges = problem.terms.flatMap(({ gauges = [] }) => gauges);
  const [valued, own] = [gauges.filter(({ conditions }) => conditions), gauges.filter(({ conditions }) => !conditions)];
  if (miss === Infinity || missOfRecipe({ ...problem, terms: [] }, own, recipe, batch, 1) > 1) return false;
  return miss < missOfRecipe(problem, valued, problem.recipe, 1, miss);
}

function randomShift(random: Random, most: number): number {
  if (most === 0) return 1;
  const shift = 1 + most * random();
  return random() < 0.5 ? shift : 1 / shift;
}

function goodsOf({ ingredients }: Recipe): string {
  return JSON.stringify(ingredients.map(({ good }) => good).sort());
}
