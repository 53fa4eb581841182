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
import type { Problem, Proposal } from "./problem.js";

/** In points, as a gauge's weight is. */
const LIMIT = { weight: 3, outOfRange: 40 };

/** Holds the fit's answers, which rest on estimates, against the game as it stands. */
export class Trial {
  private readonly problem: Problem;
  private readonly options: Options;
  private readonly pool: Choice[];

  constructor(problem: Problem, options: Options, pool: Choice[]) {
    this.problem = problem;
    this.options = options;
    this.pool = pool;
  }

  /** Points for what the fit cannot add up, by the estimates. */
  limitPoints({ picks, batch }: Answer): number {
    const { aims, estimate, refine = estimate } = this.problem;
    const { settled } = aims.get("unlock") as RecipeAim;
    const parts = picks.map(({ option }) => refine(this.pool[option].candidate.commodity, "unlock") ?? settled);
    const seconds = parts.reduce((sum, part, at) => sum + (picks[at].amount * part.seconds) / batch, settled.seconds);
    const footprint = unite([settled, ...parts].map((part) => part.footprint));
    const miss = limitMiss(this.problem, { ...settled, seconds, footprint });
    return LIMIT.weight * miss * miss + (miss > 1 ? LIMIT.outOfRange : 0);
  }

  estimatedMiss({ readings }: Answer): number {
    const { gauges } = this.options.scale;
    return worstMiss(gauges, (gauge) => gauge.aim + readings[gauges.indexOf(gauge)]);
  }

  /**
   * The answer's true miss, and how far each gauge is from its estimate. Undefined where it is not allowed.
   * It stops at the first conditions under which it misses by more than `rival`.
   */
  price(answer: Answer, rival: number): { proposal: Proposal; errors: Float64Array } | undefined {
    const { scale, kinds } = this.options;
    const { picks, batch, score, readings } = answer;
    const recipe = this.recipeOf(answer);
    const lacking = picks.reduce((left, { option }) => left & ~this.pool[option].kinds, kinds);
    if (lacking !== 0 || !this.problem.allows(recipe, batch)) return undefined;
    const errors = new Float64Array(scale.size);
    const miss = missOfRecipe(this.problem, scale.gauges, recipe, batch, rival, (row, reading) => {
      errors[row] = reading - scale.gauges[row].aim - readings[row];
    });
    return { proposal: { recipe, batch, miss, score, satisfies: scale.satisfies(readings) }, errors };
  }

  /** Items before fluids, the largest amount first. An old ingredient keeps its temperatures and its box. */
  private recipeOf({ picks, batch }: Answer): Recipe {
    const { game, recipe } = this.problem;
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
  problem: Problem,
  gauges: readonly Gauge[],
  recipe: Recipe,
  batch: number,
  enough: number,
  onReading: (row: number, reading: number) => void = () => {},
): number {
  const readAlone = (gauge: Gauge): number =>
    recipe.ingredients.reduce((sum, ingredient) => {
      const commodity = problem.commodityOf(ingredient);
      const value = problem.firstValue(commodity);
      return sum + (value ? (ingredient.amount * gauge.read(value, commodity)) / batch : 0);
    }, 0);
  let miss = worstMiss(
    gauges.filter(({ conditions }) => !conditions),
    readAlone,
  );
  for (const conditions of new Set<Conditions>(["unlock", ...gauges.flatMap((gauge) => gauge.conditions ?? [])])) {
    const whole = miss > enough ? undefined : problem.price(recipe, conditions);
    if (!whole) return Infinity;
    const value = scaled(whole, 1 / batch);
    const own = gauges.filter((gauge) => gauge.conditions === conditions);
    for (const gauge of own) onReading(gauges.indexOf(gauge), gauge.read(value, -1));
    miss = Math.max(
      miss,
      worstMiss(own, (gauge) => gauge.read(value, -1)),
      conditions === "unlock" ? limitMiss(problem, value) : 0,
    );
  }
  return miss;
}

function limitMiss({ terms }: Problem, value: Value): number {
  return Math.max(0, ...terms.flatMap(({ limits = [] }) => limits.map((limit) => limit(value))));
}
