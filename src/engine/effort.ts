/** How long to search. It changes no rule and no tolerance. */
export interface Effort {
  /** About how many goods a recipe looks at, and how many of them one attempt fits. */
  considered: number;
  pool: number;
  /** For one recipe, and within each attempt. */
  attempts: number;
  lastResorts: number;
  restarts: number;
  /** An attempt ends early with this many good answers. */
  answers: number;
  pricings: number;
  /** States of research, between unlock and the end, in which the original goods are valued too. */
  checkpoints: number;
  /** How many times a recipe's true cost its estimates may add up to, before they are made again. */
  doubted: number;
  rounds: number;
  /** In one round of repair, and for each flaw. */
  flaws: number;
  suspects: number;
}

const LEAST = 0.25;
/** The number of recipes to roll at which effort is halfway down to the least. */
const HALFWAY = 700;

/** One smooth function of the number of recipes to roll, so that no pack meets a cliff. */
export function effortFor(recipes: number): Effort {
  const size = recipes / HALFWAY;
  const share = LEAST + (1 - LEAST) / (1 + size * size);
  const of = (most: number): number => Math.ceil(most * share);
  return {
    considered: of(320),
    pool: of(28),
    attempts: of(4),
    lastResorts: of(2),
    restarts: of(6),
    answers: 1,
    pricings: 1 + of(2),
    checkpoints: Math.floor(4 * share * share),
    doubted: 1 + 0.04 / (share * share * share),
    rounds: of(3),
    flaws: of(120),
    suspects: of(6),
  };
}

/** The share of a game's goods that are priced exactly under every condition. It falls as smoothly, with their number. */
export function auditedShare(goods: number): number {
  const size = goods / HALFWAY;
  return Math.min(1, 1.1 / (1 + size * size * size * size));
}
