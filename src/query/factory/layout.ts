import type { Rulebook } from "../../engine/logic/rulebook.js";
import { mergeLoops } from "../../engine/value/loops/merge.js";
import type { RouteStep } from "../../engine/value/route.js";
import type { Game, GoodId, Recipe, Result } from "../../model/game.js";
import { sortedByName } from "../../model/queries.js";
import { amountsOf, tidy } from "../explain/amounts.js";
import { chainOf } from "../explain/chain.js";
import { beltsFor } from "./belts.js";
import type { Crew } from "./crew.js";
import type { RouteRequest } from "./route.js";
import type { Site } from "./site.js";
import type { Conversion, Factory, FactoryRequest, FactoryStep } from "./types.js";

const MINUTE = 60;

/** Turns a route, whose runs are a minute's, into machines and belts. */
export function layOut(
  { game, commodities }: Rulebook,
  route: RouteStep[],
  { demand, site, crewOf }: RouteRequest,
  request: FactoryRequest,
): Factory {
  const stages = mergeLoops(route);
  const ordered = stages.flatMap(({ parts, runs }) => parts.map((part) => ({ ...part, runs: part.runs * runs })));
  const ofKind = (kind: RouteStep["activity"]["kind"]): RouteStep[] =>
    ordered.filter(({ activity }) => activity.kind === kind);
  const belt = beltAt(game, site, request.belt);
  const steps = ofKind("recipe").map(({ activity, runs }) => {
    const recipe = game.recipes.get(activity.name) as Recipe;
    const step = stepOf(recipe, runs, crewOf(recipe));
    return belt ? { ...step, belts: beltsFor(game, step.results, belt) } : step;
  });
  const conversions = ordered.flatMap(({ activity: { name, kind }, runs }): Conversion[] => {
    const source = game.sources.get(name);
    const takesGoods = source?.kind === kind && kind !== "gathered" && source.ingredients.length > 0;
    return takesGoods ? [{ name, kind: source.kind, runs: tidy(runs), ...ratesOf(source, runs, 0) }] : [];
  });
  const draws = route.flatMap(({ activity, runs }) => activity.draws.map((draw) => ({ ...draw, activity, runs })));
  const taken = draws
    .filter(({ activity }) => activity.kind !== "imported")
    .sort((a, b) => b.runs * b.amount * b.price - a.runs * a.amount * a.price);
  const chain = chainOf(Object.keys(request.goals)[0], demand, stages, commodities.goods);
  return {
    goals: { ...request.goals },
    place: site.nodes.name,
    technologies: site.technologies.map(({ name }) => name),
    steps,
    conversions,
    resources: amountsOf(taken.map(({ resource, amount, runs }) => [resource, runs * amount])),
    gathered: taken.filter(({ activity }) => activity.kind === "gathered").map(({ resource }) => resource),
    imports: amountsOf(
      ofKind("imported").flatMap(({ activity, runs }) =>
        activity.flows.map(({ commodity, amount }) => [commodities.goods[commodity], runs * amount] as const),
      ),
    ),
    surplus: chain.surplus,
    buildings: amountsOf(steps.flatMap(({ machine, machines }) => (machine ? [[machine, Math.ceil(machines)]] : []))),
    ...(belt && { belt }),
    ...(request.module !== undefined && { module: request.module }),
    chain,
  };
}

function stepOf(recipe: Recipe, runs: number, crew: Crew): FactoryStep {
  return {
    recipe: recipe.name,
    machine: crew.machine?.name ?? null,
    machines: tidy((runs * recipe.time) / (MINUTE * crew.speed)),
    alternatives: crew.alternatives.map(({ name }) => name),
    modules: crew.modules,
    productivity: tidy(crew.productivity),
    runs: tidy(runs),
    ...ratesOf(recipe, runs, crew.productivity),
  };
}

/** All that goes in and comes out, with nothing cancelled: a catalyst needs its belt too. */
function ratesOf(
  { ingredients, results }: Pick<Recipe, "ingredients" | "results">,
  runs: number,
  productivity: number,
): Pick<FactoryStep, "ingredients" | "results"> {
  const yieldOf = ({ amount, chance = 1, unboosted = 0 }: Result): number =>
    chance * (amount + productivity * Math.max(0, amount - unboosted));
  return {
    ingredients: amountsOf(ingredients.map(({ good, amount }) => [good, runs * amount])),
    results: amountsOf(results.map((result) => [result.good, runs * yieldOf(result)])),
  };
}

function beltAt(game: Game, site: Site, wanted: GoodId | undefined): Factory["belt"] {
  const belts = sortedByName([...game.goods.values()].filter(({ belt }) => belt));
  const fitting = belts.filter(({ name, hidden }) =>
    wanted === undefined ? !hidden && site.has(name) : name === wanted,
  );
  const fastest = fitting.sort((a, b) => (b.belt ?? 0) - (a.belt ?? 0)).at(0);
  return fastest && { name: fastest.name, perMinute: tidy(MINUTE * (fastest.belt ?? 0)) };
}
