import type { Ingredient, Recipe } from "../../../model/game.js";
import { compareText, isFluid } from "../../../model/queries.js";
import type { Settings } from "../../../model/settings/settings.js";
import { type Bill, billFor } from "../../value/bill.js";
import type { Brief } from "../brief/brief.js";
import { isFixed } from "../brief/pins.js";
import type { Draft } from "../draft.js";
import type { AtUnlockAndEnd } from "../pricing.js";
import type { Random } from "../random.js";
import { rewritten, tidy } from "../rewrite.js";
import { type Answer, dot, type Puzzle, refit, solvePuzzle } from "./fit.js";
import { type Candidate, drawPool, pricePool } from "./pool.js";
import { difference, type Pieces, puzzleFor } from "./puzzle.js";
import { Target } from "./target.js";
import { NEW_SHARE } from "./taste.js";

const POOL = 14;
const TRIES = 6;
const MOST_PRICED = 3;
/** Points by which a priced answer may be worse than the next looks, and still end the search. */
const NEAR_ENOUGH = 3;
const NOTHING = billFor([]);

export interface Proposal {
  recipe: Recipe;
  batch: number;
  /** What its ingredients cost, priced together. */
  bills: AtUnlockAndEnd;
  /** The largest share of a tolerance that it uses up. */
  strain: number;
  /** Lower is better. */
  score: number;
}

export interface Search {
  candidates: Candidate[];
  tolerances: Settings;
  batch: number;
  /** A multiple of the usual amount of searching. */
  effort: number;
  random: Random;
}

/** Any match beats any miss; matches go by score, and misses by how far they miss. */
export function isBetter(proposal: Proposal, other: Proposal | undefined): boolean {
  if (!other) return true;
  return proposal.strain <= 1 && other.strain <= 1 ? proposal.score < other.score : proposal.strain < other.strain;
}

/** The best new ingredients that one bounded search finds, whether or not they match within the tolerances. */
export function propose(
  draft: Draft,
  brief: Brief,
  { candidates, tolerances, batch, effort, random }: Search,
): Proposal | undefined {
  const target = new Target(brief, batch, tolerances, draft.runBill.stakeOf(brief.process));
  const { quotes, analysis } = draft;
  // A harder search looks at each candidate as it is at this stage, rather than as it was last seen.
  const screen = (commodity: number): Bill | undefined =>
    effort > 1 && !analysis.pricing.thrifty ? quotes.quote(commodity, brief.state) : quotes.guess(commodity);
  const hasty = analysis.pricing.thrifty && effort === 1;
  const drawn = drawPool(candidates, screen, target, POOL * Math.sqrt(effort), random);
  const pool = pricePool(draft, brief, drawn, hasty);
  const constants = brief.pins
    .filter(isFixed)
    .map(({ ingredient }) => ({ ...ingredient, amount: tidy(ingredient.amount * batch) }));
  const base =
    constants.length > 0
      ? draft.price(brief, rewritten(brief.recipe, constants, batch))
      : { unlocked: NOTHING, final: NOTHING };
  if (!pool || !base) return undefined;

  const resources = new Set(target.resources);
  for (const { unlocked } of pool) for (const resource of unlocked.spent.keys()) resources.add(resource);
  const pieces: Pieces = { pool, constants, base, target, measure: target.measurer([...resources]) };
  const puzzle = puzzleFor(draft, brief, pieces, random);
  if (puzzle.sizes.length === 0) return undefined;
  const answers = solvePuzzle(puzzle, random, TRIES * effort);
  let best: Proposal | undefined;
  for (let priced = 0; priced < (hasty ? MOST_PRICED - 1 : MOST_PRICED) * Math.sqrt(effort) && answers.length > 0; ) {
    const answer = answers.shift() as Answer;
    if (best && best.strain <= 1 && (hasty || answer.score > best.score - NEAR_ENOUGH)) break;
    const recipe = recipeOf(draft, brief, pieces, answer);
    if (!isNew(brief, pieces, answer) || !draft.allows(brief, recipe)) continue;
    priced++;
    const bills = draft.price(brief, recipe);
    if (!bills) continue;
    const { score, corrected } = reconsider(
      puzzle,
      answer,
      difference(pieces.measure(target.goal), pieces.measure(bills)),
    );
    const proposal = { recipe, batch, bills, score, strain: target.strain(bills) };
    if (isBetter(proposal, best)) best = proposal;
    if (corrected && corrected.score < (answers[0]?.score ?? Infinity)) answers.unshift(corrected);
  }
  return best;
}

/**
 * Priced together, ingredients share by-products, so the true miss differs from the one that the search added up.
 * Gives the true score, and the same goods in amounts that allow for the difference.
 */
function reconsider(puzzle: Puzzle, answer: Answer, miss: Float64Array): { score: number; corrected?: Answer } {
  const expected = answer.picks.reduce(
    (rest, { option, amount }) => difference(rest, puzzle.options[option].features, amount),
    puzzle.target,
  );
  const score = answer.score - dot(expected, expected) + dot(miss, miss);
  if (score < answer.score + NEAR_ENOUGH) return { score };
  const corrected = refit({ ...puzzle, target: difference(puzzle.target, difference(expected, miss)) }, answer);
  return corrected.score < score - NEAR_ENOUGH ? { score, corrected } : { score };
}

function isNew({ recipe }: Brief, { pool, target }: Pieces, { picks }: Answer): boolean {
  let spent = 0;
  for (const { option, amount } of picks) {
    const { good, unlocked } = pool[option];
    if (!recipe.ingredients.some((old) => old.good === good.name)) spent += amount * unlocked.total;
  }
  return spent > 0 && spent >= NEW_SHARE * target.scale * target.aim.unlocked.total;
}

/** Items before fluids, the largest amount first. An old ingredient keeps its temperatures and its box. */
function recipeOf(
  { analysis: { game } }: Draft,
  { recipe }: Brief,
  { pool, constants, target }: Pieces,
  { picks }: Answer,
): Recipe {
  const picked = picks.map(({ option, amount }): Ingredient => {
    const good = pool[option].good.name;
    return { ...recipe.ingredients.find((old) => old.good === good), good, amount };
  });
  const kind = ({ good }: Ingredient): number => Number(isFluid(game, good));
  const ingredients = [...constants, ...picked].sort(
    (a, b) => kind(a) - kind(b) || b.amount - a.amount || compareText(a.good, b.good),
  );
  return rewritten(recipe, ingredients, target.batch);
}
