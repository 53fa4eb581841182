import type { Game, Recipe } from "../../model/game.js";
import type { Progress } from "../../model/roll.js";
import type { Settings } from "../../model/settings/settings.js";
import { auditedShare } from "../effort.js";
import type { Reach } from "../logic/reach.js";
import { findRoles, type Roles } from "../logic/roles.js";
import { draw, keyOfName } from "../random.js";
import { PriceBook } from "./price-book.js";
import type { RouteStep } from "./route.js";
import { findTiedResources, type RunItem, routeOfRun, runOf } from "./run.js";
import { type Scope, Valuation } from "./valuation.js";

/** The original game, played and priced: what a seed is held against. */
export interface Baseline {
  game: Game;
  settings: Settings;
  reach: Reach;
  roles: Roles;
  run: RunItem[];
  runRoute: RouteStep[];
  valuation: Valuation;
  /** The recipes that a criterion answers for: all crafts but those that the player fixed. */
  judged: Recipe[];
  /** The commodities whose values a seed holds: what recipes make, and what a run takes. */
  held: number[];
}

export function priceGame(game: Game, settings: Settings, reach: Reach, progress: Progress): Baseline {
  const { book } = reach.logic;
  const roles = findRoles(book);
  const run = runOf(reach);
  const tied = findTiedResources(reach, settings.prices, run);
  const scope = scopeOf(reach, roles);
  const valuation = new Valuation(new PriceBook(reach, { prices: settings.prices, tied }), scope, (done, total) =>
    progress("Pricing goods", done, total),
  );
  const made = book.processes.flatMap(({ recipe, outputs }) => (recipe && !recipe.reverses ? outputs : []));
  const held = new Set([...made, ...run].map(({ commodity }) => commodity));
  const values = valuation.under("unlock");
  return {
    game,
    settings,
    reach,
    roles,
    judged: roles.crafts.filter(({ name }) => !Object.hasOwn(settings.fixed, name)),
    run,
    runRoute: routeOfRun(valuation.book, run),
    valuation,
    held: scope.goods.filter((good) => held.has(good) && values[good]),
  };
}

/** All within reach, but for the barrels and boxes that are only ever filled and emptied. */
function scopeOf({ logic: { book }, timeline }: Reach, { packed, crafts, science }: Roles): Scope {
  const useful = crafts.filter(({ hidden, results }) => !hidden && results.length > 0);
  const taken = new Set(useful.flatMap(({ ingredients }) => ingredients.map(({ good }) => good)));
  const firstState = book.commodities.goods.map((_, commodity) => timeline.had.first(commodity));
  const goods = book.commodities.goods.flatMap((good, commodity) =>
    firstState[commodity] >= 0 && (!packed.has(good) || taken.has(good)) ? [commodity] : [],
  );
  const share = auditedShare(goods.length);
  const isAudited = (commodity: number): boolean => {
    const good = book.commodities.goods[commodity];
    return science.has(good) || draw(0, keyOfName(good)) < share;
  };
  const audited = new Set(goods.filter(isAudited));
  return { goods: goods.sort((a, b) => firstState[a] - firstState[b]), audited, firstState };
}
