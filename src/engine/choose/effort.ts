/** How long to search. It changes no rule and no tolerance. */
export interface Effort {
  /** About how many goods a recipe looks at, and how many of them one attempt fits. */
  considered: number;
  pool: number;
  /** For one recipe, and within each attempt. */
  attempts: number;
  restarts: number;
  pricings: number;
  /** States of research, between unlock and the end, in which the original goods are valued too. */
  checkpoints: number;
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
    pool: of(48),
    attempts: of(5),
    restarts: of(24),
    pricings: of(5),
    checkpoints: Math.floor(12 * share * share),
    rounds: of(2.5),
    flaws: of(120),
    suspects: of(6),
  };
}
