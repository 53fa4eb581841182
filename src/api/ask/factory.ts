import type { Game } from "../../model/game.js";
import { select } from "../../model/settings/selection.js";
import { DEFAULT_SETTINGS, type Settings } from "../../model/settings/settings.js";
import {
  type Comparison,
  checkRequest,
  compareFactories,
  type FactoryRequest,
  Planner,
} from "../../query/factory/index.js";
import { namesOf, objectOf, optionsOf } from "../arguments.js";
import { openIn } from "../open/opened.js";
import type { TableSource } from "../open/source.js";
import { contentsOf, type RecipeSet } from "../sets/sets.js";

export type { Comparison as Factory, FactoryStep } from "../../query/factory/index.js";

export interface FactoryOptions extends Omit<FactoryRequest, "goals"> {
  /** A result of `randomize`, or a table: the factory is for its recipes, with the original's beside it. */
  table?: TableSource;
}

/** What to build for some goods, each at a rate per minute. */
export async function factory(
  set: RecipeSet,
  goals: Record<string, number>,
  options: FactoryOptions = {},
): Promise<Comparison> {
  const { table, research, machines = [], without = [], bring = [], ...rest } = optionsOf(options, "factory");
  objectOf(goals, "the goals must be an object of goods and rates");
  objectOf(rest.madeAt ?? {}, "madeAt must be an object of goods and places");
  objectOf(rest.machineFor ?? {}, "machineFor must be an object of steps and machines");
  const request: FactoryRequest = {
    ...rest,
    goals,
    research: research === undefined || research === "all" ? research : namesOf(research, "research"),
    machines: namesOf(machines, "machines"),
    bring: namesOf(bring, "bring"),
    without: namesOf(without, "without"),
  };
  const loaded = contentsOf(set);
  checkRequest(loaded.game, request);
  if (table !== undefined) return factoryIn(await openIn(loaded, table), request);
  return factoryIn({ game: loaded.game, settings: DEFAULT_SETTINGS }, request);
}

/** In a game as it is, or in a seed's game beside its `original`. */
export function factoryIn(
  { game, settings, original }: { game: Game; settings: Settings; original?: Game },
  request: FactoryRequest,
): Comparison {
  // Rejects settings that name what the game lacks, as a roll would.
  if (!original) select(game, settings);
  const planner = new Planner(game, settings);
  return original ? compareFactories(planner, new Planner(original, settings), request) : planner.plan(request);
}
