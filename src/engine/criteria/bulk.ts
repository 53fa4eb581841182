import type { Game, Recipe } from "../../model/game.js";
import { expectedAmount } from "../../model/queries.js";
import { shareCheck } from "./by-value.js";
import type { Criterion } from "./criterion.js";
import { type Gauge, upTo, worstMiss } from "./gauge.js";

/** What any recipe may take for each product without being a heap. */
const HARMLESS = { items: 10, slots: 0.5 };

/** No recipe takes heaps: many more items, or inventory slots, than it did. */
export const bulk: Criterion = ({ settings, game, reach, judged }) => {
  if (settings.bulkTolerance === "free") return undefined;
  const most = (1 + settings.bulkTolerance) * Math.max(1, settings.costMultiplier);
  const { commodities } = reach.logic.book;

  function gaugesOf({ ingredients, results }: Recipe): (Gauge & { of(good: string): number })[] {
    const products = Math.max(1, ...results.map(expectedAmount));
    return (["items", "slots"] as const).map((unit) => {
      const of = (good: string): number => sizeOf(game, good, unit);
      const usual = ingredients.reduce((sum, { good, amount }) => sum + amount * of(good), 0);
      const high = Math.max(most * usual, HARMLESS[unit] * products);
      return {
        of,
        read: (_, commodity) => of(commodities.goods[commodity]),
        ...upTo(Math.max(usual, high / 3), high),
        weight: 3,
      };
    });
  }

  return {
    terms: ({ recipe }) => ({ gauges: gaugesOf(recipe) }),
    judge({ recipes }) {
      const holding = judged.filter((before) => {
        const after = recipes.get(before.name) as Recipe;
        if (after === before || before.results.length === 0) return true;
        const batch = after.results[0].amount / before.results[0].amount;
        return gaugesOf(before).every((gauge) => {
          const reading = after.ingredients.reduce((sum, { good, amount }) => sum + amount * gauge.of(good), 0) / batch;
          return worstMiss([gauge], () => reading) <= 1 + 1e-9;
        });
      });
      return {
        check: shareCheck("bulk", holding.length, judged.length, 0.95, "of recipes take no heaps"),
        flaws: [],
      };
    },
  };
};

function sizeOf(game: Game, name: string, unit: "items" | "slots"): number {
  const { fluid, stack = Infinity } = game.goods.get(name) ?? {};
  return fluid ? 0 : unit === "items" ? 1 : 1 / stack;
}
