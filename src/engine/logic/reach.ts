import type { Game } from "../../model/game.js";
import type { Settings } from "../../model/settings/settings.js";
import { type StartSettings, withStart } from "../../model/start.js";
import { buildLogic, type Logic } from "./logic.js";
import { rejectCycle } from "./order.js";
import { type Playthrough, play } from "./playthrough.js";
import type { Scenario } from "./rulebook.js";
import { branchStates, orderStates } from "./states.js";
import { buildTimeline, type Timeline } from "./timeline.js";

/** A game, played: what can be done in it, where and when. */
export interface Reach {
  logic: Logic;
  playthrough: Playthrough;
  timeline: Timeline;
}

export { type StartSettings, withStart };
export type ReachSettings = StartSettings & Pick<Settings, "reach">;

export function playGame(game: Game, settings: ReachSettings, scenario?: Scenario): Reach {
  rejectCycle(game);
  const logic = buildLogic(withStart(game, settings), scenario);
  const playthrough = play(logic);
  logic.graph.visitIn(playthrough.order);
  const states = (settings.reach === "order" ? orderStates : branchStates)(logic, playthrough);
  return { logic, playthrough, timeline: buildTimeline(logic, states) };
}
