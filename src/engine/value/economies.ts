/** The activities that a game is left with at one place, or by hand. */
import type { Good } from "../../model/game.js";
import { canCraftByHand } from "../../model/queries.js";
import type { Process } from "../logic/processes.js";
import type { Reach } from "../logic/reach.js";
import { type Activity, supply } from "./activities.js";
import { Closure } from "./closure.js";

/** What Factorio takes an item to weigh where nothing says otherwise. */
const USUAL_GRAMS = 100;
/** In ores. It makes a shipped plate cost as much as fifty or a hundred local ones. */
const PRICE_OF_A_GRAM = 0.05;

/** A game as it now stands: each activity within reach, and the processes behind them. */
export interface Surroundings {
  reach: Reach;
  activities: Activity[];
  processes: readonly Process[];
}

/** At one place, with no imports and no gathering. */
export function atPlace({ reach, activities }: Surroundings, place: string): Activity[] {
  const { selfSufficient } = reach.timeline.local(place);
  return activities.filter((activity) => isAutomatic(activity, selfSufficient));
}

/**
 * At one place, where a cost is the grams that have to be shipped to it. Recycling an import is no way to save any.
 * Without `anyGood`, it imports only what its recipes could come to take.
 */
export function byShipping(surroundings: Surroundings, place: string, anyGood = false): Activity[] {
  const { reach, activities, processes } = surroundings;
  const { automated } = reach.timeline.local(place);
  const local = activities
    .filter((activity) => isAutomatic(activity, automated) && !processes[activity.processes[0]]?.recipe?.reverses)
    .map((activity) => ({ ...activity, draws: [] }));
  const imports = importsTo(surroundings, place, anyGood ? () => true : wantedAt(reach, local), 1);
  return [...local, ...imports];
}

/** At one place, from its own resources and from imports that are far dearer than those. */
export function withSupplies(surroundings: Surroundings, place: string): Activity[] {
  const { reach, activities } = surroundings;
  const { automated } = reach.timeline.local(place);
  const local = activities.filter((activity) => isAutomatic(activity, automated));
  const imports = importsTo(surroundings, place, wantedAt(reach, local), PRICE_OF_A_GRAM);
  return [...local, ...imports];
}

function importsTo(
  surroundings: Surroundings,
  place: string,
  isWanted: (commodity: number) => boolean,
  priceOfAGram: number,
): Activity[] {
  const { game, commodities } = surroundings.reach.logic.book;
  const elsewhere = elsewhereFinder(surroundings)(place);
  return commodities.goods.flatMap((name, commodity) => {
    const { fluid, weight = USUAL_GRAMS } = game.goods.get(name) as Good;
    if (fluid || weight > (game.rocketLift ?? Infinity) || !elsewhere[commodity] || !isWanted(commodity)) return [];
    const draw = { resource: name, amount: 1, price: priceOfAGram * weight };
    return [supply("imported", name, [{ commodity, amount: 1 }], [draw])];
  });
}

/** Tells the commodities that the activities deal in, or that can be had by the time that one of them first runs. */
function wantedAt({ logic, timeline }: Reach, activities: readonly Activity[]): (commodity: number) => boolean {
  const dealt = new Uint8Array(logic.book.commodities.goods.length);
  const states: number[] = new Array((timeline.end >> 5) + 1).fill(0);
  for (const { flows, processes } of activities) {
    for (const { commodity } of flows) dealt[commodity] = 1;
    for (const state of processes.map((process) => timeline.runs.first(process))) states[state >> 5] |= 1 << state;
  }
  return (commodity) => dealt[commodity] === 1 || timeline.had.overlaps(commodity, states);
}

/** Gives, by commodity, 1 for each that all the places but one can make between them. */
export function elsewhereFinder({ reach, activities }: Omit<Surroundings, "processes">): (place: string) => Uint8Array {
  const closure = new Closure(reach.logic.book.commodities.goods.length, activities);
  return (place) => {
    const { automatedElsewhere } = reach.timeline.local(place);
    return closure.of((id) => isAutomatic(activities[id], automatedElsewhere));
  };
}

/** Where machine time is the player's own, and all that hands cannot craft is simply there. */
export function byHand({ reach, activities, processes }: Surroundings): Activity[] {
  const { book } = reach.logic;
  const { runs } = reach.timeline;
  const makers = new Map<number, Activity>();
  for (const activity of activities) {
    const [index] = activity.processes;
    const { recipe, outputs = [] } = processes[index] ?? {};
    if (!recipe || recipe.reverses || outputs.length !== 1 || activity.returned.length > 0) continue;
    const rival = makers.get(outputs[0].commodity);
    const isFirst = !rival || runs.first(index) < runs.first(rival.processes[0]);
    if (isFirst && canCraftByHand(book.game, recipe)) makers.set(outputs[0].commodity, activity);
  }
  return book.commodities.goods.map(
    (name, commodity) => makers.get(commodity) ?? supply("imported", name, [{ commodity, amount: 1 }]),
  );
}

function isAutomatic({ kind, processes }: Activity, runs: (process: number) => boolean): boolean {
  return kind !== "gathered" && (processes.length === 0 || runs(processes[0]));
}
