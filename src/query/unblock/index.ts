/** Infers what a pack's script hands out, from what the pack cannot do without. */
import { buildLogic, type Logic } from "../../engine/logic/logic.js";
import { blockOf, lacksMostRecipes, shownRecipes } from "../../engine/logic/warnings.js";
import type { Problem } from "../../model/errors.js";
import type { Game } from "../../model/game.js";
import { type StartSettings, withStart } from "../../model/start.js";
import { shellLine, unblockOf } from "./arguments.js";
import { causesOf } from "./causes.js";
import { type Gift, listGifts } from "./gifts.js";
import { researchGoals } from "./goals.js";
import { byLikelihood, type Candidate } from "./likelihood.js";
import { bitsMeeting, fewestGifts, type Goal, playWith } from "./search.js";
import { Supply } from "./supply.js";

const INFERRED =
  "A script may hand out what is missing. These arguments get the game going; they are inferred from its data, not read from its scripts:";

/** The warning for a game that is blocked, wholly or in part, with its causes and its cure. None for any other game. */
export function diagnose(game: Game, settings: StartSettings): Problem | undefined {
  const logic = buildLogic(withStart(game, settings), { everywhere: true });
  const block = blockOf(logic);
  if (!block) return undefined;
  const all = listGifts(logic);
  const supply = new Supply(logic, playWith(logic, all));
  const gifts = chooseGifts(logic, byLikelihood(logic, all, supply), supply);
  if (gifts.length === 0) return block;
  const causes = causesOf(logic, gifts, supply);
  const unblock = unblockOf(logic.book.game, gifts);
  return {
    ...block,
    message: `${block.message}: ${causes.join("; ")}`,
    hint: `${INFERRED} ${shellLine(unblock.arguments)}`,
    unblock,
  };
}

function chooseGifts(logic: Logic, candidates: Candidate[], supply: Supply): Gift[] {
  const best = playWith(logic, candidates);
  const within = (goals: Goal[]): Goal[] => goals.filter((goal) => bitsMeeting(goal, best));
  const research = within(researchGoals(logic, supply));
  const gifts = plainestGifts(logic, candidates, research);
  if (!lacksMostRecipes(logic.book, playWith(logic, gifts))) return gifts;
  // Recipes are goals only where research says too little: most packs have a few that nobody is meant to make.
  const recipes = within(shownRecipes(logic.book).map((index) => supply.running(index)));
  return plainestGifts(logic, candidates, [...research, ...recipes]);
}

/** A plant that only a script places is taken for a wreck, unless a few parts would build the game's own. */
function plainestGifts(logic: Logic, candidates: Candidate[], goals: Goal[]): Gift[] {
  const gifts = fewestGifts(logic, candidates, goals);
  if (!gifts.some(({ isOddPlant }) => isOddPlant)) return gifts;
  const plainer = candidates.filter((gift) => gift.isPart || (gifts.includes(gift) && !gift.isOddPlant));
  const bits = playWith(logic, plainer);
  return goals.every((goal) => bitsMeeting(goal, bits)) ? fewestGifts(logic, plainer, goals) : gifts;
}
