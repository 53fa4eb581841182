import type { Good } from "../../../model/game.js";
import { isFluid } from "../../../model/queries.js";
import type { Settings } from "../../../model/settings/settings.js";
import type { Brief } from "../brief/brief.js";
import type { Draft } from "../draft.js";
import type { Random } from "../random.js";
import { roundAmounts } from "./amounts.js";
import type { Option, Puzzle } from "./fit.js";
import type { Target } from "./target.js";

/** What a designer would frown at, in the same points as an error in cost. */
export const FROWNS = {
  /** For a recipe that kept every one of its old ingredients. */
  unchanged: 34,
  /** For the share of the cost that old ingredients carry. */
  oldShare: 18,
  /** The most that chance adds to a good, which is what makes seeds differ. */
  whim: 28,
  /** For a good that is in every recipe so far. */
  everywhere: 140,
  raw: 5,
  science: 6,
  /** For an ingredient that is next to nothing of the cost. */
  token: 8,
  /** For each doubling past the recipe's own largest amount, roughly. */
  bulk: 2.5,
  otherCount: 3,
  /** For each step up in the size of a batch. */
  batch: 10,
  lostFluid: 3,
};

const TOKEN_SHARE = 0.03;
/** New goods carry at least this share of the cost, or the recipe has only been dressed up. */
export const NEW_SHARE = 0.08;
/** The share of the largest whim that a chosen good tends to carry. */
const USUAL_WHIM = 0.35;
const MOST_FLUID = 500;

/** The amounts in which a good may be taken, and how each looks. */
export function amountsFor(
  draft: Draft,
  { recipe, shape }: Brief,
  good: Good,
  unitCost: number,
  target: Target,
  random: Random,
): Pick<Option, "amounts" | "penalties" | "novel"> {
  const { game, roles } = draft.analysis;
  const fluid = good.fluid === true;
  const alike = recipe.ingredients.filter((ingredient) => isFluid(game, ingredient.good) === fluid);
  const usual = Math.max(fluid ? 50 : 10, ...alike.map(({ amount }) => amount));
  const old = recipe.ingredients.some((ingredient) => ingredient.good === good.name);
  const most = fluid
    ? Math.max(MOST_FLUID, 2 * usual)
    : Math.min(shape.largestAmount, old ? Infinity : 4 * (good.stack ?? Infinity));
  const amounts = roundAmounts(
    fluid,
    1,
    good.single
      ? 1
      : Math.min(most, Math.max(fluid ? 5 : 1, ((old ? 1 - 2 * NEW_SHARE : 1.3) * target.whole) / unitCost)),
  );
  const base =
    FROWNS.whim * random() * Math.sqrt(2 / (recipe.ingredients.length + 1)) +
    FROWNS.everywhere * draft.popularity(good.name) +
    (old
      ? FROWNS.unchanged / Math.sqrt(recipe.ingredients.length)
      : roles.raw.has(good.name)
        ? FROWNS.raw
        : roles.science.has(good.name)
          ? FROWNS.science
          : 0);
  const penalties = amounts.map((amount) => {
    const share = (amount * unitCost) / target.whole;
    return (
      base +
      FROWNS.bulk * Math.sqrt(amount / usual) +
      (old ? FROWNS.oldShare * share : share < TOKEN_SHARE ? FROWNS.token : 0)
    );
  });
  const novel = old
    ? -1
    : amounts.findIndex((amount) => amount * unitCost >= NEW_SHARE * target.scale * target.aim.unlocked.total);
  return { amounts, penalties, novel: novel < 0 ? amounts.length : novel };
}

/** Numbers of ingredients to try. */
export function ingredientCounts(count: number, { ingredients }: Settings, random: Random): Puzzle["sizes"] {
  const wanted = Math.max(1, count + { fewer: -1, same: 0, more: 1 }[ingredients]);
  const sizes = [wanted, wanted + 1, wanted - 1].filter((size) => size >= 1);
  // Each ingredient brings its own frowns, which must not make short recipes win.
  const usualFrown = USUAL_WHIM * FROWNS.whim + FROWNS.bulk;
  const towardsOld = (size: number): number => (ingredients !== "same" && size === count ? 3 : 1);
  return sizes.map((size) => ({
    size,
    penalty:
      FROWNS.otherCount * Math.abs(size - wanted) * towardsOld(size) - usualFrown * size + (FROWNS.whim / 3) * random(),
  }));
}
