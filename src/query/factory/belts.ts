import type { Game } from "../../model/game.js";
import { isFluid } from "../../model/queries.js";
import { tidy } from "../explain/amounts.js";
import type { Amounts } from "../explain/types.js";

/** How many belts the items among some rates fill. */
export function beltsFor(game: Game, rates: Amounts, { perMinute }: { perMinute: number }): number {
  const items = Object.entries(rates).filter(([good]) => !isFluid(game, good));
  return tidy(items.reduce((sum, [, rate]) => sum + rate, 0) / perMinute);
}
