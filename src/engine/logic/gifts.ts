import type { GoodId } from "../../model/game.js";

/** What a pack's scripts are supposed to hand out, by name. Each may come at any place and any time, or never. */
export interface Gifts {
  machines: ReadonlySet<string>;
  /** Their unlocks. */
  recipes: ReadonlySet<string>;
  goods: ReadonlySet<GoodId>;
  /** Each comes after its prerequisites, and takes nothing else. */
  technologies: ReadonlySet<string>;
  places: ReadonlySet<string>;
  /** The places that get each kind of energy. */
  power: ReadonlySet<string>;
  heat: ReadonlySet<string>;
}

const NONE: ReadonlySet<string> = new Set();

export const NO_GIFTS: Gifts = {
  machines: NONE,
  recipes: NONE,
  goods: NONE,
  technologies: NONE,
  places: NONE,
  power: NONE,
  heat: NONE,
};
