import type { Criterion, DraftView } from "./criterion.js";

/** In points: what the least liked good counts against a recipe, and what an old ingredient counts. */
const PENALTY = { distaste: 350, old: 170 };
/** With this many new uses a good counts as much as an old ingredient. The count rises with their fourth power. */
const CROWDED = 16;
/** The share of recipes from which the least liked good is withheld. */
const WITHHELD = 0.7;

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

/** Where one good fits far better than the rest, no penalty keeps it out, and every seed would take it. */
export function isWithheld(draft: DraftView, recipe: string, good: string): boolean {
  return draft.chance(`withheld from ${recipe}`, good) < WITHHELD * draft.chance("taste", good);
}
