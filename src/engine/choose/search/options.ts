import type { Good, Ingredient } from "../../../model/game.js";
import { isFluid } from "../../../model/queries.js";
import { draw, type Key, keyFrom, keyOfName } from "../../random.js";
import type { Conditions } from "../../value/price-book.js";
import type { Value } from "../../value/value.js";
import type { RecipeAim } from "../brief/aims.js";
import type { Candidate } from "../candidates.js";
import { roundAmounts } from "./amounts.js";
import type { Option } from "./fit.js";
import { Scoring } from "./scoring.js";
import type { Task } from "./task.js";
import { newVector } from "./vectors.js";

const MOST_FLUID = 500;
/** An old ingredient with less than this share of the cost stays in a fair amount, or goes. */
const CHEAP = 0.05;
/** Of the 32 bits, so that shifts stay positive. */
const MOST_KINDS = 30;
/** In points, as a gauge's weight is: the most that chance adds, and what each failed answer adds to its new goods. */
const PENALTY = { chance: 44, failure: 5 };
/** The share of the most that chance adds, which a chosen good tends to carry. */
const USUAL_CHANCE = 0.35;

/** An option, with the good behind it. */
export interface Choice extends Option {
  candidate: Candidate;
  /** The part of its penalty that the criteria set. */
  taste: number;
  /** The value at unlock that its readings rest on. */
  unit: Value;
}

/** States one recipe's task in the numbers that the fit works on. */
export class Options {
  readonly scoring: Scoring;
  /** The ingredients that stay in their own amounts, and what the gauges read with those alone, less their aims. */
  readonly constants: Ingredient[];
  readonly base: Float64Array;
  /** The kinds that the constants leave to be found. */
  readonly kinds: number;
  /** The ingredients that stay in some amount; undefined where one has no value. */
  readonly locked: Choice[] | undefined;
  /** Every attempt draws by these, so that a good which chance is against stays out of all but the last. */
  readonly offerKey: Key;
  readonly chanceKey: Key;
  readonly old: Choice[];
  private readonly task: Task;
  private readonly tests: ((commodity: number) => boolean)[];
  private readonly choices = new Map<Candidate, Choice | undefined>();
  /** By candidate: its choice by current estimates, and by exact values once an answer that took it has failed. */
  private readonly refinements = new Map<Candidate, Choice>();
  private readonly lessons = new Map<Candidate, { choice: Choice; failures: number }>();
  private readonly doubted = new Set<Conditions>();
  private readonly learned: Task["estimate"] = (commodity, conditions) =>
    (this.doubted.has(conditions) ? this.task.exact : this.task.current)(commodity, conditions);
  private readonly oldValues = new Map<Conditions, Value | undefined>();
  private readonly sharings = new Map<Conditions, number>();

  constructor(task: Task) {
    const { game, recipe, shape, pins, terms, aims, commodityOf } = task;
    this.task = task;
    this.offerKey = keyFrom(task.random);
    this.chanceKey = keyFrom(task.random);
    this.scoring = new Scoring(
      terms.flatMap(({ gauges = [] }) => gauges),
      task,
    );
    this.constants = pins.filter(({ least }) => least === undefined).map(({ ingredient }) => ingredient);
    this.tests = terms.flatMap(({ kinds = [] }) => kinds).slice(0, MOST_KINDS - 1);
    this.base = Float64Array.from(this.scoring.gauges, ({ conditions, read, aim }) => {
      if (conditions) return read((aims.get(conditions) as RecipeAim).settled, -1) - aim;
      return this.constants.reduce((sum, one) => sum + one.amount * this.readAlone(read, commodityOf(one)), -aim);
    });
    const wanted = (1 << this.tests.length) - 1 + (shape.fewestItems > 0 ? 1 << this.tests.length : 0);
    this.kinds = this.constants.reduce(
      (left, one) => left & ~this.kindsOf(commodityOf(one), isFluid(game, one.good)),
      wanted,
    );
    const candidateOf = (ingredient: Ingredient): Candidate => ({
      commodity: commodityOf(ingredient),
      good: game.goods.get(ingredient.good) as Good,
      key: keyOfName(ingredient.good),
    });
    const loose = pins.filter(({ least }) => least !== undefined);
    const locked = loose.flatMap(
      ({ ingredient, least }) => this.choiceOf(candidateOf(ingredient), task.estimate, least) ?? [],
    );
    this.locked = locked.length === loose.length ? locked : undefined;
    this.old = recipe.ingredients
      .filter(({ good }) => !pins.some(({ ingredient }) => ingredient.good === good))
      .map(candidateOf)
      .sort((a, b) => a.commodity - b.commodity)
      .flatMap((candidate) => this.choiceOf(candidate, task.estimate) ?? []);
  }

  /** The candidates among the given share that chance offers. Most searches end before they need them all. */
  offered(share: number): Choice[] {
    const found: Choice[] = [];
    for (const candidate of this.task.candidates) {
      if (draw(this.offerKey, candidate.key) >= share) continue;
      if (!this.choices.has(candidate)) this.choices.set(candidate, this.choiceOf(candidate, this.task.estimate));
      const choice = this.choices.get(candidate);
      if (choice) found.push(choice);
    }
    return found;
  }

  /** The choice with chance's points against it, by the best value that is known or asked for. */
  refined(choice: Choice, isCurrent: boolean): Choice {
    const { candidate, key } = choice;
    const lesson = this.lessons.get(candidate);
    if (isCurrent && !lesson && !this.refinements.has(candidate))
      this.refinements.set(candidate, this.choiceOf(candidate, this.task.current, choice.least) ?? choice);
    const best = lesson?.choice ?? ((isCurrent && this.refinements.get(candidate)) || choice);
    const { readings, amounts, least, usual, share, fluid, kinds, taste, unit, was } = best;
    const doubt = was === 0 ? PENALTY.failure * (lesson?.failures ?? 0) : 0;
    const penalty = taste + doubt + PENALTY.chance * (draw(this.chanceKey, key) - USUAL_CHANCE);
    // Written out, so that every choice has one hidden class in the fit's inner loop.
    return { candidate, key, readings, amounts, least, usual, share, fluid, kinds, taste, unit, penalty, was };
  }

  /** Notes that an answer with these goods failed, having been misjudged under the given conditions. */
  learn(choices: readonly Choice[], misjudged: readonly Conditions[]): void {
    for (const conditions of misjudged) this.doubted.add(conditions);
    for (const choice of choices) {
      const { candidate, least } = choice;
      const failures = (this.lessons.get(candidate)?.failures ?? -1) + 1;
      this.lessons.set(candidate, { choice: this.choiceOf(candidate, this.learned, least) ?? choice, failures });
    }
  }

  /** The base at which the old ingredients read what they truly come to, which suits answers that keep most of them. */
  anchor(pool: readonly Choice[], isCurrent: boolean): Float64Array {
    const { recipe, aims, price } = this.task;
    return this.base.map((reading, row) => {
      const { conditions, read, aim } = this.scoring.gauges[row];
      if (!conditions) return reading;
      if (isCurrent && !this.oldValues.has(conditions)) this.oldValues.set(conditions, price(recipe, conditions));
      const value = isCurrent ? this.oldValues.get(conditions) : aims.get(conditions)?.value;
      return value
        ? pool.reduce((rest, { was, readings }) => rest - was * readings[row], read(value, -1) - aim)
        : reading;
    });
  }

  private choiceOf(candidate: Candidate, estimate: Task["estimate"], least = 0): Choice | undefined {
    const { game, recipe, shape, terms, aims } = this.task;
    const { commodity, good, key } = candidate;
    const unit = estimate(commodity, "unlock");
    if (!unit) return undefined;
    const { gauges } = this.scoring;
    const readings = newVector(gauges.length);
    for (let row = 0; row < gauges.length; row++) {
      const { conditions, read } = gauges[row];
      const value = conditions === undefined || conditions === "unlock" ? unit : estimate(commodity, conditions);
      if (!value) return undefined;
      readings[row] = conditions
        ? this.sharingUnder(conditions) * read(value, commodity)
        : this.readAlone(read, commodity);
    }
    const fluid = good.fluid === true;
    const old = recipe.ingredients.find((one) => one.good === good.name);
    let usual = fluid ? 100 : 10;
    for (const one of recipe.ingredients) if (isFluid(game, one.good) === fluid) usual = Math.max(usual, one.amount);
    const most = fluid
      ? Math.max(MOST_FLUID, 2 * usual)
      : Math.min(shape.largestAmount, old ? Infinity : 4 * (good.stack ?? Infinity));
    let penalty = 0;
    for (const one of terms) penalty += one.penalty?.(commodity) ?? 0;
    const share = unit.total / (aims.get("unlock") as RecipeAim).value.total;
    // Nothing would keep a trickle of water from standing in for a hundred.
    const isCheap = old !== undefined && old.amount * share < CHEAP;
    return {
      candidate,
      key,
      readings,
      amounts: roundAmounts(fluid, good.single ? 1 : most),
      least: isCheap ? Math.max(least, old.amount / 2) : least,
      usual,
      share,
      fluid,
      kinds: this.kindsOf(commodity, fluid),
      taste: penalty,
      unit,
      penalty,
      was: old?.amount ?? 0,
    };
  }

  private readAlone(read: (value: Value, commodity: number) => number, commodity: number): number {
    const value = this.task.firstValue(commodity);
    return value ? read(value, commodity) : 0;
  }

  private kindsOf(commodity: number, fluid: boolean): number {
    let kinds = fluid ? 0 : 1 << this.tests.length;
    for (let bit = 0; bit < this.tests.length; bit++) if (this.tests[bit](commodity)) kinds |= 1 << bit;
    return kinds;
  }

  /**
   * Ingredients that share by-products cost less together than their estimates add up to. New ones may share as much
   * as the old did, or nothing, so this lies between.
   */
  private sharingUnder(conditions: Conditions): number {
    let sharing = this.sharings.get(conditions);
    if (sharing === undefined) {
      const { recipe, aims, commodityOf, estimate } = this.task;
      const { value, settled } = aims.get(conditions) as RecipeAim;
      const apart = recipe.ingredients
        .filter((one) => !this.constants.includes(one))
        .sort((a, b) => commodityOf(a) - commodityOf(b))
        .reduce((sum, one) => sum + one.amount * (estimate(commodityOf(one), conditions)?.total ?? 0), 0);
      sharing = Math.sqrt(Math.min(1, Math.max(0.25, (value.total - settled.total) / apart || 1)));
      this.sharings.set(conditions, sharing);
    }
    return sharing;
  }
}
