/** Infers what a pack's script hands out, from what the pack cannot do without. */
import { buildLogic, type Logic } from "../../engine/logic/logic.js";
import { blockOf, lacksMostRecipes, shownRecipes } from "../../engine/logic/warnings.js";
import type { Problem } from "../../model/errors.js";
import type { Game, Technology } from "../../model/game.js";
import { isBarred } from "../../model/queries.js";
import { resolveSettings } from "../../model/settings/resolve.js";
import type { Settings } from "../../model/settings/settings.js";
import { assumedEntries, assumedLists, type StartSettings, startProblems, withStart } from "../../model/start.js";
import { listsOf, shellLine, unblockOf } from "./arguments.js";
import { causesOf } from "./causes.js";
import { byLikelihood, type Gift, listGifts, type RankedGift } from "./gifts.js";
import { bitsMeeting, fewestGifts, type Goal, playWith, researchGoals } from "./search.js";
import { Supply } from "./supply.js";

const INFERRED =
  "A script may hand out what is missing. These arguments get the game going; they are inferred from its data, not read from its scripts:";

interface Inference {
  logic: Logic;
  supply: Supply;
  gifts: Gift[];
  /** The barred technologies that other research waits for, whether or not a script is likely to finish them. */
  gates: Gift[];
}

/** The settings for a new seed: with a guess at what scripts hand out, where they ask for one and the game needs it. */
export function withAssumedStart(game: Game, settings: Settings): Settings {
  // A slip in the settings is for the analysis to report.
  if (!settings.assumeStart || startProblems(game, settings).length > 0) return settings;
  if (!blockOf(buildLogic(withStart(game, settings)))) return settings;
  return resolveSettings(settings, { assumed: assumedEntries(listsOf(infer(game, settings).gifts)) });
}

/** The warning for a game that is blocked, wholly or in part, with its causes and its cure. None for any other game. */
export function diagnose(game: Game, settings: StartSettings): Problem | undefined {
  const block = blockOf(buildLogic(withStart(game, settings)));
  if (!block) return undefined;
  const { logic, supply, gifts, gates } = infer(game, settings);
  const all = [...new Set([...gates, ...gifts])];
  if (all.length === 0) return block;
  const unblock = unblockOf(game, assumedLists(settings), listsOf(all));
  return {
    ...block,
    message: `${block.message}: ${causesOf(logic, all, supply).join("; ")}`,
    hint: `${INFERRED} ${shellLine(unblock.arguments)}`,
    unblock,
  };
}

function infer(game: Game, settings: StartSettings): Inference {
  const logic = buildLogic(withStart(game, settings), { everywhere: true });
  const all = listGifts(logic);
  const supply = new Supply(logic, playWith(logic, all));
  const candidates = byLikelihood(logic, all, supply);
  const awaited = new Set(logic.book.technologies.flatMap(({ prerequisites }) => prerequisites));
  const gates = candidates.filter(
    ({ kind, name }) =>
      kind === "technology" && awaited.has(name) && isBarred(game.technologies.get(name) as Technology),
  );
  return { logic, supply, gates, gifts: chooseGifts(logic, candidates, supply) };
}

function chooseGifts(logic: Logic, candidates: RankedGift[], supply: Supply): Gift[] {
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
function plainestGifts(logic: Logic, candidates: RankedGift[], goals: Goal[]): Gift[] {
  const gifts = fewestGifts(logic, candidates, goals);
  if (!gifts.some(({ isOddPlant }) => isOddPlant)) return gifts;
  const plainer = candidates.filter((gift) => gift.isPart || (gifts.includes(gift) && !gift.isOddPlant));
  const bits = playWith(logic, plainer);
  return goals.every((goal) => bitsMeeting(goal, bits)) ? fewestGifts(logic, plainer, goals) : gifts;
}
