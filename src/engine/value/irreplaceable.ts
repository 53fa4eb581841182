import type { GoodId } from "../../model/game.js";
import { sustainedIn } from "../logic/kit/stages.js";
import { hadSomewhere, type Logic, oncePerLogic, runsSomewhere } from "../logic/logic.js";
import { activityOf, listSources } from "./activities.js";
import { RouteFinder } from "./route-finder.js";

/**
 * The starting items that go round for ever and of which there can never be more, with each form that they take on the
 * way, such as a tool and the same tool worn.
 */
export const irreplaceableGoods = oncePerLogic(findIrreplaceable);

function findIrreplaceable(logic: Logic): Set<GoodId> {
  const { book, played } = logic;
  const { commodities, game } = book;
  const found = new Set<GoodId>();
  if (game.start.items.length === 0) return found;
  const sustained = sustainedIn(logic, played);
  const runs = (process: number): boolean => runsSomewhere(book, played, process) !== 0;
  const activities = [
    ...book.processes.flatMap((process, index) =>
      process.recipe && runs(index) ? activityOf(book, process, index) : [],
    ),
    ...listSources(logic, {}).filter(({ processes }) => processes.length === 0 || processes.some(runs)),
  ];
  const finder = new RouteFinder(activities, () => true);
  const asked = new Set(game.start.items);
  for (const good of asked) {
    const commodity = commodities.of(good);
    if (!hadSomewhere(book, sustained, commodity, "any")) continue;
    if (finder.find([{ commodity, amount: 1 }]) !== "impossible") continue;
    found.add(good);
    for (const { sides } of activities) {
      if (sides.includes(~commodity)) for (const side of sides) if (side >= 0) asked.add(commodities.goods[side]);
    }
  }
  return found;
}
