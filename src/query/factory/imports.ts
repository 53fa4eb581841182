import { type Flow, netFlows } from "../../engine/logic/processes.js";
import type { Rulebook } from "../../engine/logic/rulebook.js";
import { PlaceNodes, type Site } from "./site.js";

/** Beside an ore at 1. They are so dear that a plan first takes as few rockets as it can. */
const PRICE_OF_A_ROCKET = 100_000;
const LEAST_PRICE = 100;
/** For a good that takes imports where it is made too. Its parts may even have come from here. */
const SECOND_HAND = 20;
/** Seconds. What spoils sooner does not last a journey. */
const LEAST_SHELF_LIFE = 600;

/** Gives the price of bringing in one of a commodity. Only what the place lacks, and another one makes, has a price. */
export function importPricer(
  book: Rulebook,
  site: Site,
  goals: readonly Flow[],
): (commodity: number) => number | undefined {
  const { game, commodities, processes } = book;
  const others = [...game.places.keys()]
    .filter((name) => name !== site.nodes.name)
    .map((name) => new PlaceNodes(book, name));
  const madeElsewhere = new Set<number>();
  processes.forEach((process, index) => {
    if (process.recipe?.reverses || !others.some((place) => site.holds(place.process(index, "automated")))) return;
    for (const { commodity, amount } of netFlows(process)) if (amount > 0) madeElsewhere.add(commodity);
  });
  return (commodity) => {
    const good = commodities.goods[commodity];
    const { weight = 0, spoils = Infinity } = game.goods.get(good) ?? {};
    const isWanted = !goals.some((goal) => goal.commodity === commodity) && !site.has(good, "self-sufficient");
    if (!isWanted || spoils < LEAST_SHELF_LIFE || !site.holds(site.nodes.shipped(commodity))) return undefined;
    const price = LEAST_PRICE + (PRICE_OF_A_ROCKET * weight) / (game.rocketLift ?? Infinity);
    if (others.some((place) => site.holds(place.good(good, "self-sufficient")))) return price;
    return madeElsewhere.has(commodity) ? SECOND_HAND * price : undefined;
  };
}
