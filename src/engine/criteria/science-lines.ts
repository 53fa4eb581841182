import { isFluid } from "../../model/queries.js";
import { holdsRecipe, recipeCount } from "../value/chain.js";
import { scaled, type Value } from "../value/value.js";
import { runJudgement } from "./by-value.js";
import { type Constraint, missOf, type Range, worstMiss } from "./constraint.js";
import type { Aim, Concern, Criterion, DraftView, Standard } from "./criterion.js";

/** In tolerances. Belts are quicker to add than machines, and a longer line is more to build, not less. */
const ROOM = { belts: 1.5, moreRecipes: 2 };
/** In tolerances. A pack cannot make its parts' line shorter, so they have to leave it room for goods of its own. */
const PARTS_LENGTHEN = 0.8;

/** Each science pack's production line takes about as many machines, belts and distinct recipes as it did. */
export const scienceLines: Criterion = ({ settings, game, reach, run, science, valuation }) => {
  const tolerance = settings.lineTolerance;
  if (tolerance === "free" || run.length === 0) return undefined;
  // With a multiplier, what is smelted from ore or kept as it was cannot follow, and a line lies in between.
  const [least, most] = [Math.min(1, settings.costMultiplier), Math.max(1, settings.costMultiplier)];
  const rangeOf = (before: number, width: number): Range => ({
    aim: Math.sqrt(least * most) * before,
    low: (least * before) / (1 + width) - Number.EPSILON,
    high: most * before * (1 + width) + Number.EPSILON,
  });
  // An ingredient takes a belt itself, beside all that goes into it.
  const itemsMoved: Constraint["read"] = ({ items }, commodity) =>
    items + Number(commodity >= 0 && !isFluid(game, reach.logic.book.commodities.goods[commodity]));
  const constraintsOf = ({ seconds, items, chain }: Value): Constraint[] => {
    const aim = recipeCount(chain);
    const length = { aim, low: aim / (1 + tolerance), high: aim + Math.max(2, ROOM.moreRecipes * tolerance * aim) };
    return [
      { conditions: "unlock", read: (one) => one.seconds, ...rangeOf(seconds, tolerance) },
      { conditions: "unlock", read: itemsMoved, ...rangeOf(items, ROOM.belts * tolerance) },
      { conditions: "unlock", read: (one) => recipeCount(one.chain), ...length, joint: true },
    ];
  };
  const lineMiss = (before: Value, after: Value | undefined): number =>
    after ? worstMiss(constraintsOf(before), ({ read }) => read(after, -1)) : Infinity;
  const lines = run.flatMap((item) => {
    const before = valuation.under("unlock")[item.commodity];
    return before ? [{ item, before }] : [];
  });
  const terms: Standard["terms"] = ({ isScience }, aims) =>
    isScience ? { constraints: constraintsOf(scaled((aims("unlock") as Aim).value, 1 / settings.costMultiplier)) } : {};
  if (settings.times !== "off") return { terms };
  return {
    terms,
    judge({ valuation: now }) {
      const holding = lines.filter(({ item, before }) => lineMiss(before, now.under("unlock")[item.commodity]) <= 1);
      const finding = `${holding.length} of ${lines.length} science lines are about as large as they were`;
      return runJudgement("science-lines", holding.length === lines.length, finding);
    },
    ofRun: lines.flatMap(({ item, before }) =>
      constraintsOf(before).map((constraint): Concern => {
        const readNow = (draft: DraftView): number => {
          const after = draft.valueOfPack(item, "unlock");
          return after ? constraint.read(after, -1) : Infinity;
        };
        return {
          measure: (draft) => missOf(constraint, readNow(draft)),
          menders: () =>
            science
              .flatMap(({ recipe, process }) => (holdsRecipe(before.chain, process) ? [recipe.name] : []))
              .reverse(),
          route: { conditions: "unlock", items: [item] },
          ...(constraint.joint
            ? { roomForParts: PARTS_LENGTHEN }
            : { push: (draft) => (value) => Math.sign(readNow(draft) - constraint.aim) * constraint.read(value, -1) }),
        };
      }),
    ),
  };
};
