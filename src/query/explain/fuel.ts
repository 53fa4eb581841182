import type { PriceList } from "../../engine/value/price-list.js";
import type { Pricer } from "../../engine/value/pricer.js";
import type { RouteStep } from "../../engine/value/route.js";
import type { GoodId, Machine } from "../../model/game.js";
import { canCraftByHand, fuelsOf, machineFinder } from "../../model/queries.js";
import { amountsOf, tidy } from "../amounts.js";
import type { Value } from "./types.js";

interface Burnt {
  good: GoodId;
  amount: number;
  cost: number;
}

/**
 * The pricer leaves energy out, which makes a biter egg free. This is the cheapest fuel for the recipes of a route
 * that cannot do without. A fuel is priced by the first of the lists that has one.
 */
export function fuelFor(pricer: Pricer, route: readonly RouteStep[], lists: PriceList[]): Value["fuel"] {
  const { game, commodities } = pricer.reach.logic.book;
  const machinesFor = machineFinder(game);
  const cheapest = (options: (Burnt | undefined)[]): Burnt | undefined =>
    options.filter((one) => one !== undefined).sort((a, b) => a.cost - b.cost)[0];
  const known = new Map<Machine, Burnt | undefined>();

  /** For a second of crafting at a speed of 1. */
  function burntBy(machine: Machine): Burnt | undefined {
    const { usage = 0, speed = 1 } = machine;
    for (const list of known.has(machine) ? [] : lists) {
      const options = fuelsOf(game, machine).map(({ name: good, fuelValue = 1 }) => {
        const [value, amount] = [list.ofGood(commodities.of(good)), usage / speed / fuelValue];
        return value && { good, amount, cost: amount * value.cost };
      });
      known.set(machine, cheapest(options));
      if (known.get(machine)) break;
    }
    return known.get(machine);
  }

  const burnt = route.flatMap(({ activity, runs }): Burnt[] => {
    const recipe = activity.kind === "recipe" ? pricer.processes[activity.processes[0]].recipe : undefined;
    if (!recipe || canCraftByHand(game, recipe)) return [];
    const machines = machinesFor(recipe);
    const least =
      machines.every(({ energy, usage }) => usage && energy?.kind === "fuel") && cheapest(machines.map(burntBy));
    const seconds = runs * recipe.time;
    return least ? [{ good: least.good, amount: seconds * least.amount, cost: seconds * least.cost }] : [];
  });
  if (burnt.length === 0) return undefined;
  return {
    goods: amountsOf(burnt.map(({ good, amount }) => [good, amount])),
    cost: tidy(burnt.reduce((sum, { cost }) => sum + cost, 0)),
  };
}
