import type { Good } from "../../model/game.js";
import { goodsOf, isFluid } from "../../model/queries.js";
import type { Timeline } from "../logic/timeline.js";
import { type Key, keyOfName, sample } from "../random.js";
import type { Baseline } from "../value/baseline.js";
import { holdsGood } from "../value/chain.js";
import type { Value } from "../value/value.js";
import { gatheringRule } from "./gathering.js";
import type { RecipeAim } from "./spec/aims.js";
import type { Spec } from "./spec/spec.js";

/** A new perishable ingredient must last at least this share of the time that the recipe's quickest did. */
const SHELF_LIFE = 0.75;
/** Even one of a good may cost no more than this many times what the largest batch does, at its cheapest. */
const DEAREST = 1.3;

/** A good that may become an ingredient. */
export interface Candidate {
  commodity: number;
  good: Good;
  key: Key;
}

/** Gives the goods that have come by the time that a recipe can be made and that suit it: about `most`, drawn by key. */
export type CandidateFinder = (
  spec: Spec,
  timeline: Timeline,
  key: Key,
  most: number,
) => { suiting: Candidate[]; sawAll: boolean };

export function candidateFinder(baseline: Baseline): CandidateFinder {
  const { game, settings, reach, valuation } = baseline;
  const { commodities } = reach.logic.book;
  const unlocked = valuation.under("unlock");
  const [drawable, atEnd] = [listDrawable(baseline), valuation.under("end")];
  const gatheringFor = gatheringRule(baseline);

  return (spec, timeline, key, most) => {
    const { recipe, shape, state, product, aims } = spec;
    const { value } = aims.get("unlock") as RecipeAim;
    const budget = DEAREST * value.total * Math.max(1, ...shape.batches) * Math.max(1, settings.costMultiplier);
    const isAffordable = ({ commodity }: Candidate): boolean =>
      timeline.had.has(commodity, state) && (atEnd[commodity] as Value).total <= budget;
    const drawn = sample(drawable, key, most, isAffordable);
    const own = new Set([...recipe.ingredients, ...recipe.results].map(({ good }) => good));
    const quickest = Math.min(...recipe.ingredients.map(({ good }) => game.goods.get(good)?.spoils ?? Infinity));
    const shelfLife = settings.perishable === "anywhere" ? 0 : SHELF_LIFE * quickest;
    const takesFluids = shape.mostFluids > 0 && !shape.filtered;
    // A second way to plates that takes things made of plates would be no way at all.
    const made = commodities.of(commodities.goods[product]);
    const hasOtherWay = valuation.scope.firstState[product] < state;
    const needsNoMoreHands = gatheringFor(spec);
    const suiting = drawn.filter(
      ({ commodity, good }) =>
        !own.has(good.name) &&
        (good.fluid ? takesFluids : shape.mostItems > 0) &&
        !shape.isJammedBy(good.name) &&
        (good.spoils ?? Infinity) >= shelfLife &&
        needsNoMoreHands(commodity) &&
        !(hasOtherWay && holdsGood((unlocked[commodity] as Value).chain, made)),
    );
    return { suiting, sawAll: drawn.length < most };
  };
}

function listDrawable({ game, settings, reach, roles, valuation }: Baseline): Candidate[] {
  const { timeline } = reach;
  const { commodities, game: started } = reach.logic.book;
  // Steam and plasma carry energy that no cost counts, and a spent fuel cell is had only by burning off as much.
  const crafted = new Set(roles.crafts.flatMap(({ results }) => goodsOf(results)));
  const heated = new Set(
    [...game.sources.values()].flatMap(({ kind, ingredients, results, machines }) => {
      const burns = machines !== undefined && ingredients.every(({ good }) => game.goods.get(good)?.fuel);
      const made = kind === "converted" ? goodsOf(results) : [];
      return made.filter((good) => isFluid(game, good) || (burns && !crafted.has(good)));
    }),
  );
  return valuation.scope.goods.flatMap((commodity) => {
    const good = game.goods.get(commodities.goods[commodity]) as Good;
    const { name, hidden, unpiped, single, spoils } = good;
    const isDrawable =
      commodity === commodities.of(name) &&
      valuation.under("unlock")[commodity]?.foraged === false &&
      valuation.under("end")[commodity]?.foraged === false &&
      !(hidden || unpiped || single || heated.has(name) || roles.science.has(name) || roles.packed.has(name)) &&
      !(started.start.items.includes(name) && !timeline.automated.has(commodity, timeline.end)) &&
      (settings.ores || !roles.raw.has(name)) &&
      (settings.perishable !== "never" || spoils === undefined);
    return isDrawable ? [{ commodity, good, key: keyOfName(name) }] : [];
  });
}
