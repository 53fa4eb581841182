import type { Game, Machine, Recipe } from "../../model/game.js";
import { machineFinder } from "../../model/queries.js";
import type { Site } from "./site.js";
import type { FactoryRequest } from "./types.js";

/** However many modules slow a machine, it keeps this share of its speed. */
const LEAST_SPEED = 0.2;

/** Who runs a recipe, and how well. */
export interface Crew {
  /** Absent for hands. */
  machine?: Machine;
  alternatives: Machine[];
  modules: number;
  speed: number;
  productivity: number;
}

/** Gives a look-up of each recipe's crew at a site. */
export function crewFinder(game: Game, site: Site, request: FactoryRequest): (recipe: Recipe) => Crew {
  const machinesFor = machineFinder(game);
  const module = request.module === undefined ? undefined : game.goods.get(request.module)?.module;
  const researched = new Map<string, number>();
  for (const { recipe, bonus } of site.technologies.flatMap(({ productivity = [] }) => productivity)) {
    researched.set(recipe, (researched.get(recipe) ?? 0) + bonus);
  }
  const bestFirst = rankingAt(game, site);
  const crews = new Map<Recipe, Crew>();

  function crewOf(recipe: Recipe): Crew {
    const slotsOf = (machine?: Machine): number => (module && recipe.productive ? (machine?.moduleSlots ?? 0) : 0);
    const alternatives = machinesFor(recipe)
      .filter((machine) => site.holds(site.nodes.machine(machine)))
      .sort(bestFirst);
    const chosen = (request.machines ?? []).flatMap((wanted) => alternatives.filter(({ name }) => name === wanted));
    const machine = chosen.at(0) ?? alternatives.at(0);
    const modules = slotsOf(machine);
    const bonus =
      (machine?.productivity ?? 0) + modules * (module?.productivity ?? 0) + (researched.get(recipe.name) ?? 0);
    return {
      machine,
      alternatives,
      modules,
      speed: (machine?.speed ?? 1) * Math.max(LEAST_SPEED, 1 + modules * (module?.speed ?? 0)),
      productivity: Math.max(0, Math.min(bonus, recipe.mostProductivity ?? Infinity)),
    };
  }

  return (recipe) => {
    const crew = crews.get(recipe) ?? crewOf(recipe);
    crews.set(recipe, crew);
    return crew;
  };
}

/** A plan counts no fuel, so a machine whose fuel would have to be brought comes after all others. */
function rankingAt(game: Game, site: Site): (a: Machine, b: Machine) => number {
  const fuels = [...game.goods.values()].filter(({ name, fuel }) => fuel && site.has(name, "self-sufficient"));
  const local = new Set(fuels.flatMap(({ fuel = [] }) => fuel));
  const starves = ({ energy }: Machine): number =>
    Number(energy?.kind === "fuel" && !energy.categories.some((category) => local.has(category)));
  const output = ({ speed = 1, productivity = 0 }: Machine): number => speed * (1 + productivity);
  return (a, b) => starves(a) - starves(b) || output(b) - output(a) || (b.moduleSlots ?? 0) - (a.moduleSlots ?? 0);
}
