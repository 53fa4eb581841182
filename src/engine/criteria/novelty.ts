import type { Ingredient, Recipe } from "../../model/game.js";
import type { Baseline } from "../value/baseline.js";
import { holdsGood, NO_CHAIN, unite } from "../value/chain.js";
import { type Constraint, downTo } from "./constraint.js";
import type { Criterion } from "./criterion.js";

/** A recipe is really new with this share of its cost in goods that its old production chain did not hold. */
const REALLY_NEW = 1 / 3;
/** With less than this share in other ingredients it has only been dressed up, and had better stay. */
const LEAST_NEW = 0.08;
/** How much further than the setting the search likes to go, as a share of the cost. */
const AMBITION = 0.25;
/** In points. */
const PENALTY = { stale: 240, raw: 300 };

/** A recipe is made of other things than before. Ore for plate, or a part for its own parts, is nothing new. */
export const novelty: Criterion = (baseline) => {
  const { settings, reach, roles, game, valuation } = baseline;
  const { goods } = reach.logic.book.commodities;
  const costOf = (commodity: number): number => valuation.under("unlock")[commodity]?.total ?? 0;
  return {
    terms({ recipe, isScience, candidates }, aims) {
      const isNew = noveltyTest(baseline, recipe);
      const old = new Set(recipe.ingredients.map(({ good }) => good));
      const whole = aims("unlock")?.whole ?? 0;
      const lead = AMBITION * whole;
      const constraint: Constraint = {
        read: (_, commodity) => costOf(commodity) * (Number(isNew(commodity)) - settings.novelty),
        ...downTo(lead, 0),
        wish: (isScience ? 2 : 1) * PENALTY.stale,
      };
      const isMined = (commodity: number): boolean =>
        roles.raw.has(goods[commodity]) && !game.goods.get(goods[commodity])?.fluid;
      const canBeNew = settings.novelty > 0 && candidates.some((commodity) => isNew(commodity) && !isMined(commodity));
      const counts = (commodity: number): boolean =>
        !old.has(goods[commodity]) && (settings.novelty === 0 || !isMined(commodity));
      const least: Constraint = {
        read: ({ total }, commodity) => (counts(commodity) ? total : 0),
        ...downTo(2 * LEAST_NEW * whole, LEAST_NEW * whole),
      };
      return {
        kinds: [counts],
        constraints: canBeNew && lead > 0 ? [least, constraint] : [least],
        penalty: (commodity) => (isMined(commodity) && !old.has(goods[commodity]) ? PENALTY.raw : 0),
      };
    },
  };
};

/** Tells the commodities that the recipe's production chain does not hold in the original game. */
function noveltyTest({ reach, valuation }: Baseline, { ingredients }: Recipe): (commodity: number) => boolean {
  const { commodities } = reach.logic.book;
  const values = valuation.under("unlock");
  const old = unite(ingredients.map((one) => values[commodities.wanted(one)]?.chain ?? NO_CHAIN));
  return (commodity) => {
    const good = commodities.goods[commodity];
    return !ingredients.some((one) => one.good === good) && !holdsGood(old, commodities.of(good));
  };
}

export function isReallyNew(baseline: Baseline, before: Recipe, after: Recipe): boolean {
  if (before === after) return false;
  const { commodities } = baseline.reach.logic.book;
  const isNew = noveltyTest(baseline, before);
  const costOf = (some: Ingredient[]): number => some.reduce((sum, one) => sum + baseline.costOf(one), 0);
  const fresh = costOf(after.ingredients.filter((one) => isNew(commodities.wanted(one))));
  return fresh > 0 && fresh >= REALLY_NEW * costOf(after.ingredients);
}
