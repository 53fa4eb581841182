import type { Game, GoodId, SourceKind } from "../../model/game.js";
import { appendTo, isFluid } from "../../model/queries.js";
import { findKit } from "../logic/kit/stages.js";
import type { Logic } from "../logic/logic.js";
import { type Flow, netFlows, type Process } from "../logic/processes.js";
import type { Rulebook } from "../logic/rulebook.js";
import { boosted } from "./productivity.js";

/** What a second of machine time counts for beside an ore, so that slow routes are not free. */
export const PRICE_OF_A_SECOND = 0.01;

const PRICES = { mined: 1, minedFluid: 0.4, pumped: 0.002, grown: 1, gathered: 2 };

/** Raw resources that one run takes from the world. */
export interface Draw {
  resource: GoodId;
  amount: number;
  price: number;
}

/** Something that can be run any number of times: a recipe, a source, an import, or a fluid meeting a temperature. */
export interface Activity {
  kind: "recipe" | "substitution" | "imported" | SourceKind;
  name: string;
  /** It can run where any of these processes can. Empty where it always can. */
  processes: number[];
  /** Net: positive for what it yields. */
  flows: Flow[];
  /** The commodity of each flow, complemented where it is taken. Finding a route's loops reads nothing else. */
  sides: number[];
  draws: Draw[];
  seconds: number;
  /** The items that one run uses up, which is what belts have to bring it. */
  items: number;
  /** Commodities that stand on both of its sides. Its flows are net of these already. */
  returned: number[];
  /** Of a recipe: each good that it takes or yields, as the commodity of any temperature. */
  goods: number[];
}

export type Prices = Readonly<Record<GoodId, number>>;

/** Of one run, without what it takes from other activities. */
export function costOf({ draws, seconds }: Activity): number {
  let cost = PRICE_OF_A_SECOND * seconds;
  for (const { amount, price } of draws) cost += amount * price;
  return cost;
}

/** `bonus` is the productivity that it runs with. */
export function activityOf({ game, commodities }: Rulebook, process: Process, index: number, bonus = 0): Activity {
  const { name, recipe, inputs, outputs } = process;
  const flows = netFlows(boosted(process, bonus));
  let items = 0;
  for (const { commodity, amount } of flows) {
    if (amount < 0 && !isFluid(game, commodities.goods[commodity])) items -= amount;
  }
  return {
    kind: "recipe",
    name,
    processes: [index],
    flows,
    sides: sidesOf(flows),
    draws: [],
    seconds: recipe?.time ?? 0,
    items,
    returned: inputs.map(({ commodity }) => commodity).filter((one) => outputs.some((made) => made.commodity === one)),
    goods: recipe ? [...recipe.ingredients, ...recipe.results].map(({ good }) => commodities.of(good)) : [],
  };
}

/** An activity that is no process of the game's. */
export function supply(kind: Activity["kind"], name: string, flows: Flow[], draws: Draw[] = []): Activity {
  return {
    kind,
    name,
    processes: [],
    flows,
    sides: sidesOf(flows),
    draws,
    seconds: 0,
    items: 0,
    returned: [],
    goods: [],
  };
}

/** Whether two versions of a recipe would give any route the same value. */
export function isSameRecipe(one: Activity, other: Activity): boolean {
  const isSame = (a: number[], b: number[]): boolean =>
    a.length === b.length && a.every((entry, at) => entry === b[at]);
  return (
    one.seconds === other.seconds &&
    isSame(one.sides, other.sides) &&
    isSame(one.goods, other.goods) &&
    one.flows.every(({ amount }, at) => amount === other.flows[at].amount)
  );
}

export function sidesOf(flows: readonly Flow[]): number[] {
  return flows.map(({ commodity, amount }) => (amount < 0 ? ~commodity : commodity));
}

export function substitutionFlows([from, to]: [number, number]): Flow[] {
  return [
    { commodity: from, amount: -1 },
    { commodity: to, amount: 1 },
  ];
}

/** Every activity that is not a recipe, which no seed changes. */
export function listSources(logic: Logic, prices: Prices): Activity[] {
  const { book } = logic;
  const { game, commodities } = book;
  const activities: Activity[] = [];
  const gatherers = new Map<number, number[]>();
  const draw = (kind: SourceKind, { commodity, amount }: Flow): Draw => {
    const resource = commodities.goods[commodity];
    return {
      resource,
      amount,
      price: Object.hasOwn(prices, resource) ? prices[resource] : priceOf(game, resource, kind),
    };
  };
  // A starting item is no mine, unless a script must keep it coming or someone has given it a price.
  const keepsComing = ({ commodity }: Flow): boolean =>
    Object.hasOwn(prices, commodities.goods[commodity]) ||
    findKit(logic).endless.some((node) => book.commodityOf(node) === commodity);
  book.processes.forEach((process, index) => {
    const kind = process.source?.kind;
    if (kind === "gathered") {
      const outputs = process.isKit ? process.outputs.filter(keepsComing) : process.outputs;
      for (const { commodity } of outputs) appendTo(gatherers, commodity, index);
    } else if (kind !== undefined) {
      const draws = kind === "converted" ? [] : process.outputs.map((output) => draw(kind, output));
      activities.push({ ...activityOf(book, process, index), kind, draws });
    }
  });
  // A rock's coal is no reason to count its stone, so each gathered good is priced apart.
  for (const [commodity, processes] of gatherers) {
    const flow = { commodity, amount: 1 };
    activities.push({
      ...supply("gathered", commodities.goods[commodity], [flow], [draw("gathered", flow)]),
      processes,
    });
  }
  for (const pair of commodities.substitutes) {
    activities.push(supply("substitution", commodities.goods[pair[0]], substitutionFlows(pair)));
  }
  return activities;
}

function priceOf(game: Game, resource: GoodId, kind: SourceKind): number {
  const stated = game.goods.get(resource)?.price;
  if (stated !== undefined || kind === "converted") return stated ?? 0;
  return PRICES[kind === "mined" && isFluid(game, resource) ? "minedFluid" : kind];
}
