import type { Ingredient, Recipe } from "../../../model/game.js";
import { compareText, isFluid } from "../../../model/queries.js";
import { type Gauge, worstMiss } from "../../criteria/gauge.js";
import { unite } from "../../value/footprint.js";
import type { Conditions } from "../../value/price-book.js";
import { scaled, type Value } from "../../value/value.js";
import type { RecipeAim } from "../brief/aims.js";
import { rewritten, tidy } from "../rewrite.js";
import type { Answer } from "./fit.js";
import type { Choice, Options } from "./options.js";
import { type Proposal, SNUG, type Task } from "./task.js";
import { newVector, sumOf } from "./vectors.js";

/** In points, as a gauge's weight is. */
const LIMIT = { weight: 6, nearTheEnd: 10, outOfRange: 50 };

export interface Priced {
  proposal: Proposal;
  /** How far each gauge truly is from its estimate. */
  errors: Float64Array;
  /** The conditions under which the estimates were far out. */
  misjudged: Conditions[];
}

/** Holds the fit's answers, which rest on estimates, against the game as it stands. */
export class Pricer {
  private readonly task: Task;
  private readonly options: Options;
  private readonly pool: Choice[];

  constructor(task: Task, options: Options, pool: Choice[]) {
    this.task = task;
    this.options = options;
    this.pool = pool;
  }

  /** Adds to an answer what the fit cannot add up, by the estimates. */
  applyLimits(answer: Answer): void {
    const { picks, batch } = answer;
    const { aims } = this.task;
    const { settled } = aims.get("unlock") as RecipeAim;
    const parts = picks.map(({ option }) => this.pool[option].unit);
    const seconds = parts.reduce((sum, part, at) => sum + (picks[at].amount * part.seconds) / batch, settled.seconds);
    const footprint = unite([settled, ...parts].map((part) => part.footprint));
    const miss = limitMiss(this.task, { ...settled, seconds, footprint });
    answer.score +=
      LIMIT.weight * miss * miss +
      (miss > 1 ? LIMIT.outOfRange : miss > this.options.scoring.edge ? LIMIT.nearTheEnd : 0);
    answer.miss = Math.max(answer.miss, miss);
  }

  /** The answer's true miss, and how far each gauge is from its estimate. Undefined where it is not allowed. */
  price(answer: Answer): Priced | undefined {
    const { scoring, kinds } = this.options;
    const { picks, batch, score, readings } = answer;
    const recipe = this.recipeOf(answer);
    const lacking = picks.reduce((left, { option }) => left & ~this.pool[option].kinds, kinds);
    if (lacking !== 0 || !this.task.allows(recipe, batch)) return undefined;
    const errors = newVector(scoring.size);
    const values = new Map<Conditions, Value>();
    const enough = this.task.takesNearest ? Infinity : 1;
    const miss = missOfRecipe(this.task, scoring.gauges, recipe, batch, enough, values);
    scoring.gauges.forEach(({ conditions, read, aim }, row) => {
      const value = conditions && values.get(conditions);
      if (value) errors[row] = read(value, -1) - aim - readings[row];
    });
    const pooled = scoring.pooledMiss(sumOf(readings, errors));
    const worst = Math.max(miss, pooled / this.task.room.most);
    const unlocked = values.get("unlock");
    const isSnug = pooled <= Math.max(SNUG, this.task.room.aim);
    return {
      proposal: {
        recipe,
        batch,
        miss: worst,
        score,
        values,
        isSnug,
        isUsual: pooled <= this.task.room.usual,
        satisfies: scoring.satisfies(readings),
      },
      errors,
      misjudged: [
        ...scoring.misjudged(errors),
        ...(unlocked && limitMiss(this.task, unlocked) > 1 ? ["unlock" as const] : []),
      ],
    };
  }

  /** Items before fluids, the largest amount first. An old ingredient keeps its temperatures and its box. */
  private recipeOf({ picks, batch }: Answer): Recipe {
    const { game, recipe } = this.task;
    const picked = picks.map(({ option, amount }): Ingredient => {
      const good = this.pool[option].candidate.good.name;
      return { ...recipe.ingredients.find((old) => old.good === good), good, amount };
    });
    const constants = this.options.constants.map((one) => ({ ...one, amount: tidy(one.amount * batch) }));
    const kind = ({ good }: Ingredient): number => Number(isFluid(game, good));
    const ingredients = [...constants, ...picked].sort(
      (a, b) => kind(a) - kind(b) || b.amount - a.amount || compareText(a.good, b.good),
    );
    return rewritten(recipe, ingredients, batch);
  }
}

/** The largest share of any tolerance that a recipe uses up. Past `enough` it may give Infinity, to spare the solver. */
export function missOfRecipe(
  task: Task,
  gauges: readonly Gauge[],
  recipe: Recipe,
  batch: number,
  enough: number,
  values = new Map<Conditions, Value>(),
): number {
  const readAlone = (gauge: Gauge): number =>
    recipe.ingredients.reduce((sum, ingredient) => {
      const commodity = task.commodityOf(ingredient);
      const value = task.firstValue(commodity);
      return sum + (value ? (ingredient.amount * gauge.read(value, commodity)) / batch : 0);
    }, 0);
  let miss = worstMiss(
    gauges.filter(({ conditions }) => !conditions),
    readAlone,
  );
  for (const conditions of new Set<Conditions>(["unlock", ...gauges.flatMap((gauge) => gauge.conditions ?? [])])) {
    const whole = miss > enough ? undefined : task.price(recipe, conditions);
    if (!whole) return Infinity;
    const value = scaled(whole, 1 / batch);
    const own = gauges.filter((gauge) => gauge.conditions === conditions);
    values.set(conditions, value);
    miss = Math.max(
      miss,
      worstMiss(own, (gauge) => gauge.read(value, -1)),
      conditions === "unlock" ? limitMiss(task, value) : 0,
    );
  }
  return miss;
}

function limitMiss({ terms }: Task, value: Value): number {
  return Math.max(0, ...terms.flatMap(({ limits = [] }) => limits.map((limit) => limit(value))));
}
