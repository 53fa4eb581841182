import type { Recipe } from "../../model/game.js";
import { makesScience } from "../logic/roles.js";
import type { Criterion } from "./criterion.js";

/** Of a recipe's cost. */
const SHARE = { least: 0.1, most: 0.45 };
/** In points, for each other science recipe that takes the good. */
const REPEATED = 16;

/**
 * A science pack or a rocket part is where several production chains meet, and each is a factory of its own. So it takes
 * as many goods as it did, none is nearly all of it or a mere token, and it leaves to the others what they take.
 */
export const breadth: Criterion = ({ settings, roles, reach }) => {
  if (settings.lineTolerance === "free") return undefined;
  const { commodities } = reach.logic.book;
  const makers = roles.crafts.filter((recipe) => makesScience(roles, recipe));
  return {
    terms({ recipe, isScience }, _, draft) {
      if (!isScience) return {};
      const product = recipe.results[0].good;
      const others = makers
        .filter(({ name, results }) => results[0].good !== product && draft.isDecided(name))
        .map(({ name }) => draft.recipes.get(name) as Recipe);
      const takers = (commodity: number): number =>
        others.filter(({ ingredients }) => ingredients.some(({ good }) => good === commodities.goods[commodity]))
          .length;
      return { shares: SHARE, penalty: (commodity) => REPEATED * takers(commodity) };
    },
  };
};
