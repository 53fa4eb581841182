import type { Game, GoodId } from "../../model/game.js";
import type { Settings } from "../../model/settings/settings.js";
import { playGame, type Reach, type ReachSettings } from "../logic/reach.js";
import { listActivities } from "./activities.js";
import type { Bill } from "./bill.js";
import { Economy } from "./economy.js";
import { type Menu, prune } from "./pruning.js";

/** A game, played and ready to be priced. */
export interface Valuation extends Reach {
  menu: Menu;
  economy: Economy;
}

export type ValuationSettings = ReachSettings & Pick<Settings, "prices">;

export function valuate(game: Game, settings: ValuationSettings): Valuation {
  const { logic, playthrough, timeline } = playGame(game, settings);
  const activities = listActivities(logic, new Map(Object.entries(settings.prices)));
  const menu = prune(logic.book.commodities.goods.length, activities, timeline);
  return { logic, playthrough, timeline, menu, economy: freshEconomy({ menu, timeline }) };
}

/** One that has priced nothing yet: a solver's past decides its ties, and must not reach from seed to seed. */
export function freshEconomy({ menu, timeline }: Pick<Valuation, "menu" | "timeline">): Economy {
  return new Economy(menu, timeline);
}

/** The bill for one unit of a good, when it is first within reach or with all research. */
export function billOfGood(valuation: Valuation, good: GoodId, when: "unlocked" | "final"): Bill | undefined {
  const { logic, timeline, economy } = valuation;
  const commodity = logic.book.commodities.of(good);
  const first = timeline.had.first(commodity);
  return first < 0 ? undefined : economy.billOf(commodity, when === "final" ? timeline.end : first);
}
