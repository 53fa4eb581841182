import type { Game, GoodId, SourceKind } from "../../model/game.js";
import { appendTo, isFluid } from "../../model/queries.js";
import type { Logic } from "../logic/logic.js";
import { type Flow, netFlows, type Process } from "../logic/processes.js";

/** What a second of machine time counts for beside an ore, so that slow routes are not free. */
export const PRICE_OF_A_SECOND = 0.01;

const PRICES = { mined: 1, minedFluid: 0.4, pumped: 0.002, grown: 1, gathered: 2 };

/** Raw resources that one run takes from the world. */
export interface Draw {
  resource: GoodId;
  amount: number;
  price: number;
}

/** Something that can be run any number of times: a recipe, a source, or a fluid meeting a temperature. */
export interface Activity {
  kind: "recipe" | "substitution" | SourceKind;
  name: string;
  /** It can run where any of these processes can. Empty where it always can. */
  processes: number[];
  /** Net: positive for what it yields. */
  flows: Flow[];
  draws: Draw[];
  seconds: number;
}

export type Prices = ReadonlyMap<GoodId, number>;

/** Of one run, without what it takes from other activities. */
export function costOf({ draws, seconds }: Activity): number {
  let cost = PRICE_OF_A_SECOND * seconds;
  for (const { amount, price } of draws) cost += amount * price;
  return cost;
}

export function recipeActivity(process: Process, index: number): Activity {
  const seconds = process.recipe?.time ?? 0;
  return { kind: "recipe", name: process.name, processes: [index], flows: netFlows(process), draws: [], seconds };
}

export function substitutionFlows([supply, demand]: [number, number]): Flow[] {
  return [
    { commodity: supply, amount: -1 },
    { commodity: demand, amount: 1 },
  ];
}

export function listActivities({ book }: Logic, prices: Prices): Activity[] {
  const { game, commodities } = book;
  const activities: Activity[] = [];
  const gatherers = new Map<number, number[]>();
  const draw = (kind: SourceKind, { commodity, amount }: Flow): Draw => {
    const resource = commodities.goods[commodity];
    return { resource, amount, price: prices.get(resource) ?? priceOf(game, resource, kind) };
  };
  book.processes.forEach((process, index) => {
    const kind = process.source?.kind;
    if (kind === undefined) activities.push(recipeActivity(process, index));
    else if (kind === "gathered") for (const { commodity } of process.outputs) appendTo(gatherers, commodity, index);
    else {
      const draws = kind === "converted" ? [] : process.outputs.map((output) => draw(kind, output));
      activities.push({ ...recipeActivity(process, index), kind, draws });
    }
  });
  // A rock's coal is no reason to count its stone, so each gathered good is priced apart.
  for (const [commodity, processes] of gatherers) {
    const flow = { commodity, amount: 1 };
    const name = commodities.goods[commodity];
    activities.push({ kind: "gathered", name, processes, flows: [flow], draws: [draw("gathered", flow)], seconds: 0 });
  }
  for (const [supply, demand] of commodities.substitutes) {
    const flows = substitutionFlows([supply, demand]);
    activities.push({
      kind: "substitution",
      name: commodities.goods[supply],
      processes: [],
      flows,
      draws: [],
      seconds: 0,
    });
  }
  return activities.filter(({ flows }) => flows.some(({ amount }) => amount > 0));
}

function priceOf(game: Game, resource: GoodId, kind: SourceKind): number {
  const stated = game.goods.get(resource)?.price;
  if (stated !== undefined || kind === "converted") return stated ?? 0;
  return PRICES[kind === "mined" && isFluid(game, resource) ? "minedFluid" : kind];
}

/** For each commodity, the indexes of the activities that yield it. */
export function makersOf(commodityCount: number, activities: readonly Activity[]): number[][] {
  const makers: number[][] = Array.from({ length: commodityCount }, () => []);
  activities.forEach(({ flows }, id) => {
    for (const { commodity, amount } of flows) if (amount > 0) makers[commodity].push(id);
  });
  return makers;
}
