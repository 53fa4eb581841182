import type { Problem } from "../../model/errors.js";
import type { Game } from "../../model/game.js";
import type { Coverage, Progress } from "../../model/roll.js";
import type { Settings } from "../../model/settings/settings.js";
import { buildLogic, type Logic, runsSomewhere } from "../logic/logic.js";
import { play } from "../logic/playthrough.js";
import { promisedContexts, promisedTrials } from "../logic/promises.js";
import { statesFor, withStart } from "../logic/reach.js";
import type { States } from "../logic/states.js";
import { freeLoops, staleRecycling } from "./conservation.js";
import { recipeFaults, strangers } from "./recipes.js";
import { setbacks, softlocks } from "./setbacks.js";

export interface Verdict {
  faults: Problem[];
  coverage: Coverage;
}

/** The original game, played. */
export interface Baseline {
  logic: Logic;
  states: States;
}

/**
 * Plays a finished game from scratch beside its original, and lists all that is worse.
 * It knows the game's rules and nothing of how the recipes were chosen.
 */
export function verify(original: Game, randomized: Game, settings: Settings, progress: Progress = () => {}): Verdict {
  const logic = buildLogic(withStart(original, settings));
  const playthrough = play(logic);
  logic.graph.visitIn(playthrough.order);
  return verifyAgainst({ logic, states: statesFor(logic, playthrough, settings) }, randomized, settings, progress);
}

export function verifyAgainst(
  { logic, states }: Baseline,
  randomized: Game,
  settings: Settings,
  progress: Progress,
): Verdict {
  const { book, played } = logic;
  const original = book.game;
  const reachable = new Set(
    book.processes.filter(({ recipe }, index) => recipe && runsSomewhere(book, played, index)).map(({ name }) => name),
  );
  const trials = promisedTrials(logic, states, settings);
  const coverage = {
    researchStates: trials.reduce((count, { members }) => count + members.length, 0),
    technologies: book.technologies.filter(({ name }) => played[book.technology(name)]).length,
    recipes: reachable.size,
    places: book.places.length,
  };
  const unknown = strangers(original, randomized);
  if (unknown.length > 0) return { faults: unknown, coverage };

  const after = buildLogic(withStart(randomized, settings), logic.graph);
  const locked = softlocks(logic, after);
  const faults = [
    ...recipeFaults(original, randomized),
    ...(locked.length > 0
      ? locked
      : setbacks(logic, after, trials, promisedContexts(book.contexts, settings), progress)),
    ...staleRecycling(original, randomized),
    ...freeLoops(original, randomized, (name) => reachable.has(name)),
  ];
  return { faults, coverage };
}
