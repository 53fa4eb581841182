import type { Criterion } from "./criterion.js";

/** In points: what the least liked good counts against a recipe, and what an old ingredient counts. */
const PENALTY = { distaste: 350, old: 170 };
/** With this many new uses a good counts as much as an old ingredient. The count rises with their fourth power. */
const CROWDED = 16;

/**
 * The best fit is the same on every seed, so a seed has to want something of its own. It draws a taste for each good,
 * and the goods that it likes become its staples. Each use makes the next dearer, so that none is a filler everywhere.
 */
export const taste: Criterion = ({ reach }) => {
  const { goods } = reach.logic.book.commodities;
  return {
    terms: ({ recipe }, _, draft) => ({
      penalty(commodity) {
        const good = goods[commodity];
        if (recipe.ingredients.some((old) => old.good === good)) return PENALTY.old;
        const crowding = draft.newUses(good) / CROWDED;
        return PENALTY.distaste * draft.chance("taste", good) + PENALTY.old * crowding * crowding * crowding * crowding;
      },
    }),
  };
};
