import type { Game, GoodId } from "../../model/game.js";
import type { Settings } from "../../model/settings/settings.js";
import { buildLogic, type Logic } from "../logic/logic.js";
import { rejectCycle } from "../logic/order.js";
import { type Playthrough, play } from "../logic/playthrough.js";
import { branchStates, orderStates } from "../logic/states.js";
import { buildTimeline, type Timeline } from "../logic/timeline.js";
import { listActivities } from "./activities.js";
import type { Bill } from "./bill.js";
import { Economy } from "./economy.js";
import { type Menu, prune } from "./pruning.js";

/** A game, played and ready to be priced. */
export interface Valuation {
  logic: Logic;
  playthrough: Playthrough;
  timeline: Timeline;
  menu: Menu;
  economy: Economy;
}

export type ValuationSettings = Pick<Settings, "prices" | "reach" | "startItems" | "startTechnologies">;

export function valuate(game: Game, settings: ValuationSettings): Valuation {
  rejectCycle(game);
  const logic = buildLogic(withStart(game, settings));
  const playthrough = play(logic);
  logic.graph.visitIn(playthrough.order);
  const timeline = buildTimeline(logic, statesFor(logic, playthrough, settings));
  const activities = listActivities(logic, new Map(Object.entries(settings.prices)));
  const menu = prune(logic.book.commodities.goods.length, activities, timeline);
  return { logic, playthrough, timeline, menu, economy: freshEconomy({ menu, timeline }) };
}

/** One that has priced nothing yet: a solver's past decides its ties, and must not reach from seed to seed. */
export function freshEconomy({ menu, timeline }: Pick<Valuation, "menu" | "timeline">): Economy {
  return new Economy(menu, timeline);
}

/** The states of research in which the settings promise that nothing comes late. */
export function statesFor(logic: Logic, playthrough: Playthrough, { reach }: Pick<Settings, "reach">): bigint[] {
  return (reach === "order" ? orderStates : branchStates)(logic, playthrough);
}

export function withStart(game: Game, settings: Pick<Settings, "startItems" | "startTechnologies">): Game {
  const items = [...new Set([...game.start.items, ...settings.startItems])];
  const technologies = [...game.start.technologies, ...settings.startTechnologies];
  return { ...game, start: { ...game.start, items, technologies } };
}

/** The bill for one unit of a good, when it is first within reach or with all research. */
export function billOfGood(valuation: Valuation, good: GoodId, when: "unlocked" | "final"): Bill | undefined {
  const { logic, timeline, economy } = valuation;
  const commodity = logic.book.commodities.of(good);
  const first = timeline.had.first(commodity);
  return first < 0 ? undefined : economy.billOf(commodity, when === "final" ? timeline.end : first);
}
